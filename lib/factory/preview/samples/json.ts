import { resolveType, type NamedTypes } from "../../model/resolve";
import type { ValuePath, ValueType } from "../../model/values";

export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether a type says nothing of what is in it. */
export function isShapeless(types: NamedTypes, type: ValueType): boolean {
  const shape = resolveType(types, type);
  return shape.kind === "unknown" || shape.kind === "map" || (shape.kind === "object" && shape.fields.length === 0);
}

/** A field may be called `constructor`. */
export const own = <Value>(tree: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(tree, key) ? tree[key] : undefined;

export function valueAt(value: unknown, path: ValuePath): unknown {
  return path.reduce((inner: unknown, key) => {
    if (Array.isArray(inner)) return inner[key === "*" ? 0 : Number(key)];
    return isTree(inner) ? own(inner, key) : undefined;
  }, value);
}

/** A copy of `base` that has `value` at `path`. */
export function withValue(base: unknown, [key, ...rest]: ValuePath, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(base, [key]), rest, value);
  return key === "0" || key === "*" ? [inner] : { ...(isTree(base) && base), [key]: inner };
}

export function merged(base: unknown, changes: unknown): unknown {
  if (!isTree(base) || !isTree(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, merged(own(base, key), value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** The plain values in a value, as text, down to `depth` objects. */
export function textsIn(value: unknown, depth = 1): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, depth));
  if (isTree(value)) return depth > 0 ? Object.values(value).flatMap((inner) => textsIn(inner, depth - 1)) : [];
  return value == null ? [] : [String(value)];
}

/** A number that looks random, and is always the same for the same parts. */
export function hashOf(...parts: (string | number)[]): number {
  let hash = 0x811c9dc5;
  for (const character of parts.join("\n")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}
