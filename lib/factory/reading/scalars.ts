import type { Scalar, ValueType } from "../model/values";
import { cached, humanise } from "../model/words";
import { arrayOf, flagOf, numberOf, textOf, textsOf, type JsonObject } from "./json";

const TYPE_ALIASES = new Map([
  ["int", "integer"],
  ["long", "integer"],
  ["float", "number"],
  ["double", "number"],
  ["bool", "boolean"],
]);

/** The schema's one type besides null; where it allows several, the one that can hold the others. */
export function typeNameOf(schema: JsonObject): string | undefined {
  if (typeof schema.type === "string") return TYPE_ALIASES.get(schema.type) ?? schema.type.toLowerCase();
  const names = textsOf(schema.type).filter((name) => name !== "null");
  if (names.length < 2) return names[0];
  if (names.includes("object") || names.includes("array")) return undefined;
  return names.includes("string") && !schema.pattern ? "string" : names.find((name) => name !== "string");
}

/** A default, example or enum value, as the type that the schema declares. */
export function scalarOf(value: unknown, typeName: string | undefined): Scalar | undefined {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") return undefined;
  if (typeName === "string") return String(value);
  if (typeName === "integer" || typeName === "number") return numberOf(value);
  if (typeName === "boolean") return flagOf(value) ?? false;
  return typeName === undefined ? value : undefined;
}

/** Values that would read the same once humanised, such as `name` and `-name`, are shown as written. */
export function enumType(values: Scalar[], titles: (string | undefined)[] = []): ValueType {
  const labels = values.map((value, index) => {
    const text = String(value);
    return titles[index] ?? (/^(?![A-Z]{1,3}$)[A-Za-z][A-Za-z_ -]*$/.test(text) ? humanise(text) : text || "Empty");
  });
  const isAmbiguous = new Set(labels).size < new Set(values).size;
  const options = new Map(values.map((value, index) => [value, isAmbiguous ? String(value) : labels[index]]));
  return { kind: "enum", options: [...options].map(([value, label]) => ({ value, label: label || "Empty" })) };
}

const labelledValues = cached(
  (description) => new Map([...description.matchAll(/^\* `(.*)` - (.+)$/gm)].map(([, value, title]) => [value, title])),
);

/** Django REST framework lists each value's label in the description, as "* `value` - Label". */
function titlesIn(description: unknown, values: Scalar[]): (string | undefined)[] {
  if (typeof description !== "string" || !description.includes("* `")) return [];
  const titles = labelledValues(description);
  return values.map((value) => titles.get(String(value)));
}

function patternOf(schema: JsonObject): string | undefined {
  const pattern = textOf(schema.pattern);
  // These mean something else, or nothing, to a JavaScript expression.
  if (!pattern || /\\[AZz]|\\p(?!\{)|\[:\w+:\]|^\/.*\/[a-z]*$/.test(pattern)) return undefined;
  try {
    RegExp(pattern, /\\p\{/i.test(pattern) ? "u" : "");
    return pattern;
  } catch {
    return undefined;
  }
}

function numberType(schema: JsonObject, integer: boolean): ValueType {
  const [minimum, maximum] = [numberOf(schema.minimum), numberOf(schema.maximum)];
  const [excludesMinimum, excludesMaximum] = [flagOf(schema.exclusiveMinimum), flagOf(schema.exclusiveMaximum)];
  return {
    kind: "number",
    integer,
    unixTime: /^(unix-?time(stamp)?|timestamp|date-time)$/.test(String(schema.format)) || undefined,
    int64: /^(u?int64|bigint|long)$/.test(String(schema.format)) || undefined,
    minimum: excludesMinimum ? undefined : minimum,
    maximum: excludesMaximum ? undefined : maximum,
    exclusiveMinimum: excludesMinimum ? minimum : numberOf(schema.exclusiveMinimum),
    exclusiveMaximum: excludesMaximum ? maximum : numberOf(schema.exclusiveMaximum),
    multipleOf: numberOf(schema.multipleOf),
  };
}

export function scalarType(schema: JsonObject, typeName: string | undefined): ValueType {
  if (typeName === "boolean" && schema.const === undefined) return { kind: "boolean" };
  const declared = schema.const === undefined ? arrayOf(schema.enum) : [schema.const];
  const values = declared.flatMap((value) => scalarOf(value, typeName) ?? []);
  if (values.length > 0) return enumType(values, titlesIn(schema.description, values));
  if (typeName === "integer" || typeName === "number") return numberType(schema, typeName === "integer");
  const format = textOf(schema.format);
  if (
    typeName === "file" ||
    format === "binary" ||
    (schema.contentMediaType === "application/octet-stream" && !schema.contentEncoding)
  ) {
    return { kind: "file" };
  }
  if (typeName !== "string" && !schema.pattern && !schema.maxLength) return { kind: "unknown" };
  return {
    kind: "string",
    format: format && /^(timestamp\b|datetime$|dateTime$)/.test(format) ? "date-time" : format,
    minLength: numberOf(schema.minLength) || undefined,
    maxLength: numberOf(schema.maxLength),
    pattern: patternOf(schema),
  };
}
