import { AppError, messageOf } from "./errors";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 shows in the zero half of its first, ASCII, character.
  if (first && second === 0) return "utf-16le";
  if (first === 0 && second) return "utf-16be";
  return "utf-8";
}

/** Drops a byte-order mark and makes every line end `\n`. */
export function cleanText(text: string): string {
  const unmarked = text.startsWith("\uFEFF") ? text.slice(1) : text;
  return unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
}

/** A text file's content, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return cleanText(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return cleanText(new TextDecoder("windows-1252").decode(bytes));
  }
}

/** `source` names the text in the error: a file name, or words such as "The request body". */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(cleanText(text));
  } catch (cause) {
    throw new AppError("MALFORMED_JSON", `${source} is not valid JSON: ${messageOf(cause)}.`, {
      suggestions: ["Look there for a missing quote, comma or bracket, or for text that was cut short."],
      cause,
    });
  }
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  if (bytes < 1024 ** 2) return `${Math.round(bytes / 1024)} kB`;
  return `${Number((bytes / 1024 ** 2).toFixed(1))} MB`;
}

/** Replaces what PostgreSQL cannot store: a NUL, or half of a surrogate pair. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}
