import type { ValueType, Widget } from "./values";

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
