import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from "js-yaml";
import { messageOf } from "@/lib/platform/errors";

const schema = CORE_SCHEMA.withTags(mergeTag);
const MOST_VALUES = 200_000;
const DEEPEST = 100;

export interface SyntaxFault {
  line: number;
  message: string;
}

/** Aliases can make a short file endless, or larger than memory. */
function isBounded(documents: unknown[]): boolean {
  let left = MOST_VALUES;
  const fits = (value: unknown, depth: number): boolean =>
    left-- > 0 &&
    (typeof value !== "object" ||
      value === null ||
      (depth < DEEPEST && Object.values(value).every((child) => fits(child, depth + 1))));
  return fits(documents, 0);
}

const PAIR = /^\s*(?:- +)*([^\s"'#][^:]*|"[^"]*"|'[^']*'): +(\S.*)$/;

function cureFor(line: string, reason: string): string {
  const [, key, written = ""] = PAIR.exec(line) ?? [];
  const value = written.replace(/\s+#.*$/, "").trim();
  const quoted = `${key}: ${JSON.stringify(value.length > 120 ? "…" : value)}`;
  if (/^(<{7}|={7}|>{7})/.test(line)) return "Resolve the merge conflict.";
  if (/^ *\t/.test(line)) return "Indent with spaces, not tabs.";
  if (reason.includes("duplicate")) return "Remove or rename one of the two keys.";
  if (/^[^"'[{|>].*:( |$)/.test(value)) return `A value with a colon in it needs quotes: ${quoted}`;
  if (/^[@`*&!%]|^["'[{].*["'\]}][^"'\]}]+$/.test(value)) return `Put the whole value in quotes: ${quoted}`;
  if (/quoted|flow|end of the stream/.test(reason)) return "Close the quote or bracket that opens here or above.";
  return "Line it up with its neighbours, and put quotes around text that holds a colon or starts with a symbol.";
}

function faultOf(error: unknown, text: string): SyntaxFault {
  const [reason, index] = error instanceof YAMLException ? [error.reason, error.mark?.line] : [messageOf(error)];
  const lines = text.trimEnd().split("\n");
  let at = Math.min(index ?? 0, lines.length - 1);
  // An open quote or bracket is noticed only on a later line.
  const opened = lines
    .slice(0, at + 1)
    .findLastIndex((line) => /(: |- )\s*("[^"]*|'[^']*|\[[^\]]*|\{[^}]*)$/.test(line));
  const isUnclosed = opened !== -1 && /quoted|flow|deficient|end of the stream/.test(reason);
  if (isUnclosed) at = opened;
  const cure = isUnclosed ? "Close the quote or bracket that opens here." : cureFor(lines[at] ?? "", reason);
  return { line: at + 1, message: `This is not valid YAML (${reason}). ${cure}` };
}

/** `text` has no byte-order mark, and its lines end in `\n`. */
export function parseYaml(text: string): { documents: unknown[] } | { fault: SyntaxFault } {
  try {
    const documents = loadAll(text, { schema });
    if (!text.includes("&") || isBounded(documents)) return { documents };
    return { fault: { line: 1, message: "Its aliases repeat without end, or nearly so. Write the values out." } };
  } catch (error) {
    return { fault: faultOf(error, text) };
  }
}
