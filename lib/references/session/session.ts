export type JsonObject = Record<string, unknown>;

/** A colour or an element. All but the id is free-form, and is kept as it came. */
export interface Entry extends JsonObject {
  id: string;
}

/** One saved reference: what a `ref-session-NNN.json` holds. */
export interface Session extends JsonObject {
  version: string;
  source_url: string;
  timestamp: string;
  colors?: Entry[] | null;
  elements?: Entry[] | null;
  /** What later files call their elements. */
  areas?: Entry[] | null;
  design_tokens?: JsonObject | null;
}

export const ENTRY_LISTS = ["colors", "elements", "areas"] as const;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The first of the values that is text with something in it. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value.trim() !== "");
}

export function elementsOf(session: Session): Entry[] {
  return [...(session.elements ?? []), ...(session.areas ?? [])];
}

export function selectorOf(entry: JsonObject): string | undefined {
  return firstText(entry.selector, entry.snap_selector, entry.source_selector);
}

export function padNumber(number: number): string {
  return String(number).padStart(3, "0");
}

export function sessionFileName(number: number): string {
  return `ref-session-${padNumber(number)}.json`;
}

/** A short name for where a session came from: `example.com`. */
export function siteOf(sourceUrl: string): string {
  const name = URL.parse(sourceUrl)?.host.replace(/^www\./, "") || sourceUrl;
  return name
    .slice(0, 80)
    .toWellFormed()
    .replace(/\p{Cc}/gu, "");
}
