import { type Intent, type KeyPath, KIND_BY_TYPE } from "../intent";
import { resolveArtifact } from "../paths";
import { dartTypeOf, looksLikeType } from "../reading/dart-types";
import { writtenArtifacts } from "../reading/normalise";
import { describesField, entriesOf } from "../reading/properties";
import { KNOWN_KEYS } from "../reading/structure";
import type { YamlMap } from "../reading/values";
import { nearest } from "./nearest";

export interface Finding {
  at: KeyPath;
  code: string;
  message: string;
}

const TYPES = Object.keys(KIND_BY_TYPE);
const PLAIN_TYPES = ["String", "int", "double", "bool", "DateTime", "Duration"];

function unknownKind({ type }: Intent): Finding[] {
  if (TYPES.includes(type)) return [];
  const meant = nearest(type, TYPES);
  const cure = meant ? `Did you mean ${meant}?` : `Use one of ${TYPES.join(", ")}.`;
  return [{ at: ["type"], code: "unknown_type", message: `${type} is an unknown type of intent. ${cure}` }];
}

function malformedTypes(value: unknown, path: KeyPath): Finding[] {
  return entriesOf(value, path).flatMap(({ name, value: inner, at }) => {
    if (!describesField(inner)) return malformedTypes(inner, at);
    const { type } = inner;
    // Deeper down, a word such as `toggle` is a kind of component and was never meant as a type.
    const isMeant = looksLikeType(type) || path.length === 1;
    if (!isMeant || type === "enum" || dartTypeOf(type)) return [];
    const meant = nearest(type, PLAIN_TYPES);
    const cure = meant ? `Did you mean ${meant}?` : "Write a Dart type, such as String, int? or List<User>.";
    return [{ at: [...at, "type"], code: "unknown_type", message: `${name} has the unknown type "${type}". ${cure}` }];
  });
}

function misspeltKeys(body: YamlMap): Finding[] {
  return Object.keys(body).flatMap((key) => {
    const meant = KNOWN_KEYS.includes(key) || key.length < 7 ? undefined : nearest(key, KNOWN_KEYS);
    if (!meant || meant in body) return [];
    return [{ at: [key], code: "misspelt_key", message: `${key} is kept, but not read. Did you mean ${meant}?` }];
  });
}

function strayArtifacts({ path }: Intent, body: YamlMap): Finding[] {
  return writtenArtifacts(body)
    .filter(({ text }) => !resolveArtifact(text, path))
    .map(({ text, at }) => ({
      at,
      code: "artifact_outside",
      message: `${text} is outside lib/ and test/, so it is never read or written. Give a path inside one of them.`,
    }));
}

/** Warnings that need no other file. */
export function ownFindings(intent: Intent, body: YamlMap, laterIntents: number): Finding[] {
  const message = "The file holds several intents, and only the first is read. Give each a file of its own.";
  return [
    ...unknownKind(intent),
    ...malformedTypes(body.semantic_properties, ["semantic_properties"]),
    ...misspeltKeys(body),
    ...strayArtifacts(intent, body),
    ...(laterIntents > 0 ? [{ at: [], code: "several_intents", message }] : []),
  ];
}
