export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a path of keys, or undefined where the path ends early. */
export function valueAt(root: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (at, key) => (at instanceof Object && Object.hasOwn(at, key) ? (at as JsonObject)[key] : undefined),
    root,
  );
}

/** A copy of `root` with a value at a path of keys. */
export function withValue(root: JsonObject, [key = "", ...rest]: string[], value: unknown): JsonObject {
  const inner = valueAt(root, key);
  return { ...root, [key]: rest.length === 0 ? value : withValue(isObject(inner) ? inner : {}, rest, value) };
}

export function mapValues<From, To>(record: Record<string, From>, convert: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));
}

/** Drops the entries that are undefined or are an empty object or array. */
export function compact<Value extends object>(value: Value | undefined): Partial<Value> {
  const isEmpty = (entry: unknown) =>
    entry === undefined || (entry instanceof Object && Object.keys(entry).length === 0);
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, entry]) => !isEmpty(entry))) as Partial<Value>;
}

/** Equality of JSON values, whatever the order of their keys. */
export function isSame(first: unknown, second: unknown): boolean {
  if (!(first instanceof Object && second instanceof Object)) return first === second;
  const keys = new Set([...Object.keys(first), ...Object.keys(second)]);
  return [...keys].every((key) => isSame(valueAt(first, key), valueAt(second, key)));
}
