import { isObject, objectOf, textOf, type JsonObject } from "./json";
import { invalidDocument } from "./limits";

const GIVE_OPENAPI = "Give a Swagger 2.0 or OpenAPI 3.0 to 3.2 document, as JSON or YAML.";

export function notOpenApi(file: string, root?: unknown): Error {
  const { asyncapi, item, swaggerVersion } = objectOf(root);
  const refuse = (what: string, fix: string) => invalidDocument(`${file} ${what}.`, fix, { file });
  if (root === null) return refuse("is empty", GIVE_OPENAPI);
  if (asyncapi) return refuse("is an AsyncAPI document, not OpenAPI", GIVE_OPENAPI);
  if (swaggerVersion) return refuse("is Swagger 1, which is not supported", "Convert it to Swagger 2.0 or OpenAPI 3.");
  if (Array.isArray(item))
    return refuse("is a Postman collection, not OpenAPI", "Convert the collection to OpenAPI first.");
  return refuse('is not an OpenAPI document: it has no "openapi" or "swagger" key at the top', GIVE_OPENAPI);
}

/** Refuses anything but a supported document with at least one path. */
export function checkRoot(root: unknown, file: string): { root: JsonObject; dialect: string } {
  const key = objectOf(root).openapi === undefined ? "swagger" : "openapi";
  const version = textOf(objectOf(root)[key]);
  if (!isObject(root) || !version) throw notOpenApi(file, root);
  const isSwagger = /^2(\.0)*$/.test(version);
  if (!isSwagger && !/^3(\.[0-2](\.|$)|$)/.test(version)) {
    throw invalidDocument(`${file}#/${key}: version ${version} is not supported.`, GIVE_OPENAPI, {
      file,
      pointer: `/${key}`,
    });
  }
  const hasContent = ([path, item]: [string, unknown]) => path === "$ref" || Object.keys(objectOf(item)).length > 0;
  if (!Object.entries(objectOf(root.paths)).some(hasContent)) {
    const fix = root.webhooks
      ? "Webhooks are calls to you, so an app cannot make them. Add paths."
      : "Add a path with at least one operation.";
    throw invalidDocument(`${file}#/paths: the document has no operations, so there is no app to make.`, fix, {
      file,
      pointer: "/paths",
    });
  }
  return { root, dialect: isSwagger ? "Swagger 2.0" : `OpenAPI ${version}` };
}
