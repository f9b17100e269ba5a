import type { ValueType, Widget } from "./values";
import { snake } from "./words";

const WIDGET_BY_FORMAT = new Map<string | undefined, Widget>([
  ["date", "date"],
  ["date-time", "datetime"],
  ["time", "time"],
  ["email", "email"],
  ["uri", "url"],
  ["url", "url"],
  ["password", "password"],
  ["color", "color"],
  ["markdown", "textarea"],
  ["html", "textarea"],
]);

export const TEXT_WIDGETS: Widget[] = ["text", "tel", ...new Set(WIDGET_BY_FORMAT.values())];

const WIDGET_BY_KIND = {
  number: "number",
  boolean: "checkbox",
  enum: "select",
  file: "file",
  object: "object",
  ref: "object",
  map: "map",
  union: "union",
  unknown: "json",
} as const;

/** The input that a type calls for, whatever its field is named. Resolve a reference first. */
export function widgetFor(type: ValueType): Widget {
  if (type.kind === "string") return WIDGET_BY_FORMAT.get(type.format) ?? "text";
  if (type.kind !== "array") return WIDGET_BY_KIND[type.kind];
  if (type.items.kind === "enum") return "multiselect";
  if (type.items.kind === "file") return "file";
  return type.items.kind === "string" || type.items.kind === "number" ? "tags" : "array";
}

const WIDGET_BY_NAME: [RegExp, Widget][] = [
  [/(^|_)(password|passwd|passphrase|secret)(_confirmation)?$/, "password"],
  [/(^|_)e_?mail(_address)?$/, "email"],
  [/(^|_)(phone|telephone|mobile)(_number)?\d?$/, "tel"],
  [/(^|_)(description|body|content|text|notes?|comments?|bio|biography|message|markdown|html|raw|script)$/, "textarea"],
];
const LONG_TEXT = 256;

/** As `widgetFor`, with the name deciding for plain text. */
export function widgetForField(name: string, type: ValueType): Widget {
  const widget = widgetFor(type);
  if (widget !== "text" || type.kind !== "string") return widget;
  const named = WIDGET_BY_NAME.find(([pattern]) => pattern.test(snake(name)))?.[1] ?? widget;
  return named === "textarea" && (type.maxLength ?? LONG_TEXT) < LONG_TEXT ? widget : named;
}
