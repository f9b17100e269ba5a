import { cached } from "../model/words";

/** Tolerant readers for a document's values: a value of the wrong type counts as absent. */
export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function textOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export const textsOf = (value: unknown): string[] => arrayOf(value).flatMap((item) => textOf(item) ?? []);

/** Numbers that JavaScript cannot hold exactly count as absent. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number + 0 : undefined;
}

export function flagOf(value: unknown): true | undefined {
  return value === true || (typeof value === "string" && /^(true|yes)$/i.test(value)) || undefined;
}

export const pointerTo = (parent: string, key: string): string =>
  `${parent}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;

const DESCRIPTION_LIMIT = 240;

const plainProse = cached((text) => {
  const [paragraph = ""] = text
    .replace(/^\s*(#+ .*\n+)+/, "")
    .trim()
    .split(/\n\s*\n/, 1);
  const plain = paragraph
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/<\/?(?:a|b|i|p|br|em|strong|code|span|div|ul|li|pk|fk)\b[^>]*>|\*\*|`/g, "")
    .replace(/\s+/g, " ")
    .trim();
  if (plain.length <= DESCRIPTION_LIMIT) return plain;
  const cut = plain.slice(0, DESCRIPTION_LIMIT).toWellFormed();
  const sentenceEnd = cut.lastIndexOf(". ");
  return sentenceEnd > 0 ? cut.slice(0, sentenceEnd + 1) : `${cut.replace(/\s\S*$/, "")}…`;
});

/** The first paragraph of a description, without Markdown or HTML marks, short enough for a hint. */
export function proseOf(value: unknown): string | undefined {
  return (typeof value === "string" && plainProse(value.slice(0, 2000))) || undefined;
}
