import { KIND_BY_TYPE, type KeyPath, ROOT_KEY } from "../intent";
import { isMap, type YamlMap } from "./values";

type JsonType = "string" | "number" | "boolean" | "array" | "object" | "null";

const TEXT: JsonType[] = ["string", "number", "boolean"];
const PROSE: JsonType[] = ["string", "array", "object"];
const SECTION: JsonType[] = ["object", "array", "string", "null"];

/** The one table behind both our own check and the published schema, so that the two cannot disagree. */
const KEYS: Record<string, { type: JsonType[]; description: string; examples?: unknown[] }> = {
  name: { type: [...TEXT, "null"], description: "What other intents call it. Without one, the file's name serves." },
  type: {
    type: ["string"],
    description: "The kind of intent, which decides the code that is generated.",
    examples: Object.keys(KIND_BY_TYPE),
  },
  version: { type: ["string", "number", "null"], description: "The author's own version number." },
  meaning: { type: PROSE, description: "What it is for, in prose." },
  description: { type: [...PROSE, "null"], description: "More detail than the meaning gives." },
  semantic_properties: {
    type: SECTION,
    description: "Typed fields, operations, states, layout or prose, in a map or a list, to any depth.",
    examples: [{ email: { type: "String", description: "Where receipts go" }, age: "int?" }],
  },
  semantic_interactions: {
    type: SECTION,
    description: "Events and what they trigger: a list of {event, action or command}, or a map by event.",
    examples: [{ onSave: { meaning: "The user saves", triggers: ["SaveCommand"] } }],
  },
  semantic_validations: { type: SECTION, description: "Rules: sentences, {rule, message} or {Name: sentence}." },
  test_categories: { type: SECTION, description: "A map of lists, or a list of {type, priority, meanings}." },
  output_artifacts: {
    type: SECTION,
    description: "Its files, as paths or {type, path, template}. A bare name is beside the intent.",
    examples: [["user.dart", "test/user_test.dart"]],
  },
  dependencies: { type: SECTION, description: "The intents, Dart classes or packages that it builds on." },
  llm_prompts: { type: SECTION, description: "Guidance for a model, by any key: text or {description, context}." },
};

const CURES: Record<string, string> = {
  type: "Add a line such as `type: SemanticTypeIntent`.",
  meaning: "Add `meaning:` with a sentence on what it is for.",
};

export const KNOWN_KEYS = Object.keys(KEYS);

export const INTENT_JSON_SCHEMA = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "SemanticIntent",
  description: "A Semantic Intent file. Keys that are not listed here are allowed, and kept.",
  type: "object",
  required: [ROOT_KEY],
  properties: {
    [ROOT_KEY]: {
      type: "object",
      required: Object.keys(CURES),
      properties: Object.fromEntries(
        Object.entries(KEYS).map(([key, { type, ...notes }]) => [
          key,
          {
            ...notes,
            anyOf: type.map((each) => ({ type: each, ...(key in CURES && each === "string" && { pattern: "\\S" }) })),
          },
        ]),
      ),
    },
  },
};

function jsonTypeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

const WORDS: Record<string, string> = { object: "a map", array: "a list", string: "text", boolean: "true or false" };
const inWords = (type: string) => WORDS[type] ?? `a ${type}`;

/** Where the value of `semantic_intent` breaks the schema. */
export function structureFaults(body: unknown): { at: KeyPath; message: string }[] {
  if (!isMap(body)) {
    return [{ at: [], message: `${ROOT_KEY} holds no keys. Indent \`type\`, \`meaning\` and the rest under it.` }];
  }
  return KNOWN_KEYS.flatMap((key) => faultAt(body, key) ?? []);
}

function faultAt(body: YamlMap, key: string) {
  const value = body[key];
  const isBlank = value === undefined || value === null || (typeof value === "string" && value.trim() === "");
  if (isBlank) return key in CURES ? { at: [key], message: `The intent has no ${key}. ${CURES[key]}` } : undefined;
  const allowed: string[] = KEYS[key]?.type ?? [];
  if (allowed.includes(jsonTypeOf(value))) return undefined;
  return { at: [key], message: `${key} is ${inWords(jsonTypeOf(value))}. Write it as ${inWords(allowed[0] ?? "")}.` };
}
