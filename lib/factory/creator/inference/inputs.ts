import { fieldsOf, isScalar, type NamedTypes } from "../../model/resolve";
import type { Field, Input, ValuePath, ValueType } from "../../model/schema";
import { snake, squash } from "../../model/words";
import type { Draft, RouteParam } from "../draft";
import { inStatedOrder, withoutIdWord } from "./columns";
import { HOLDER, identityPath } from "./keys";
import type { Relations } from "./relations";
import type { Opening } from "./slots";

/** Parameters that shape the response or the transport, which the app depends on staying as they are. */
const TECHNICAL =
  /^(fields|(update|read|field)_mask|opt_\w+|select|expand|populate|format|pretty|callback|envelope|alt|brief|omit|prefer|range|range_unit|watch|xgafv|pretty_print|quota_user|upload_type|upload_protocol)$/;
const SET_BY_SERVER = /^(id|(created|updated|modified)(_(at|on|date))?)$/;
const OPEN_INPUTS = 8;
const OPEN_FILTERS = 3;

const isTechnical = (opening: Opening): boolean =>
  !opening.required && (opening.in === "body" ? opening.name === "expand" : TECHNICAL.test(snake(opening.name)));

/** `undefined` where the overrides hide it; a required input cannot be hidden. */
function toInput(opening: Opening, draft: Draft, params: RouteParam[], relations: Relations): Input | undefined {
  const stated = draft.override.fields?.[opening.name];
  if (stated?.hidden && !opening.required) return undefined;
  // Where a field takes a record's id or the record itself, a picker needs only the id.
  const id =
    opening.type.kind === "union"
      ? opening.type.variants.find(({ type }) => type.kind === "number" && type.integer)?.type
      : undefined;
  const picked = id ? { ...opening, type: id } : opening;
  const relation =
    opening.in === "header" || opening.in === "payload" ? undefined : relations.pickerFor(picked, draft, params);
  const natural = relation ? "relation" : opening.widget;
  const widget = stated?.widget && stated.widget !== "relation" ? stated.widget : natural;
  return {
    ...(widget === "relation" ? picked : opening),
    label: stated?.label ?? (relation ? withoutIdWord(opening.label) : opening.label),
    widget,
    relation: widget === "relation" ? relation : undefined,
    visibility: opening.required ? "mustShow" : (stated?.visibility ?? "niceToShow"),
  };
}

function openUp(inputs: Input[], draft: Draft, count: number, worth: (input: Input) => number): void {
  const optional = inputs.filter(
    (input) =>
      !input.required && !draft.override.fields?.[input.name]?.visibility && !input.deprecated && worth(input) > 0,
  );
  for (const input of optional.sort((a, b) => worth(b) - worth(a)).slice(0, count)) input.visibility = "shouldShow";
}

export function formInputs(open: Opening[], draft: Draft, params: RouteParam[], relations: Relations): Input[] {
  const inputs = open
    .filter((opening) => !isTechnical(opening))
    .flatMap((opening) => toInput(opening, draft, params, relations) ?? []);
  const hasBody = inputs.some((input) => input.in === "body" || input.in === "payload");
  const worth = (input: Input) => {
    const key = snake(input.name);
    if (input.in === "header" || (input.in === "query" && hasBody) || SET_BY_SERVER.test(key)) return 0;
    if (/^\W*(obsolete|deprecated)/i.test(input.description ?? "")) return 0;
    if (key.endsWith("_id") && draft.keys.at(-1)?.name === input.name && draft.keys.length === 1) return 0;
    if (
      /^(name|title|description|body|text|content|status|state|email|private|price|from|to|username|password|first_name|last_name)$/.test(
        key,
      )
    )
      return 3;
    return input.relation || isScalar(input.type) || input.widget === "file" ? 2 : 1;
  };
  // Folding away one or two inputs would cost a click and save nothing.
  const room = Math.max(3, OPEN_INPUTS - inputs.filter(({ required }) => required).length);
  openUp(inputs, draft, inputs.length <= OPEN_INPUTS + 2 ? inputs.length : room, worth);
  const lead = (input: Input) => {
    if (input.in === "path") return 4;
    if (/^(name|title)$/i.test(input.name)) return 3;
    return input.required ? 2 : Number(inputs.length > OPEN_INPUTS + 2 && worth(input) === 3);
  };
  return inStatedOrder(
    inputs.sort((a, b) => lead(b) - lead(a)),
    draft.override.order,
  );
}

export function filterInputs(open: Opening[], draft: Draft, relations: Relations): Input[] {
  const stated = draft.override.filters;
  const isOffered = (opening: Opening) =>
    stated ? stated.includes(opening.name) : opening.in !== "header" && !isTechnical(opening) && !opening.deprecated;
  const offered = open
    .filter((opening) => opening.required || isOffered(opening))
    .flatMap((opening) => toInput(opening, draft, draft.scope, relations) ?? []);
  // `site` beside `site_id`, or `tag[]` beside `tag`, would be a second filter with the same label.
  const twins = Map.groupBy(offered, ({ name, label }) => (/[<>!]/.test(name) ? name : label));
  const isSpare = (filter: Input) => {
    const rivals = twins.get(filter.label) ?? [filter];
    const best = rivals.findLast(({ relation }) => relation) ?? rivals[0];
    return filter !== best && !filter.required && !stated && !/[<>!]/.test(filter.name);
  };
  const filters = offered.filter((filter) => !isSpare(filter));
  const worth = ({ name, widget }: Input) => {
    if (stated) return 1;
    if (/^(status|state)$/.test(snake(name))) return 4;
    return widget === "select" || widget === "multiselect"
      ? 3
      : widget === "relation"
        ? 2
        : Number(filters.length <= OPEN_FILTERS);
  };
  openUp(filters, draft, stated?.length ?? OPEN_FILTERS, worth);
  return inStatedOrder(filters, stated);
}

/** Where a loaded record holds what `field` writes: `site: 3` may be read back as `site: {id: 3}`, or `site_id` so. */
export function initialPath(types: NamedTypes, record: ValueType | undefined, field: Field): ValuePath | undefined {
  const fields = fieldsOf(types, record).filter(({ writeOnly }) => !writeOnly);
  if (field.writeOnly || field.widget === "file") return undefined;
  if (fields.length === 0) return [field.name];
  const key = squash(field.name);
  const held =
    fields.find(({ name }) => name === field.name) ??
    fields.find(({ name }) => squash(name) === key) ??
    fields.find(({ name }) => [`${squash(name)}id`, `${squash(name).replace(/s$/, "")}ids`].includes(key));
  if (!held) {
    const holder = fields.find(
      ({ name, type }) => HOLDER.test(name) && fieldsOf(types, type).some((inner) => inner.name === field.name),
    );
    return holder && [holder.name, field.name];
  }
  const isList = field.type.kind === "array" && held.type.kind === "array";
  const [written, read] =
    field.type.kind === "array" && held.type.kind === "array"
      ? [field.type.items, held.type.items]
      : [field.type, held.type];
  if (!isScalar(written) || fieldsOf(types, read).length === 0) return [held.name];
  const inner = fieldsOf(types, read).some(({ name }) => name === "value")
    ? ["value"]
    : (field.relation?.valuePath ?? identityPath(types, read, held.name, written));
  return inner && [held.name, ...(isList ? ["*"] : []), ...inner];
}
