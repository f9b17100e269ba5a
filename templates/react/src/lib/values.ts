export type Scalar = string | number | bigint | boolean;

export interface Option {
  value: Scalar;
  label: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Blob);
}

export function isScalar(value: unknown): value is Scalar {
  return value != null && typeof value !== "object";
}

export function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isRecord(value) ? Object.keys(value).length === 0 : value == null || value === "";
}

/** The value that `keys` lead to, for data whose shape is not certain. "*" stands for every item of a list. */
export function pick(value: unknown, ...keys: string[]): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  if (Array.isArray(value)) {
    return key === "*" ? value.map((item) => pick(item, ...rest)) : pick(value[Number(key)], ...rest);
  }
  return isRecord(value) && Object.hasOwn(value, key) ? pick(value[key], ...rest) : undefined;
}

/** The opposite of `pick`: objects, one in another, with `value` at the end of `keys`. */
export function nest(keys: string[], value: unknown): unknown {
  return value === undefined ? undefined : keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}

/** `over` laid on `base`, object by object. */
export function merge(base: unknown, over: unknown): unknown {
  if (!isRecord(base) || !isRecord(over)) return over === undefined ? base : over;
  const merged = Object.entries(over).map(([key, value]) => [key, merge(pick(base, key), value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** A whole number too large for a `number` becomes a `bigint`, so that no digit is lost. */
export function toNumber(value: unknown): number | bigint {
  const text = String(value);
  return /^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text);
}

/** "created_at" and "createdAt" both become "Created at". */
export function humanize(name: string): string {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_\s-]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(/\b(id|url|uri|api|ip|html|http|ssh|uuid)\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1) || name;
}

const TITLE_KEYS = ["display", "display_name", "displayName", "title", "name", "label", "username", "login", "id"];

/** A value in a few words: a record gives its name, and a list those of its items. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join(", ");
  if (!isRecord(value)) return isScalar(value) ? String(value) : "";
  const candidates = [...TITLE_KEYS.map((key) => value[key]), ...Object.values(value)];
  return String(candidates.find((candidate) => isScalar(candidate) && candidate !== "") ?? "");
}

export function fullName(first: unknown, last: unknown): string {
  return `${textOf(first)} ${textOf(last)}`.trim();
}

/** The key of something that an API takes as a plain value but returns as an object. */
export function scalarOf(value: unknown): Scalar | undefined {
  return (isRecord(value) ? [value.value, value.id, value.name] : [value]).find(isScalar);
}

/** The first list in a response whose shape the API does not describe. */
export function findRows(data: unknown, depth = 2): unknown[] | undefined {
  if (Array.isArray(data)) return data;
  if (!isRecord(data) || depth === 0) return undefined;
  const values = Object.values(data);
  return values.find(Array.isArray) ?? values.map((value) => findRows(value, depth - 1)).find(Boolean);
}

/** `value` with text in front, as in `id=eq.7`. A missing value stays missing. */
export function prefixed(prefix: string, value: unknown): string | undefined {
  return isScalar(value) ? prefix + value : undefined;
}
