// What every target decides about a form's fields, whatever language it then writes.
import { type NamedTypes, resolveType } from "../model/resolve";
import type { Field, Input, Scalar, ValueType, Variant, Widget } from "../model/schema";
import { widgetFor } from "../model/widgets";
import { restates, summarize } from "./words";

const HINT_LENGTH = 140;
const EXAMPLE_LENGTH = 40;
const TELLING_KEYS = 3;
const CHECKED_FORMATS = new Map([
  ["email", "email"],
  ["uri", "uri"],
  ["url", "uri"],
  ["uuid", "uuid"],
  ["ipv4", "ipv4"],
]);

export const TEXT_TYPES: ReadonlySet<Widget> = new Set(["password", "email", "url", "tel", "color"]);

/** What an input needs to know of its field. A list's item or a map's value has only a type. */
export type Shape = Pick<Field, "type"> & Partial<Pick<Field, "widget" | "default" | "example">>;
export type UnionType = Extract<ValueType, { kind: "union" }>;

export function commonProps({ name, label, description, required, nullable, deprecated }: Field) {
  const hint = summarize(description, HINT_LENGTH);
  const hints = [
    deprecated && !/deprecated/i.test(hint ?? "") && "Deprecated.",
    hint && !restates(hint, label) && hint,
  ];
  return {
    name,
    label: label || name || "Value",
    required,
    nullable,
    hint: hints.filter(Boolean).join(" ") || undefined,
  };
}

export function textRules(type: ValueType) {
  if (type.kind !== "string") return {};
  const { minLength = 0, maxLength, pattern, format = "" } = type;
  return { minLength: minLength > 1 ? minLength : undefined, maxLength, pattern, format: CHECKED_FORMATS.get(format) };
}

/** Bounds that only restate the range of a machine integer would read as noise. */
function bound(value: number | undefined): number | undefined {
  return value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

export function numberRules(type: Extract<ValueType, { kind: "number" }>) {
  return {
    integer: type.integer,
    min: bound(type.minimum),
    max: bound(type.maximum),
    above: bound(type.exclusiveMinimum),
    below: bound(type.exclusiveMaximum),
    step: type.multipleOf,
  };
}

export function countRules(type: Extract<ValueType, { kind: "array" }>) {
  return { minItems: type.minItems || undefined, maxItems: bound(type.maxItems) };
}

/** The default and the example, where they suit the type and tell the user something. */
export function shownValues(type: ValueType, shape: Shape): { default?: Scalar; example?: Scalar } {
  const { widget = widgetFor(type), example } = shape;
  const suits = (value: unknown) =>
    type.kind === "enum" ? type.options.some((option) => option.value === value) : typeof value === type.kind;
  const isTelling =
    suits(example) && example !== "" && example !== "string" && String(example).length <= EXAMPLE_LENGTH;
  return {
    default: suits(shape.default) && shape.default !== "" ? shape.default : undefined,
    example: isTelling && widget !== "password" ? example : undefined,
  };
}

/** Whether a list of these is entered as tags. */
export function isTag(items: ValueType): boolean {
  return items.kind === "number" || (items.kind === "string" && !items.format?.startsWith("date"));
}

/** How a loaded value is known to be an untagged variant: by its kind, or by keys that only that variant has. */
export function signOf(types: NamedTypes, variant: Variant, union: UnionType): string | string[] {
  const keysOf = (type: ValueType) => (type.kind === "object" ? type.fields.map((field) => field.name) : []);
  const shape = resolveType(types, variant.type);
  const kind = shape.kind === "enum" ? typeof shape.options[0]?.value : shape.kind;
  if (["string", "number", "boolean", "array"].includes(kind)) return kind;
  const others = union.variants.filter((other) => other !== variant);
  const othersKeys = new Set(others.flatMap((other) => keysOf(resolveType(types, other.type))));
  return keysOf(shape)
    .filter((key) => !othersKeys.has(key))
    .slice(0, TELLING_KEYS);
}

export function prefixOf(type: ValueType, { widget, prefix }: Input): string | undefined {
  return ["string", "number", "enum", "boolean"].includes(type.kind) && widget !== "json" ? prefix : undefined;
}

/** Whether a relation's key is sent as a number. */
export function isNumericKey(type: ValueType): boolean {
  const key = type.kind === "array" ? type.items : type;
  return key.kind === "union" ? key.variants.some((variant) => variant.type.kind === "number") : key.kind === "number";
}

/** The inputs that show at once, and those that start folded away. */
export function foldInputs<Each extends Pick<Input, "visibility">>(inputs: Each[]): [shown: Each[], folded: Each[]] {
  const shown = inputs.filter((input) => input.visibility !== "niceToShow");
  return shown.length === 0 ? [inputs, []] : [shown, inputs.filter((input) => input.visibility === "niceToShow")];
}
