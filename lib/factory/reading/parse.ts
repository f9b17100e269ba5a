import { CORE_SCHEMA, defineScalarTag, load, loadAll, mergeTag, NOT_RESOLVED, YAMLException } from "js-yaml";
import { AppError, messageOf, type ErrorCode } from "@/lib/platform/errors";
import { MAX_DEPTH } from "./limits";
import { OUTLINE_DEPTH, readByOutline } from "./yaml-outline";

function scalarTag<T>(name: string, firstChars: string[], resolve: (source: string) => T | typeof NOT_RESOLVED) {
  const options = { implicit: true, implicitFirstChars: firstChars, resolve, identify: () => false };
  return defineScalarTag(`tag:yaml.org,2002:${name}`, options);
}

const numberAsWritten = (source: string) => (String(Number(source)) === source ? Number(source) : NOT_RESOLVED);
const NUMBER_STARTS = "-0123456789".split("");

// `1.10`, `007`, `True` and a 19-digit id would change if converted, so they stay text until a reader wants a number.
const AS_WRITTEN = CORE_SCHEMA.withTags(
  mergeTag,
  scalarTag("int", NUMBER_STARTS, numberAsWritten),
  scalarTag("float", [], numberAsWritten),
  scalarTag("bool", ["t", "f"], (source) =>
    source === "true" || source === "false" ? source === "true" : NOT_RESOLVED,
  ),
);

interface ParseOptions {
  code: ErrorCode;
  /** Keeps YAML values such as `1.10` and `True` as text. */
  asWritten?: boolean;
  warn: (warning: string) => void;
}

function parseYaml(text: string, file: string, { warn, asWritten }: ParseOptions): unknown {
  const schema = asWritten ? AS_WRITTEN : CORE_SCHEMA.withTags(mergeTag);
  const options = { schema, maxDepth: MAX_DEPTH, maxAliases: -1, maxTotalMergeKeys: 1_000_000 };
  // Each part would get these allowances anew, so a text that draws on them is parsed whole.
  const forParts = { ...options, maxDepth: MAX_DEPTH - OUTLINE_DEPTH - 1, maxTotalMergeKeys: 0 };
  try {
    return readByOutline(text, (stream) => loadAll(stream, forParts)) ?? load(text, options);
  } catch (error) {
    if (!(error instanceof YAMLException) || !error.reason.includes("duplicated mapping key")) throw error;
    warn(`${file}, line ${(error.mark?.line ?? 0) + 1}: a key appears twice, and the later one is used. Remove one.`);
    return load(text, { ...options, json: true });
  }
}

function fixFor(format: string, text: string, line: number | undefined): string {
  // The parser may notice a line later.
  const near = line ? text.split("\n", line).slice(-2).join("\n") : "";
  if (near.includes("\u00A0")) return "Replace the non-breaking spaces there with ordinary ones.";
  return format === "JSON"
    ? "Look there for a missing quote, comma or bracket, or for text that was cut short."
    : "Check the indentation there, and put quotes round a value that holds a colon or starts with a symbol.";
}

function syntaxError(error: unknown, text: string, file: string, format: string, code: ErrorCode): AppError {
  const mark = error instanceof YAMLException ? error.mark : undefined;
  const reason = error instanceof YAMLException ? error.reason : messageOf(error);
  const line = mark && mark.line + 1;
  const place = mark ? `${file}, line ${line}, column ${mark.column + 1}` : file;
  if (reason.includes("maxDepth")) {
    const suggestions = ["Move the inner schemas to components and refer to them with $ref."];
    return new AppError(code, `${place}: nested more than ${MAX_DEPTH} levels deep.`, {
      suggestions,
      details: { file, line },
    });
  }
  return new AppError(code, `${place}: not valid ${format} (${reason}).`, {
    suggestions: [fixFor(format, text, line)],
    details: { file, line },
    cause: error,
  });
}

/** Text copied from a chat may come in a Markdown fence. Its lines stay, so that errors name the right one. */
function unfenced(text: string): string {
  const opening = /^\s*```\w*/.exec(text)?.[0];
  return opening
    ? opening.replace(/\S/g, "") +
        text
          .slice(opening.length)
          .trimEnd()
          .replace(/\n```$/, "")
    : text;
}

/** Reads JSON or YAML, whatever the file's extension. */
export function parseText(written: string, file: string, options: ParseOptions): unknown {
  const text = unfenced(written);
  const looksLikeJson = /^\s*(\/\/|[{[])/.test(text);
  try {
    if (looksLikeJson) return JSON.parse(text);
  } catch {
    // YAML's parser accepts a trailing comma and a line of comment, and otherwise names the line.
  }
  try {
    return parseYaml(looksLikeJson ? text.replace(/^[ \t]*\/\/.*/gm, "") : text, file, options);
  } catch (error) {
    throw syntaxError(error, text, file, looksLikeJson ? "JSON" : "YAML", options.code);
  }
}
