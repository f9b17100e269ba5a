import { JSONStringify } from "json-with-bigint";
import { isRecord, isScalar } from "./values";

/** How one parameter is written, in OpenAPI's terms. */
export interface ParameterStyle {
  style?:
    | "simple"
    | "label"
    | "matrix"
    | "form"
    | "spaceDelimited"
    | "pipeDelimited"
    | "tabDelimited"
    | "deepObject"
    | "json";
  explode?: boolean;
  allowReserved?: boolean;
}

export type BodyEncoding = "json" | "form" | "multipart" | "text" | "binary";

const DELIMITERS: Record<string, string> = { spaceDelimited: "%20", pipeDelimited: "|", tabDelimited: "%09" };

function toText(value: unknown): string {
  return isScalar(value) ? String(value) : JSONStringify(value);
}

function encode(value: unknown, allowReserved?: boolean): string {
  const encoded = encodeURIComponent(toText(value));
  return allowReserved ? encoded.replace(/%(2F|3A|40|2C|3B|3D|24)/g, decodeURIComponent) : encoded;
}

function entriesOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, item]) => item != null);
}

/** A value as its separate parts. An exploded object gives `key=value` pairs. */
function partsOf(value: unknown, write: (part: unknown) => string, explode?: boolean): string[] {
  if (Array.isArray(value)) return value.map(write);
  if (!isRecord(value)) return [write(value)];
  const pairs = entriesOf(value).map((pair) => pair.map(write));
  return explode ? pairs.map((pair) => pair.join("=")) : pairs.flat();
}

export function serializePath(name: string, value: unknown, { style, explode, allowReserved }: ParameterStyle = {}) {
  if (style === "json") return encode(value);
  const parts = partsOf(value, (part) => encode(part, allowReserved), explode);
  if (style === "label") return `.${parts.join(explode ? "." : ",")}`;
  if (style !== "matrix") return parts.join(",");
  if (!explode) return `;${name}=${parts.join(",")}`;
  return parts.map((part) => (isRecord(value) ? `;${part}` : `;${name}=${part}`)).join("");
}

export function serializeHeader(value: unknown, { style, explode }: ParameterStyle = {}): string {
  return style === "json" ? JSONStringify(value) : partsOf(value, toText, explode).join(",");
}

/** The `name=value` pairs of one query parameter. */
export function serializeQuery(name: string, value: unknown, rule: ParameterStyle = {}): string[] {
  const { style = "form", explode = style === "form", allowReserved } = rule;
  const key = encodeURIComponent(name);
  if (style === "json") return [`${key}=${encode(JSONStringify(value))}`];
  if (style === "deepObject" && isRecord(value)) {
    return entriesOf(value).flatMap(([inner, item]) => serializeQuery(`${name}[${inner}]`, item, rule));
  }
  if (explode && isRecord(value)) return entriesOf(value).flatMap(([inner, item]) => serializeQuery(inner, item));
  const parts = partsOf(value, (part) => encode(part, allowReserved));
  if (explode || style === "deepObject") return parts.map((part) => `${key}=${part}`);
  return parts.length > 0 ? [`${key}=${parts.join(DELIMITERS[style] ?? ",")}`] : [];
}

function formEntries(name: string, value: unknown, brackets: boolean): [string, string | Blob][] {
  if (brackets && (Array.isArray(value) || isRecord(value))) {
    return entriesOf(value).flatMap(([key, item]) => formEntries(`${name}[${key}]`, item, true));
  }
  return [value].flat().map((item) => [name, item instanceof Blob ? item : toText(item)]);
}

export function serializeBody(body: unknown, encoding: BodyEncoding, brackets = false): BodyInit {
  if (body instanceof Blob) return body;
  if (encoding === "json") return JSONStringify(body);
  if (encoding !== "form" && encoding !== "multipart") return toText(body);
  const entries = entriesOf(isRecord(body) ? body : {}).flatMap(([name, value]) => formEntries(name, value, brackets));
  if (encoding === "form") return new URLSearchParams(entries.map(([name, item]) => [name, String(item)]));
  const data = new FormData();
  for (const [name, item] of entries) data.append(name, item);
  return data;
}
