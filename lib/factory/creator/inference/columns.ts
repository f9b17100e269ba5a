import { fieldsOf, isScalar, resolveType, typeAt } from "../../model/resolve";
import type { Column, Field, ValuePath, ValueType, Visibility } from "../../model/schema";
import { plural, snake } from "../../model/words";
import { recordParams, type Context, type Draft, type RouteParam } from "../draft";
import { displayOf, isTimestamp, repeatsTitle, shownPart, worthOf } from "./field-ranks";
import { HOLDER } from "./keys";
import type { Relations } from "./relations";

const MAX_COLUMNS = 6;
const MAX_OPEN_FIELDS = 12;
const TITLE_WORTH = 100;
const KEY_WORTH = 50;

interface Ranked {
  column: Column;
  worth: number;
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
      const isAlias = !isTitle && !isKey && repeatsTitle(name, title);
      const worth = isTitle
        ? TITLE_WORTH
        : isShortKey && (name !== "id" || keyPaths.every((path) => !path || path.join() === "id"))
          ? KEY_WORTH
          : isAlias
            ? 1
            : worthOf(column, field);
      const isMetadata = worth < 1 || isTimestamp(field.name) || (worth === 1 && column.display !== "nested");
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
      // With no title, a record is known by what it says.
      if (!title && /^(body|text|message|content)$/.test(key)) entry.worth = Math.max(entry.worth, 7);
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
    const all = this.ranked(draft, draft.records.type, recordParams(draft)).filter(
      ({ column }) => !listedBelow.includes(column.name),
    );
    const isLong = all.length > MAX_OPEN_FIELDS;
    const byWorth = isLong ? all.toSorted((a, b) => b.worth - a.worth) : all;
    const spare = byWorth.filter(({ column }) => column.visibility !== "niceToShow").slice(MAX_OPEN_FIELDS);
    for (const { column } of spare) if (column.visibility === "shouldShow") column.visibility = "niceToShow";
    // Wide values come last, where they leave no holes in the grid; so does an id beside a title.
    const place = ({ display, visibility }: Column) =>
      display === "nested"
        ? 3
        : display === "longText"
          ? 2
          : Number(display === "code" && visibility === "mustShow" && !!draft.records.titlePath);
    const columns = byWorth.map(({ column }) => column).sort((a, b) => place(a) - place(b));
    return inStatedOrder(columns, draft.override.order);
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
