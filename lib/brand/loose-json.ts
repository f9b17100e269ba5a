import JSON5 from "json5";
import { cleanText, parseJson } from "@/lib/platform/text";

const STARTS_AS_JSON = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:\{|\[\s*[[{"\d\]])/;

/** Text that was copied from a chat often keeps its code fence. */
export function withoutFence(content: string): string {
  const text = cleanText(content);
  return /^```\w*(\n[^]*)```$/.exec(text.trim())?.[1] ?? text;
}

export function startsAsJson(text: string): boolean {
  return STARTS_AS_JSON.test(text);
}

/** Allows comments, trailing commas and `NaN`. If that fails too, strict JSON's error is the clearer. */
export function parseLooseJson(text: string, fileName: string): unknown {
  try {
    return parseJson(text, fileName);
  } catch (strictError) {
    try {
      return JSON5.parse(text);
    } catch {
      throw strictError;
    }
  }
}
