import { text as readText } from "node:stream/consumers";
import { fieldsOf, type NamedTypes, resolveType } from "../../lib/factory/model/resolve";
import type { Operation, Page, UiModel, ValueType } from "../../lib/factory/model/schema";
import { serveOnLoopback } from "./loopback";

/** A value of a type, with `text` for every string and 1 for every number. */
function sampleOf(types: NamedTypes, declared: ValueType, text: string, depth = 0): unknown {
  const type = resolveType(types, declared);
  const inner = (of: ValueType) => sampleOf(types, of, text, depth + 1);
  if (depth > 5 && "array map object union".includes(type.kind)) return null;
  if (type.kind === "array") return [inner(type.items)];
  if (type.kind === "map") return { [text]: inner(type.values) };
  if (type.kind === "union") return inner(type.variants[0]!.type);
  if (type.kind === "object")
    return Object.fromEntries(fieldsOf(types, type).map((each) => [each.name, inner(each.type)]));
  if (type.kind === "enum") return type.options[0]!.value;
  if (type.kind === "string" && type.format?.startsWith("date")) return "2024-05-06T07:08:00Z";
  return type.kind === "number" ? 1 : type.kind === "boolean" ? true : text;
}

/** Matches the paths that call an operation. */
export function pathPattern({ path }: Operation): RegExp {
  const parts = path.replace(/[?#].*/s, "").split(/\{[^}]*\}/);
  return new RegExp(`^${parts.map((part) => encodeURI(part).replace(/[^\w/]/g, "\\$&")).join(".+")}$`);
}

/** For the lists in which a page looks for its record: an answer that holds it, whatever the document leaves unsaid. */
function listedRecords({ pages, resources, types }: UiModel, text: string): Map<string, unknown> {
  const nest = (path: string[], value: unknown) => path.reduceRight((inner, key) => ({ [key]: inner }), value);
  const answers = new Map<string, unknown>();
  for (const page of pages) {
    if (!("source" in page) || !page.source?.findInList) continue;
    const { call, recordPath, recordType } = page.source;
    const keys = resources.find(({ id }) => id === page.resource)?.keys ?? [];
    const sample = sampleOf(types, recordType, text);
    const record = Object.assign({}, typeof sample === "object" && sample, ...keys.map(({ path }) => nest(path, "1")));
    answers.set(call.operation, nest(recordPath, [keys[0]?.path.length === 0 ? "1" : record]));
  }
  return answers;
}

/** An API that answers each of a model's operations with a value of the type that it declares. */
export async function serveSamples(model: UiModel, text = "1") {
  const { operations, types } = model;
  const listed = listedRecords(model, text);
  const literalLength = ({ path }: Operation) => path.replace(/\{[^}]*\}/g, "").length;
  const matchers = operations
    .toSorted((a, b) => literalLength(b) - literalLength(a))
    .map((operation) => ({ operation, pattern: pathPattern(operation) }));
  const bodies: string[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const found = matchers.find(({ operation, pattern }) => operation.method === request.method && pattern.test(path));
    const type = found?.operation.result?.type;
    if (request.method !== "GET") bodies.push(await readText(request));
    response.writeHead(found ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify(listed.get(found?.operation.id ?? "") ?? (type && sampleOf(types, type, text))));
  });
  return { ...server, bodies };
}

/** A page's address with 1 for every parameter. */
export const addressOf = ({ route }: Page): string => route.replace(/:\w+/g, "1");
