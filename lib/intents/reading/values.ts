export type YamlMap = Record<string, unknown>;

export const isMap = (value: unknown): value is YamlMap =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isScalar = (value: unknown): value is string | number | boolean =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean";

/** A scalar as trimmed text, or nothing for an empty one or a collection. */
export const textOf = (value: unknown) => (isScalar(value) ? String(value).trim() || undefined : undefined);

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === null || value === undefined ? [] : [value];
}

/** Any value as words. A sentence with a colon in it is a map to YAML, and becomes a sentence again here. */
export function proseOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(proseOf).join("; ");
  if (!isMap(value)) return textOf(value) ?? "";
  return Object.entries(value)
    .map(([key, inner]) => (inner === null ? key : `${key}: ${proseOf(inner)}`))
    .join("; ");
}

export const sentencesOf = (value: unknown) => listOf(value).map(proseOf).filter(Boolean);
