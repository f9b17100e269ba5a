import { fieldsOf, isScalar, resolveType, typeAt, type NamedTypes } from "../../model/resolve";
import type { Column, Display, Field, ValuePath, ValueType, Visibility } from "../../model/schema";
import { plural, snake, wordsOf } from "../../model/words";
import { recordParams, type Context, type Draft, type RouteParam } from "../draft";
import { HOLDER, titlePath } from "./keys";
import type { Relations } from "./relations";

const MAX_COLUMNS = 6;
const TITLE_WORTH = 100;
const KEY_WORTH = 50;
const TIMESTAMP =
  /^(date_)?(created|updated|modified|last_updated|last_modified|creation)(_(at|on|date|time|timestamp))?$/;
const PLUMBING =
  /(^|_)(ur[il]s?|href|links?|etag|hash|checksum|node_id|token|secret|password|(secret|api|private|public)_key|pem|api_version|resource_type|uris)$|^(object|kind|self|v|custom_fields|permissions|metadata)$/;
/** Other spellings of a record's title. */
const ALIAS = /^(display|display_name|slug)$/;
const OPAQUE_ID = /(^|_)(id|uuid|gid|sid|guid|uid|sha|hash)$/;
const STATE = /(^|_)(status|state|type|kind|role|priority|severity|stage|phase|category)$/;
const MEANINGFUL =
  /(^|_)(name|title|email|phone|telephone|price|amount|total|quantity|city|country|number|from|to|date|active|enabled|version|owner|author|user|assignee|site|customer)$/;

function displayOf(name: string, type: ValueType, widget: Field["widget"]): Display {
  const key = snake(name);
  if (type.kind === "boolean") return "boolean";
  if (type.kind === "enum") return "badge";
  const isMoment = key.endsWith("_at") || TIMESTAMP.test(key) || key === "timestamp";
  if (type.kind === "number" && (isMoment || type.unixTime)) return "datetime";
  if (type.kind === "number")
    return OPAQUE_ID.test(key) || /^(number|index|year|port|iid)$/.test(key)
      ? "code"
      : /bytes$|file_size$/.test(key)
        ? "bytes"
        : "number";
  if (type.kind === "array") return isScalar(type.items) ? "tags" : "nested";
  if (type.kind !== "string") return type.kind === "unknown" ? "text" : "nested";
  if (widget === "date" || widget === "datetime") return widget;
  if (isMoment || type.format?.startsWith("date-time")) return "datetime";
  if (
    /(^|_)(avatar|image|photo|picture|thumbnail|logo|icon|cover)(_ur[il])$|^(avatar|image|photo|thumbnail)$/.test(key)
  )
    return "image";
  if (widget === "url" || /(^|_)(url|website|homepage)$/.test(key)) return "url";
  if (widget === "email") return "email";
  if (/(^|_)colou?r$/.test(key)) return "color";
  if (OPAQUE_ID.test(key) || type.format === "uuid") return "code";
  if (/^(status|state)$/.test(key)) return "badge";
  return widget === "textarea" ? "longText" : "text";
}

interface Ranked {
  column: Column;
  /** How much it tells a reader who scans a list. */
  worth: number;
}

function worthOf(column: Column, field: Field): number {
  const key = snake(field.name);
  const { display } = column;
  if (field.deprecated || /^[_@$]/.test(field.name)) return 0;
  // Every row would say the same.
  if (field.type.kind === "enum" && field.type.options.length === 1) return 0;
  if (display === "image") return 3;
  if (PLUMBING.test(key) || display === "url") return 0;
  if (display === "nested") return 1;
  if (display === "code" && !column.relation) return key === "number" ? 7 : 1;
  if (/^delet(ed|ion)_/.test(key)) return 1;
  if (TIMESTAMP.test(key)) return /creat/.test(key) ? 2.8 : 4.2;
  if (display === "longText") return /^(description|body|text|message|content)$/.test(key) ? 4.5 : 2.5;
  if (/_by(_id)?$|^(full|login|short)_name$|_method$/.test(key)) return 3;
  if (/^(metadata|sys)\./i.test(column.name)) return key === "namespace" ? 6 : 1;
  // The longer a name, the likelier that it is a detail: `status` matters more than `health_check_status`.
  const isPlain = wordsOf(key).length <= 2;
  const base = !isPlain
    ? 3.5
    : STATE.test(key)
      ? 8
      : MEANINGFUL.test(key)
        ? 6
        : column.link || column.relation || display === "badge"
          ? 5
          : display === "boolean" || display === "tags"
            ? 3
            : 4;
  return (
    base +
    Number(/^(status|state)$/.test(key)) +
    (field.required && !field.readOnly ? 1 : 0) -
    (field.nullable ? 0.5 : 0)
  );
}

/** An object is shown by its title, and a choice given as `{value, label}` by its label. */
function shownPart(types: NamedTypes, field: Field): { path: ValuePath; display?: Display } {
  const isList = field.type.kind === "array";
  const inner = field.type.kind === "array" ? field.type.items : field.type;
  const fields = fieldsOf(types, inner);
  if (fields.length === 0) return { path: [] };
  const isChoice =
    fields.length === 2 && fields.some(({ name }) => name === "value") && fields.some(({ name }) => name === "label");
  const title = isChoice
    ? ["label"]
    : fields.some(({ name }) => OPAQUE_ID.test(snake(name))) || fields.length <= 4
      ? titlePath(types, inner, field.name)
      : undefined;
  if (!title) return { path: [] };
  return isList ? { path: ["*", ...title], display: "tags" } : { path: title, display: isChoice ? "badge" : "text" };
}

export class Columns {
  constructor(
    private readonly context: Context,
    private readonly relations: Relations,
  ) {}

  private column(draft: Draft, field: Field, above: ValuePath, params: RouteParam[]): Column {
    const { types } = this.context;
    const part = shownPart(types, field);
    const at = [...above, field.name];
    const display = part.display ?? displayOf(field.name, resolveType(types, field.type), field.widget);
    const column: Column = {
      name: at.join("."),
      path: [...at, ...part.path],
      label: field.label,
      display,
      visibility: "shouldShow",
    };
    const choices = field.type.kind === "array" ? field.type.items : field.type;
    if (choices.kind === "enum") column.options = choices.options;
    if (field.type.kind === "ref" && part.display === "text") {
      const home = this.relations.homeOf(field.type, field.name, draft, params);
      const paths = [...(home?.paths ?? [])].map(([param, path]) => [param.name, [...at, ...path]]);
      if (home) column.link = { resource: home.target.id, params: Object.fromEntries(paths) };
    } else if (isScalar(field.type) && !draft.records.keyPaths.some((path) => path?.join(".") === column.name)) {
      this.relate(column, draft, field, params);
    }
    return column;
  }

  private relate(column: Column, draft: Draft, field: Field, params: RouteParam[]): void {
    const relation = this.relations.pickerFor(field, draft, params);
    const target = relation && this.relations.resource(relation.resource);
    const [key, ...more] = target?.keys ?? [];
    // A record's parent is in the breadcrumbs already.
    if (!relation || !target || (key && params.includes(key) && target !== draft)) return;
    if (target.records.titlePath) Object.assign(column, { relation, label: withoutIdWord(column.label) });
    const isAddress = key && more.length === 0 && target.records.keyPaths[0]?.join() === relation.valuePath.join();
    if (isAddress && target.members.some(({ role }) => role === "read"))
      column.link = { resource: target.id, params: { [key.name]: column.path } };
  }

  private ranked(draft: Draft, type: ValueType | undefined, params: RouteParam[]): Ranked[] {
    const { types } = this.context;
    const { titlePath: title, keyPaths } = draft.records;
    const rank = (field: Field, above: ValuePath): Ranked[] => {
      const name = [...above, field.name].join(".");
      const { hidden, relation: _relation, widget: _widget, ...stated } = draft.override.fields?.[name] ?? {};
      if (
        field.writeOnly ||
        (field.widget === "password" && !/secret/i.test(name)) ||
        field.type.kind === "file" ||
        hidden
      )
        return [];
      const column = this.column(draft, field, above, params);
      const isTitle = title?.join(".") === name;
      const isKey = name === "id" || keyPaths.some((path) => path?.join(".") === name);
      // A long generated id means little beside a title.
      const isShortKey = isKey && (!title || field.type.kind === "number" || column.display !== "code");
      const worth = isTitle
        ? TITLE_WORTH
        : isShortKey && (name !== "id" || keyPaths.every((path) => !path || path.join() === "id"))
          ? KEY_WORTH
          : worthOf(column, field);
      const isMetadata = worth < 1 || TIMESTAMP.test(snake(field.name)) || (worth === 1 && column.display === "code");
      column.visibility = isTitle || isKey ? "mustShow" : isMetadata ? "niceToShow" : "shouldShow";
      if (isTitle && column.display === "longText") column.display = "text";
      const statedWorth = { mustShow: 40, shouldShow: 20, niceToShow: 0 };
      return [{ column: { ...column, ...stated }, worth: stated.visibility ? statedWorth[stated.visibility] : worth }];
    };
    return fieldsOf(types, type).flatMap((field) => {
      const held =
        HOLDER.test(field.name) && !shownPart(types, field).display?.includes("badge")
          ? fieldsOf(types, field.type)
          : [];
      return held.length > 0 ? held.flatMap((inner) => rank(inner, [field.name])) : rank(field, []);
    });
  }

  forList(draft: Draft): Column[] {
    const { itemType } = draft.records;
    if (itemType && isScalar(itemType))
      return [
        { name: "", path: [], label: draft.singular, display: displayOf("", itemType, "text"), visibility: "mustShow" },
      ];
    const all = this.ranked(draft, itemType, draft.scope);
    const shown = ({ column }: Ranked): Column => {
      const visibility: Visibility = column.visibility === "mustShow" ? "mustShow" : "shouldShow";
      return {
        ...column,
        visibility,
        display:
          column.display === "nested" && typeAt(this.context.types, itemType, column.path)?.kind === "array"
            ? "count"
            : column.display,
      };
    };
    const stated =
      all.length > 0
        ? draft.override.columns?.flatMap((name) => all.find(({ column }) => column.name === name) ?? [])
        : undefined;
    if (stated?.length) return stated.map(shown);
    // `authorId` adds nothing beside `author`, and a person's first name belongs next to the last.
    const keys = new Set(all.map(({ column }) => snake(column.name)));
    const title = snake(draft.records.titlePath?.join() ?? "");
    for (const entry of all) {
      const key = snake(entry.column.name);
      if (key.endsWith("_id") && keys.has(key.slice(0, -3)) && entry.worth < KEY_WORTH) entry.worth = 0;
      if (ALIAS.test(key) && entry.worth < KEY_WORTH && /^(name|title)$/.test(title)) entry.worth = 1;
      // In JSON:API, `type` names the resource.
      if (key === "type" && all.some(({ column }) => column.path[0] === "attributes")) entry.worth = 0;
      if (key === "first_name" && title === "last_name") entry.worth = TITLE_WORTH - 1;
    }
    const byWorth = all.toSorted((a, b) => b.worth - a.worth);
    const worthy = byWorth.filter(({ worth }) => worth > 1);
    const sparse = byWorth.filter(({ worth }, index) => worth > 0 || index === 0 || worthy.length === 0).slice(0, 3);
    const chosen = new Set((worthy.length > 1 ? worthy : sparse).slice(0, MAX_COLUMNS));
    const lead = (entry: Ranked) =>
      entry.worth > KEY_WORTH
        ? entry.worth
        : entry.worth === KEY_WORTH
          ? draft.records.titlePath
            ? -2
            : 1
          : entry.column.display === "datetime"
            ? -1
            : 0;
    return all
      .filter((entry) => chosen.has(entry))
      .sort((a, b) => lead(b) - lead(a))
      .map(shown);
  }

  /** `listedBelow` names the fields that have a list of their own on the page. */
  forDetail(draft: Draft, listedBelow: string[]): Column[] {
    const all = this.ranked(draft, draft.records.type, recordParams(draft)).map(({ column }) => column);
    return inStatedOrder(
      all.filter(({ name }) => !listedBelow.includes(name)),
      draft.override.order,
    );
  }
}

/** A picker shows titles, so "Owner ID" is labelled "Owner". */
export function withoutIdWord(label: string): string {
  const [, name, many] = /^(.+) (?:ID|UUID|GID|SID)(s?)$/.exec(label) ?? [];
  return !name ? label : many ? plural(name) : name;
}

export function inStatedOrder<T extends { name: string }>(items: T[], order: string[] | undefined): T[] {
  const position = ({ name }: T) => (order?.includes(name) ? order.indexOf(name) : Infinity);
  return order ? items.toSorted((a, b) => (position(a) === position(b) ? 0 : position(a) - position(b))) : items;
}
