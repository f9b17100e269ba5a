import type { Body, Result } from "../model/operations";
import { flagOf, objectOf, type JsonObject } from "./json";
import type { References } from "./references";
import type { TypeReader } from "./value-types";

const JSON_TYPE = /^[^;]*[/+]json\b/;

function rank(mediaType: string): number {
  if (/^application\/json\s*(;|$)/.test(mediaType)) return mediaType.includes(";") ? 1 : 0;
  if (mediaType.startsWith("application/merge-patch+json")) return 1;
  if (JSON_TYPE.test(mediaType)) return /json-patch|\*/.test(mediaType) ? 3 : 2;
  if (mediaType.startsWith("application/x-www-form-urlencoded")) return 4;
  if (mediaType.startsWith("multipart/")) return 5;
  return mediaType === "*/*" ? 6 : mediaType.startsWith("text/") ? 7 : 8;
}

function mediaByRank(content: unknown): { mediaType: string; schema?: unknown; encoding?: unknown }[] {
  return Object.entries(objectOf(content))
    .map(([mediaType, media]) => ({ ...objectOf(media), mediaType }))
    .sort((a, b) => rank(a.mediaType) - rank(b.mediaType));
}

function fileFields(schema: unknown, references: References): { any: boolean; required: boolean } {
  const { properties, required } = references.follow(schema) ?? {};
  const names = Object.entries(objectOf(properties))
    .filter(([, property]) => (objectOf(objectOf(property).items).format ?? objectOf(property).format) === "binary")
    .map(([name]) => name);
  return { any: names.length > 0, required: Array.isArray(required) && names.some((name) => required.includes(name)) };
}

/** Documents often forget to say that the part called `file` is binary. */
function withFilePart(schema: unknown, references: References): unknown {
  const whole = references.follow(schema);
  const properties = objectOf(whole?.properties);
  const file = properties.file && references.follow(properties.file);
  if (!file || ["format", "properties", "items", "allOf", "oneOf", "anyOf"].some((key) => key in objectOf(file)))
    return schema;
  return { ...whole, properties: { ...properties, file: { ...file, type: "string", format: "binary" } } };
}

export function readBody(
  request: JsonObject | undefined,
  id: string,
  types: TypeReader,
  references: References,
): Body | undefined {
  const all = mediaByRank(request?.content);
  let [media] = all;
  if (!media) return undefined;
  const multipart = all.find(({ mediaType }) => mediaType.startsWith("multipart/"));
  if (multipart) {
    const files = fileFields(multipart.schema, references);
    if (files.required || (files.any && !fileFields(media.schema, references).any)) media = multipart;
  }
  const required = flagOf(request?.required) ?? false;
  const { mediaType } = media;
  const schema = mediaType.startsWith("multipart/") ? withFilePart(media.schema, references) : media.schema;
  const type = types.read(schema, `${id} request`);
  const brackets = Object.values(objectOf(media.encoding)).some((rule) => objectOf(rule).style === "deepObject");
  const form = { mediaType, required, type, brackets: brackets || undefined };
  if (mediaType.startsWith("multipart/")) return { ...form, encoding: "multipart" };
  if (mediaType.includes("x-www-form-urlencoded")) return { ...form, encoding: "form" };
  if (JSON_TYPE.test(mediaType) || (mediaType === "*/*" && type.kind !== "file")) {
    return { mediaType: mediaType.includes("*") ? "application/json" : mediaType, encoding: "json", required, type };
  }
  if (type.kind !== "file" && /^text\/|xml|yaml|jwt|graphql|sql/.test(mediaType)) {
    return { mediaType, encoding: "text", required, type: type.kind === "string" ? type : { kind: "string" } };
  }
  return { mediaType, encoding: "binary", required, type: { kind: "file" } };
}

export function readResult(response: JsonObject | undefined, id: string, types: TypeReader): Result | undefined {
  const [media] = mediaByRank(response?.content);
  if (!media) return undefined;
  const { mediaType } = media;
  const type = types.read(media.schema, `${id} response`);
  if (type.kind === "file") return { mediaType, encoding: "binary", type };
  if (JSON_TYPE.test(mediaType) || mediaType === "*/*") return { mediaType, encoding: "json", type };
  return /^text\/|xml|yaml|jwt/.test(mediaType)
    ? { mediaType, encoding: "text", type: { kind: "string" } }
    : { mediaType, encoding: "binary", type: { kind: "file" } };
}
