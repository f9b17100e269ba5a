import { arrayOf, flagOf, objectOf, textOf, textsOf, type JsonObject } from "./json";
import type { References } from "./references";

// Swagger 2.0 is upgraded to the OpenAPI 3 form here, so nothing after this file knows of it.

const STYLES = new Map([
  ["ssv", "spaceDelimited"],
  ["pipes", "pipeDelimited"],
  ["tsv", "tabDelimited"],
]);
const FLOWS = new Map([
  ["application", "clientCredentials"],
  ["accessCode", "authorizationCode"],
]);

const contentOf = (mediaTypes: string[], schema: unknown): JsonObject =>
  Object.fromEntries((mediaTypes.length > 0 ? mediaTypes : ["application/json"]).map((type) => [type, { schema }]));

function upgradeParameter({ name, in: place, required, description, ...schema }: JsonObject): JsonObject {
  const style = STYLES.get(String(schema.collectionFormat));
  const explode = schema.type === "array" ? schema.collectionFormat === "multi" : undefined;
  return { name, in: place, required, description, style, explode, schema: schema.schema ?? schema };
}

function upgradeBody(parameters: JsonObject[], consumes: string[]): JsonObject | undefined {
  const body = parameters.findLast((parameter) => parameter.in === "body");
  if (body) return { required: body.required, content: contentOf(consumes, body.schema) };
  const fields = parameters.filter((parameter) => parameter.in === "formData");
  if (fields.length === 0) return undefined;
  const required = fields.filter((field) => flagOf(field.required)).map((field) => field.name);
  const properties = Object.fromEntries(fields.map((field) => [String(field.name), field]));
  const isMultipart = fields.some((field) => field.type === "file") || consumes[0] === "multipart/form-data";
  const mediaType = isMultipart ? "multipart/form-data" : "application/x-www-form-urlencoded";
  return { required: required.length > 0, content: contentOf([mediaType], { type: "object", properties, required }) };
}

/** `parameters` are the path item's and the operation's together. */
export function upgradeOperation(
  root: JsonObject,
  operation: JsonObject,
  parameters: JsonObject[],
  references: References,
): JsonObject {
  const produces = textsOf(operation.produces ?? root.produces);
  const responses = Object.entries(objectOf(operation.responses)).map(([status, value]) => {
    const response = references.follow(value) ?? {};
    return [status, response.schema ? { ...response, content: contentOf(produces, response.schema) } : response];
  });
  return {
    ...operation,
    parameters: parameters.filter(({ in: place }) => place !== "body" && place !== "formData").map(upgradeParameter),
    requestBody: upgradeBody(parameters, textsOf(operation.consumes ?? root.consumes)),
    responses: Object.fromEntries(responses),
  };
}

function upgradeScheme(scheme: JsonObject): JsonObject {
  if (scheme.type === "basic") return { ...scheme, type: "http", scheme: "basic" };
  const flow = String(scheme.flow);
  return scheme.type === "oauth2" ? { ...scheme, flows: { [FLOWS.get(flow) ?? flow]: scheme } } : scheme;
}

export function upgradeRoot(root: JsonObject): JsonObject {
  const host = textOf(root.host);
  const schemes = arrayOf(root.schemes);
  const isPlain = schemes.length > 0 ? !schemes.includes("https") : /^(localhost|127\.|0\.0\.0\.0)/.test(host ?? "");
  const origin = host ? `${isPlain ? "http" : "https"}://${host}` : "";
  const securitySchemes = Object.entries(objectOf(root.securityDefinitions)).map(([id, scheme]) => [
    id,
    upgradeScheme(objectOf(scheme)),
  ]);
  return {
    ...root,
    servers: [{ url: origin + (textOf(root.basePath) ?? "") }],
    components: { securitySchemes: Object.fromEntries(securitySchemes) },
  };
}
