import { fieldsOf, isScalar, resolveType, typeAt } from "../../model/resolve";
import { isPlural, snake, squash, wordsOf } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import type { Context } from "../draft";
import { findItems, findRecord } from "../inference/envelopes";
import { isPaged } from "../inference/paging";
import { bodyFields, openingsOf } from "../inference/slots";
import { isVerb } from "./verbs";

const saysList = ({ summary, operationId }: Endpoint) =>
  /^(lists?|search|(get|find|retrieve|return)s? (all|(a|the) list))\b/i.test(summary ?? "") ||
  wordsOf(operationId ?? "").some((word) => word === "list" || word === "index");

const saysOne = ({ summary = "" }: Endpoint) => /^(get|retrieve|fetch)s? (an?|one|single) \w+ by\b/i.test(summary);

const namesMany = (text: string) =>
  isPlural(text) && !/(settings|stats|metrics|options|preferences|details)$/i.test(text);

function isUndescribed({ types }: Context, { result }: Endpoint): boolean {
  if (!result) return true;
  const shape = resolveType(types, result.type);
  return (
    result.encoding === "json" &&
    (shape.kind === "unknown" || (shape.kind === "map" && shape.values.kind === "unknown"))
  );
}

/** `hasItems` says that the path has an item path below it, which makes a list far likelier. */
export function returnsList(context: Context, endpoint: Endpoint | undefined, noun: string, hasItems = false): boolean {
  if (!endpoint || (endpoint.result && endpoint.result.encoding !== "json")) return false;
  if (hasItems && isPlural(noun)) return true;
  if (saysOne(endpoint) && endpoint.result?.type.kind !== "array") return false;
  const isLikely = saysList(endpoint) || isPaged(context.types, endpoint);
  // Some documents give a list the schema of one of its records.
  if (hasItems && saysList(endpoint)) return true;
  if (isUndescribed(context, endpoint)) {
    return (
      endpoint.status !== "204" &&
      (hasItems ||
        isLikely ||
        (namesMany(noun) && !isVerb(noun)) ||
        (/^get /i.test(endpoint.summary ?? "") && !endpoint.result && namesMany(endpoint.summary ?? "")))
    );
  }
  return findItems(context.types, endpoint.result?.type, noun, hasItems || isLikely) !== undefined;
}

export function returnsRecord(context: Context, endpoint: Endpoint | undefined): boolean {
  if (endpoint?.result?.encoding !== "json") return false;
  const shape = resolveType(context.types, endpoint.result.type);
  return !isScalar(shape) && shape.kind !== "array";
}

/** Whether it takes something that a form could edit. */
export const takesValues = ({ types }: Context, endpoint: Endpoint): boolean =>
  endpoint.body !== undefined || openingsOf(types, endpoint).some((opening) => opening.in === "query");

/** Whether the body is mostly the fields of the record that `reader` gives. */
export function echoesRecord({ types }: Context, writer: Endpoint, reader: Endpoint, noun: string): boolean {
  const result = reader.result?.type;
  const record = findItems(types, result, noun, false)?.type ?? typeAt(types, result, findRecord(types, result, noun));
  const known = new Set(fieldsOf(types, record).map(({ name }) => squash(name)));
  const sent = bodyFields(types, writer);
  return sent.length > 1 && sent.filter(({ name }) => known.has(squash(name))).length * 2 > sent.length;
}

/** PostgREST and its kin: every column is a filter, whose value begins with an operator such as `eq.`. */
export function usesOperatorFilters({ parameters }: Endpoint): boolean {
  const names = new Set(parameters.map(({ name }) => snake(name)));
  return ["select", "order", "limit", "offset"].every((name) => names.has(name));
}
