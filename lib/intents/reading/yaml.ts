import { constructFromEvents, CORE_SCHEMA, type Event, mergeTag, parseEvents, YAMLException } from "js-yaml";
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

const ENTRY = /^\s*(?:- +)*?(-|[^\s"'#[{-][^:]*:|"[^"]*":|'[^']*':) +(?!- )(\S.*)$/;
const COLLECTION_AS_KEY = /(^|- |: )\s*(\{\{|\? |[[{].*[\]}]:)/;
const OPEN_QUOTE_OR_BRACKET = /(: |- )\s*("[^"]*|'[^']*|\[[^\]]*|\{[^}]*)$/;

/** What copying from a page or a chat leaves behind, and a parser stumbles over only later. */
const PASTED = [
  { pattern: /^```/, cure: "Remove the Markdown fence around it." },
  { pattern: /^ *(\u00A0|[\w-]+:\u00A0)/, cure: "Replace the non-breaking space with an ordinary one." },
];

function cureFor(line: string, reason: string): string {
  const [, lead = "", written = ""] = ENTRY.exec(line.replace(/^\s*- (?=\w[^:]*: )/, "")) ?? [];
  const value = written.replace(/\s+#.*$/, "").trim();
  const quoted = `${lead} ${JSON.stringify(value.length > 120 ? "…" : value)}`;
  if (/^(<{7}|={7}|>{7})/.test(line)) return "Resolve the merge conflict.";
  if (/^ *\t/.test(line)) return "Indent with spaces, not tabs.";
  if (reason.includes("duplicate")) return "Remove or rename one of the two keys.";
  if (reason.includes("escape")) return "Double the backslash, or use single quotes.";
  if (reason.includes("non-printable")) return "Remove the control character.";
  if (/^[^"'[{|>].*:( |$)/.test(value)) return `A value with a colon in it needs quotes: ${quoted}`;
  if (/^([@`*&!%]|\{\{)|^["'[{].*["'\]}][^"'\]}]+$/.test(value)) return `Put the whole value in quotes: ${quoted}`;
  return "Line it up with its neighbours, and put quotes around text that holds a colon or starts with a symbol.";
}

function faultOf(error: unknown, text: string): SyntaxFault {
  const [reason, index] = error instanceof YAMLException ? [error.reason, error.mark?.line] : [messageOf(error)];
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => line.slice(0, 500));
  const marked = reason.includes("complex keys") ? lines.findIndex((line) => COLLECTION_AS_KEY.test(line)) : index;
  const at = Math.min(Math.max(marked ?? 0, 0), lines.length - 1);
  // An open quote or bracket is noticed only on a later line.
  const opened = lines.slice(0, at + 1).findLastIndex((line) => OPEN_QUOTE_OR_BRACKET.test(line));
  const pasted = PASTED.map(({ pattern, cure }) => ({ cure, at: lines.findIndex((line) => pattern.test(line)) })).find(
    (found) => found.at !== -1 && found.at <= at,
  );
  if (pasted) return { line: pasted.at + 1, message: `This is not valid YAML. ${pasted.cure}` };
  const isUnclosed = opened !== -1 && /quoted|flow|deficient|end of the stream/.test(reason);
  const cure = isUnclosed ? "Close the quote or bracket that opens here." : cureFor(lines[at] ?? "", reason);
  return { line: (isUnclosed ? opened : at) + 1, message: `This is not valid YAML (${reason}). ${cure}` };
}

const MOST_REPARSED_CHARACTERS = 500_000;

/**
 * `text` has no byte-order mark, and its lines end in `\n`. The standard wants the later lines of a bracket or a
 * quotation indented, but people and most parsers do not, so `source` is the text with those lines pushed in.
 */
export function parseYaml(
  text: string,
): { documents: unknown[]; source: string; events: Event[] } | { fault: SyntaxFault } {
  let fault: SyntaxFault | undefined;
  for (let source = text, spent = 0; ; spent += source.length) {
    try {
      const events = parseEvents(source, {});
      const documents = constructFromEvents(events, { source, schema });
      if (!text.includes("&") || isBounded(documents)) return { documents, source, events };
      return { fault: { line: 1, message: "Its aliases repeat without end, or nearly so. Write the values out." } };
    } catch (error) {
      const lines = source.split("\n");
      const index = error instanceof YAMLException && error.reason.includes("deficient") ? error.mark?.line : undefined;
      const line = lines[index ?? -1];
      if (!line || spent > MOST_REPARSED_CHARACTERS) return { fault: fault ?? faultOf(error, source) };
      // Any other line than a closing bracket may rather show that the closing one was forgotten.
      if (!/^\s*[\]}]/.test(line)) fault ??= faultOf(error, source);
      source = lines.with(index ?? 0, " ".repeat(40) + line).join("\n");
    }
  }
}
