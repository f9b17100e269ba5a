import { fieldsOf, isScalar, resolveType, type NamedTypes } from "../../model/resolve";
import type { Body, Field, ValuePath, ValueType } from "../../model/schema";
import { nounKey, snake } from "../../model/words";

const ITEMS_KEY =
  /^(data|items|results?|content|values?|records|rows|list|entries|elements|nodes|edges|hits|docs|objects|resources|collection|(hydra_)?member|embedded|payload|response)$/;
const RECORD_KEY = /^(data|result|item|record|resource|payload|response|value|entity|d)$/;
const META_KEY =
  /(^|_)(total|count|page|pages|paging|pagination|pageable|limit|offset|size|next|prev|previous|cursors?|links?|more|meta|metadata|token|uri|url|href)(_|$)|^(ok|success|status|code|message|msg|errors?|warnings|object|kind|type|api_version|start|end|first|last|sort|empty|number|included?|policies|request_id|timestamp|etag|jsonapi|odata_.*|hydra_.*|context)$/;
const IDENTITY_KEY = /^(id|uuid|gid|sid|name|title|slug|login|username|email)$/;

const isMeta = ({ name }: Field) => META_KEY.test(snake(name));
const hasIdentity = (fields: Field[]) =>
  fields.some(({ name }) => !name.startsWith("@") && IDENTITY_KEY.test(snake(name)));

export interface Items {
  path: ValuePath;
  type: ValueType;
}

/**
 * Where a response holds a list. When one is `expected`, the likeliest array is taken; otherwise the object
 * must be a mere envelope, so that a record with an array in it is not taken for a list.
 */
export function findItems(
  types: NamedTypes,
  type: ValueType | undefined,
  noun: string,
  expected: boolean,
  depth = 0,
): Items | undefined {
  const shape = type && resolveType(types, type);
  if (shape?.kind === "array") return { path: [], type: shape.items };
  const listVariant = shape?.kind === "union" && shape.variants.find((variant) => variant.type.kind === "array");
  if (listVariant && expected) return findItems(types, listVariant.type, noun, expected, depth);
  const fields = fieldsOf(types, shape);
  if (depth > 2 || (hasIdentity(fields) && (!expected || depth > 0))) return undefined;

  let best: (Items & { score: number }) | undefined;
  for (const field of fields) {
    const [key, own] = [nounKey(field.name), nounKey(noun)];
    const isNamed =
      own !== "" && (key === own || key === `${own}list` || (key.length > 3 && own.endsWith(key)) || key.endsWith(own));
    const isKnown = ITEMS_KEY.test(snake(field.name));
    const isAlone = fields.every((other) => other === field || isMeta(other));
    if (isScalar(field.type) || (isMeta(field) && !isNamed && !isKnown)) continue;
    if (!(
      expected ||
      isAlone ||
      (key === own && field.type.kind === "array") ||
      (isKnown && field.type.kind === "array" && fields.some(isMeta))
    ))
      continue;
    if (field.type.kind !== "array" && !(isKnown || isNamed || isAlone || key.endsWith("list"))) continue;
    const inner = findItems(types, field.type, noun, expected, depth + 1);
    if (!inner) continue;
    // Of several arrays, the one with the richest records is the main one, and the rest accompany it.
    const richness = Math.min(fieldsOf(types, inner.type).length, 25) / 10;
    const score =
      richness +
      Number(key === own) +
      Number(isNamed) * 2 +
      Number(isKnown) * 3 +
      Number(!isScalar(inner.type)) * 2 -
      inner.path.length;
    if (!best || score > best.score) best = { path: [field.name, ...inner.path], type: inner.type, score };
  }
  return best;
}

/** Where a response, or an item of a list, holds its record. */
export function findRecord(types: NamedTypes, type: ValueType | undefined, noun: string): ValuePath {
  const fields = fieldsOf(types, type);
  if (hasIdentity(fields)) return [];
  const holder = fields.find((field) => {
    if (field.type.kind !== "map" && fieldsOf(types, field.type).length === 0) return false;
    if (RECORD_KEY.test(snake(field.name)) || nounKey(field.name) === nounKey(noun)) return true;
    return (
      !isMeta(field) &&
      fields.every((other) => other === field || isMeta(other)) &&
      hasIdentity(fieldsOf(types, field.type))
    );
  });
  return holder ? [holder.name] : [];
}

/** A body whose only key holds an object is sent wrapped, and its form shows the inner fields. */
export function findWrapper(types: NamedTypes, body: Body): ValuePath | undefined {
  const shape = resolveType(types, body.type);
  if (body.encoding !== "json" || shape.kind !== "object") return undefined;
  const [only, ...others] = shape.fields.filter(({ readOnly }) => !readOnly);
  return only && others.length === 0 && resolveType(types, only.type).kind === "object" ? [only.name] : undefined;
}

/** Values in an envelope, by their snake_case path, shallowest first. Lists are not entered. */
export function envelopeValues(
  types: NamedTypes,
  type: ValueType | undefined,
): (Pick<Field, "type" | "description"> & { key: string; path: ValuePath })[] {
  const values = [];
  let level = [{ path: [] as ValuePath, type }];
  for (let depth = 0; depth < 3; depth++) {
    const fields = level.flatMap((parent) =>
      fieldsOf(types, parent.type).map(({ name, type: inner, description }) => ({
        path: [...parent.path, name],
        type: inner,
        description,
      })),
    );
    for (const field of fields)
      if (field.type.kind !== "array") values.push({ ...field, key: field.path.map(snake).join(".") });
    level = fields.slice(0, 40);
  }
  return values;
}
