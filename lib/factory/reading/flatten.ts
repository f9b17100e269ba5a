import { arrayOf, isObject, objectOf, type JsonObject } from "./json";
import { MAX_DEPTH } from "./limits";
import type { References } from "./references";

/** A schema with its `$ref`, `allOf` and null variants folded in. */
export interface Flat {
  schema: JsonObject;
  /** The reference that it stands for, when it adds nothing to that schema's shape. */
  origin?: string;
}

const SHAPE_KEYS = ["properties", "items", "enum", "const", "oneOf", "anyOf", "required", "format", "pattern"];
const EMPTY: Flat = { schema: {} };

function merge(base: JsonObject, more: JsonObject): JsonObject {
  const merged = { ...base, ...more };
  if (isObject(base.properties) && isObject(more.properties)) {
    const properties = new Map(Object.entries(base.properties));
    for (const [name, schema] of Object.entries(more.properties)) {
      properties.set(name, properties.has(name) ? { allOf: [properties.get(name), schema] } : schema);
    }
    merged.properties = Object.fromEntries(properties);
  }
  if (Array.isArray(base.required)) merged.required = [...base.required, ...arrayOf(more.required)];
  if (base.items && more.items) merged.items = { allOf: [base.items, more.items] };
  return merged;
}

const addsShape = (schema: JsonObject): boolean =>
  SHAPE_KEYS.some((key) => schema[key] !== undefined && typeof schema[key] !== "boolean");

export const variantsOf = (schema: JsonObject): unknown[] => arrayOf(schema.oneOf ?? schema.anyOf);

export class Flattener {
  private readonly done = new Map<object, Flat>();
  private readonly open = new Set<object>();

  constructor(private readonly references: References) {}

  flatten(value: unknown): Flat {
    if (!isObject(value)) return EMPTY;
    if (!(value.$ref || value.allOf || value.oneOf || value.anyOf)) return { schema: value };
    const known = this.done.get(value);
    if (known) return known;
    if (this.open.has(value) || this.open.size > MAX_DEPTH) return EMPTY;
    this.open.add(value);
    const flat = this.fold(value);
    this.open.delete(value);
    this.done.set(value, flat);
    return flat;
  }

  /** Null, and the empty string by which form-encoded APIs clear a value, are not variants worth choosing. */
  private isBlank(variant: unknown): boolean {
    const { type, enum: values, const: constant } = this.references.follow(variant) ?? {};
    if (type === "null" || type === null || constant === null) return true;
    return Array.isArray(values) && values.every((value) => value === null || value === "");
  }

  private fold(value: JsonObject): Flat {
    const { $ref, allOf, oneOf, anyOf, ...own } = value;
    const parts: Flat[] = [];
    if (typeof $ref === "string") {
      const target = this.flatten(this.references.lookup($ref));
      parts.push({ schema: target.schema, origin: target.origin ?? $ref });
    }
    for (const part of arrayOf(allOf)) parts.push(this.flatten(part));

    const declared = arrayOf(oneOf ?? anyOf);
    const variants = declared.filter((variant) => !this.isBlank(variant));
    if (variants.length < declared.length) own.nullable = true;
    if (variants.length === 1) parts.push(this.flatten(variants[0]));
    else if (variants.length > 1) own.oneOf = variants;

    const shaped = parts.filter(({ schema }) => addsShape(schema));
    const isAlias = shaped.length === 1 && !addsShape(own);
    const schemas = parts.map(({ schema }) =>
      this.isParentOf(schema, value, isAlias) ? withoutVariants(schema) : schema,
    );
    if (Object.keys(own).length > 0) schemas.push(own);
    const isChild = shaped.some(({ schema }) => this.isParentOf(schema, value, isAlias));
    return {
      schema: schemas.length > 0 ? schemas.reduce(merge) : {},
      origin: isAlias && !isChild ? shaped[0]?.origin : undefined,
    };
  }

  /** A subtype takes its parent's fields, but not the parent's list of subtypes. */
  private isParentOf(schema: JsonObject, child: JsonObject, isAlias: boolean): boolean {
    if (!child.allOf || !(schema.discriminator || schema.oneOf)) return false;
    const listed = [
      ...variantsOf(schema),
      ...Object.values(objectOf(objectOf(schema.discriminator).mapping)).map(($ref) => ({ $ref })),
    ];
    if (listed.some((variant) => this.references.lookup(String(objectOf(variant).$ref)) === child)) return true;
    return !isAlias && !schema.oneOf;
  }
}

export function withoutVariants({ oneOf: _oneOf, discriminator: _discriminator, ...rest }: JsonObject): JsonObject {
  return rest;
}
