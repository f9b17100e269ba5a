import type { Column, Listing, Scalar, SortOption, ValueType } from "../../model/schema";
import { humanise, snake, squash } from "../../model/words";
import { slotOf, type Opening } from "./slots";

const BY = /^(sort|sort_?by|order_?by|ordering|sorting|sort_(field|key|column|property)|order_field|order)$/;
const DIRECTION =
  /^(order|direction|dir|sort|(sort|order)_?(order|direction|dir)|asc|ascending|desc|descending|reverse)$/;
const SORTABLE = new Set<Column["display"]>([
  "text",
  "code",
  "number",
  "money",
  "bytes",
  "date",
  "datetime",
  "badge",
  "email",
]);

function valuesOf(type: ValueType): string[] {
  const inner = type.kind === "array" ? type.items : type;
  return inner.kind === "enum" ? inner.options.map(({ value }) => String(value)) : [];
}

const isDirection = (opening: Opening) =>
  valuesOf(opening.type).some((value) => /^desc/i.test(value) && value.length <= 10);

function directionValues(opening: Opening): [ascending: Scalar, descending: Scalar] {
  if (opening.type.kind === "boolean") return opening.name.startsWith("asc") ? [true, false] : [false, true];
  const values = valuesOf(opening.type);
  return [values.find((value) => /^asc/i.test(value)) ?? "asc", values.find((value) => /^desc/i.test(value)) ?? "desc"];
}

/** Values that a description lists, as in: Supported values are "alpha", "created" and "size". */
function describedValues({ description = "" }: Opening): string[] {
  const list = /(?:supported|allowed|valid|possible) (?:values|attributes|fields)(?: are)?:? ([^.]+)/i.exec(
    description,
  )?.[1];
  return (list?.match(/[\w-]+/g) ?? []).filter((word) => word !== "and" && word !== "or");
}

/** How a free-text parameter spells each direction. With no sign of it, only the plain name is sent. */
function spelling(by: Opening, usesOperators: boolean): ((field: string) => [string, string]) | undefined {
  const hint = `${by.description ?? ""} ${by.example ?? ""} ${by.default ?? ""}`;
  const separator = usesOperators ? "." : /\w([,:.])\(?(?:asc|desc)/i.exec(hint)?.[1];
  if (separator) return (field) => [`${field}${separator}asc`, `${field}${separator}desc`];
  if (by.name === "ordering" || /(^|[\s"'(])-|minus|hyphen|dash/.test(hint)) return (field) => [field, `-${field}`];
  if (/^(\$orderby|sorting)$/i.test(by.name) || /\w desc\b/.test(hint)) return (field) => [field, `${field} desc`];
  return /ascending.*descending/i.test(hint) && by.name === "sort" && by.type.kind === "string"
    ? (field) => [`${field}:asc`, `${field}:desc`]
    : undefined;
}

export function inferSort(openings: Opening[], columns: Column[], usesOperators: boolean): Listing["sort"] {
  const candidates = openings.filter((opening) => opening.in === "query" || opening.in === "body");
  const by = candidates.find((opening) => {
    const { kind } = opening.type.kind === "array" ? opening.type.items : opening.type;
    const isWeak =
      opening.name === "order" && candidates.some((other) => other !== opening && BY.test(snake(other.name)));
    return BY.test(snake(opening.name)) && (kind === "string" || kind === "enum") && !isDirection(opening) && !isWeak;
  });
  if (!by) return undefined;
  const direction = candidates.find(
    (opening) => opening !== by && DIRECTION.test(snake(opening.name)) && opening.type.kind !== "number",
  );
  const declared = valuesOf(by.type);
  const listed = declared.length > 0 ? declared : describedValues(by);
  const fields =
    listed.length > 0
      ? listed
      : columns.filter(({ display, path }) => SORTABLE.has(display) && path.length === 1).map(({ name }) => name);
  const spell = declared.length > 0 ? undefined : spelling(by, usesOperators);

  const options = fields.flatMap((value): SortOption[] => {
    const field = value.replace(/^[-+]|[-_.:, ](asc|desc)$/gi, "");
    const column = columns.find(({ name }) => [squash(field), `${squash(field)}at`].includes(squash(name)));
    const option = (descending: boolean, sent: string, way?: Scalar): SortOption => ({
      label: `${column?.label ?? humanise(field)}${descending ? " (descending)" : ""}`,
      column: column?.name,
      descending,
      value: sent,
      direction: way,
    });
    if (direction) return directionValues(direction).map((way, index) => option(index === 1, value, way));
    if (spell) return spell(value).map((sent, index) => option(index === 1, sent));
    return [option(/^-|[-_.:, ]desc$/i.test(value), value)];
  });
  return options.length > 0 ? { by: slotOf(by), direction: direction && slotOf(direction), options } : undefined;
}
