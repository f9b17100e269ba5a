import type { Field, ValuePath, ValueType } from "./values";

export type NamedTypes = Record<string, ValueType>;

const UNKNOWN: ValueType = { kind: "unknown" };

/** Follows a reference. A named type is never itself a reference. */
export function resolveType(types: NamedTypes, type: ValueType): ValueType {
  return type.kind === "ref" ? (types[type.name] ?? UNKNOWN) : type;
}

/** An object's fields; for a union, those of all its variants, each name once. */
export function fieldsOf(types: NamedTypes, type: ValueType | undefined): Field[] {
  const resolved = type && resolveType(types, type);
  if (resolved?.kind === "object") return resolved.fields;
  if (resolved?.kind !== "union") return [];
  const byName = new Map<string, Field>();
  for (const variant of resolved.variants) {
    const shape = resolveType(types, variant.type);
    if (shape.kind !== "object") continue;
    for (const field of shape.fields) if (!byName.has(field.name)) byName.set(field.name, field);
  }
  return [...byName.values()];
}

export function typeAt(types: NamedTypes, type: ValueType | undefined, path: ValuePath): ValueType | undefined {
  let current = type;
  for (const key of path) {
    const resolved = current && resolveType(types, current);
    current =
      resolved?.kind === "array" ? resolved.items : fieldsOf(types, resolved).find(({ name }) => name === key)?.type;
  }
  return current;
}

export function isScalar(type: ValueType): boolean {
  return type.kind === "string" || type.kind === "number" || type.kind === "enum" || type.kind === "boolean";
}
