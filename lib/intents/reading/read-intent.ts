import { cleanText } from "@/lib/platform/text";
import { classUsesOf } from "../checks/known-types";
import { ownFindings } from "../checks/own-findings";
import { type Intent, type KeyPath, ROOT_KEY } from "../intent";
import type { Problem } from "../schemas";
import { Lines } from "./lines";
import { normaliseIntent } from "./normalise";
import { structureFaults } from "./structure";
import { isMap, type YamlMap } from "./values";
import { parseYaml } from "./yaml";

export interface Reading {
  /** Absent if the file has an error. */
  intent?: Intent;
  /** What can be told from this file alone. */
  problems: Problem[];
  lines?: Lines;
}

const MOST_FORESEEN = 50;

const holdsIntent = (document: unknown): document is YamlMap => isMap(document) && ROOT_KEY in document;

/** Names vary, so the root key tells an intent from other YAML. It has to work on a broken file too. */
export const looksLikeIntent = (path: string, text: string) =>
  /\.intent\.ya?ml$/i.test(path) ||
  /(^\uFEFF?|[\r\n])["']?semantic_intent["']?[ \t]*:/.test(text) ||
  /^\s*(\{\s*)?["']?semantic_intent["']?[ \t]*:/.test(text.replace(/^\s*(#|---).*$/gm, ""));

/** The value of `semantic_intent`, if the text has one that is a map. */
export function bodyOf(text: string): YamlMap | undefined {
  const parsed = parseYaml(cleanText(text));
  const body = "documents" in parsed ? parsed.documents.find(holdsIntent)?.[ROOT_KEY] : undefined;
  return isMap(body) ? body : undefined;
}

export function readIntent(path: string, content: string): Reading {
  const text = cleanText(content);
  const parsed = parseYaml(text);
  const refusal = (code: string, line: number, message: string): Reading => ({
    problems: [{ path, line, severity: "error", code, message }],
  });
  if ("fault" in parsed) return refusal("invalid_yaml", parsed.fault.line, parsed.fault.message);
  const [document, ...others] = parsed.documents.filter(holdsIntent);
  if (!document) {
    return refusal("not_an_intent", 1, `There is no ${ROOT_KEY} key. Start with \`${ROOT_KEY}:\` and indent the rest.`);
  }

  const lines = new Lines(parsed.source);
  const lineOf = (at: KeyPath) => lines.of([ROOT_KEY, ...at], parsed.events);
  const body = document[ROOT_KEY];
  const errors = structureFaults(body).map(({ at, message }): Problem => ({
    path,
    line: lineOf(at),
    severity: "error",
    code: "invalid_structure",
    message,
  }));
  if (errors.length > 0 || !isMap(body)) return { problems: errors };

  const intent = normaliseIntent(path, body);
  const problems = ownFindings(intent, body, others.length).map(({ at, code, message }): Problem => ({
    path,
    line: lineOf(at),
    severity: "warning",
    code,
    message,
  }));
  // The library's checks most often point at these, and finding them now saves parsing the file again.
  for (const { at } of [...intent.dependencies, ...classUsesOf(intent)].slice(0, MOST_FORESEEN)) lineOf(at);
  return { intent, problems, lines };
}
