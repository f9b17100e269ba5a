import { camel, uniqueNames } from "../model/words";
import type { Endpoint, Notes } from "./api";
import { readBody, readResult } from "./content";
import { arrayOf, flagOf, isObject, objectOf, pointerTo, proseOf, textOf, textsOf, type JsonObject } from "./json";
import { readParameters } from "./parameters";
import type { References } from "./references";
import { upgradeOperation } from "./swagger";
import type { TypeReader } from "./value-types";

const METHODS = new Set(["get", "put", "post", "delete", "patch", "head", "options", "trace", "query"]);
const PATH_KEYS = new Set([...METHODS, ..."summary description servers parameters additionalOperations".split(" ")]);
const OPERATION_KEYS = new Set(
  "tags summary description externalDocs operationId parameters requestBody responses callbacks deprecated security servers consumes produces schemes".split(
    " ",
  ),
);
const RESERVED_WORDS =
  "arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for function if implements import in instanceof interface let new null package private protected public return static super switch this throw true try typeof undefined var void while with yield".split(
    " ",
  );

export interface ReadContext {
  file: string;
  root: JsonObject;
  isSwagger: boolean;
  references: References;
  types: TypeReader;
  notes: Notes;
}

export function warnOfSurplusKeys(object: JsonObject, known: Set<string>, place: string, notes: Notes): void {
  for (const key of Object.keys(object)) {
    if (known.has(key) || key.startsWith("x-")) continue;
    notes.warn(
      `${pointerTo(place, key)}: OpenAPI has no such key here, so it is ignored. Correct it, or begin it with "x-".`,
    );
  }
}

function successOf(operation: JsonObject, references: References): [status?: string, response?: JsonObject] {
  const responses = objectOf(operation.responses);
  const statuses = Object.keys(responses).filter((status) => status.startsWith("2"));
  const status = statuses.find((code) => references.follow(responses[code])?.content) ?? statuses[0];
  if (status) return [status, references.follow(responses[status])];
  // Beside other statuses, the default response is the error.
  return Object.keys(responses).join() === "default" ? ["default", references.follow(responses.default)] : [];
}

function* operationsIn(item: JsonObject): Generator<[key: string, operation: JsonObject]> {
  for (const [key, operation] of Object.entries(item))
    if (METHODS.has(key) && isObject(operation)) yield [key, operation];
  for (const [key, operation] of Object.entries(objectOf(item.additionalOperations))) {
    if (/^[a-z][a-z-]*$/i.test(key) && isObject(operation)) yield [key, operation];
  }
}

export function readEndpoints({ file, root, isSwagger, references, types, notes }: ReadContext): Endpoint[] {
  const endpoints: Endpoint[] = [];
  const uniqueId = uniqueNames("", RESERVED_WORDS);
  let omitted = 0;
  for (const [path, value] of Object.entries(references.follow(root.paths) ?? {})) {
    if (path.startsWith("x-")) continue;
    const itemPlace = pointerTo(`${file}#/paths`, path);
    const item = references.follow(value);
    if (!item) {
      notes.warn(`${itemPlace}: this path has no operations that can be read. Give it a method such as "get".`);
      continue;
    }
    warnOfSurplusKeys(item, PATH_KEYS, itemPlace, notes);
    for (const [key, written] of operationsIn(item)) {
      const place = pointerTo(itemPlace, key);
      const own = references.follow(written) ?? {};
      warnOfSurplusKeys(own, OPERATION_KEYS, place, notes);
      const declared = [...arrayOf(item.parameters), ...arrayOf(own.parameters)]
        .map((parameter) => references.follow(parameter))
        .filter(isObject);
      const operation: JsonObject = isSwagger
        ? upgradeOperation(root, own, declared, references)
        : { ...own, parameters: declared };
      const method = key.toUpperCase();
      const operationId = textOf(operation.operationId);
      const id = uniqueId(camel(operationId ?? `${key} ${path.replace(/\{/g, " by ")}`, "call"));
      const [status, response] = successOf(operation, references);
      // Browsers send no body with these methods.
      const request = method === "GET" || method === "HEAD" ? undefined : references.follow(operation.requestBody);
      endpoints.push({
        id,
        method,
        path,
        operationId,
        summary: proseOf(operation.summary),
        description: proseOf(operation.description),
        deprecated: flagOf(operation.deprecated),
        tag: textsOf(operation.tags)[0],
        parameters: readParameters(arrayOf(operation.parameters).filter(isObject), path, {
          types,
          warn: (problem) => notes.warn(`${place}/parameters: ${problem}.`),
          onOmitted: (count) => (omitted += count),
        }),
        body: readBody(request, id, types, references),
        result: readResult(response, id, types),
        status,
        responseHeaders: Object.keys(objectOf(response?.headers)),
        security: arrayOf(operation.security ?? root.security).map((choice) => Object.keys(objectOf(choice))),
      });
    }
  }
  if (omitted > 0)
    notes.decide(
      `${omitted} optional parameters such as name__gte are left out, because each only varies another filter.`,
    );
  return endpoints;
}
