import { type DeclaredArtifact, type Intent, type Interaction, type KeyPath, KIND_BY_TYPE } from "../intent";
import { pascalCase } from "../names";
import { artifactTypeOf, resolveArtifact, stemOf } from "../paths";
import { readProperties } from "./properties";
import { isMap, listOf, proseOf, sentencesOf, textOf, type YamlMap } from "./values";

const KINDS = new Map(Object.entries(KIND_BY_TYPE));

function interactionOf(event: string, value: unknown): Interaction {
  if (!isMap(value)) return { event, description: proseOf(value) || undefined, triggers: [] };
  const triggers = [value.triggers, value.command, value.commands, value.action, value.actions].flatMap(sentencesOf);
  return { event, description: textOf(value.meaning ?? value.description), triggers };
}

function interactionsOf(value: unknown): Interaction[] {
  return listOf(value).flatMap((item) => {
    if (!isMap(item)) return sentencesOf(item).map((event) => ({ event, triggers: [] }));
    const event = textOf(item.event ?? item.name ?? item.trigger ?? item.on);
    if (event) return [interactionOf(event, item)];
    return Object.entries(item).map(([key, inner]) => interactionOf(key, inner));
  });
}

function validationsOf(value: unknown): Intent["validations"] {
  return listOf(value).flatMap((item) => {
    if (!isMap(item)) return sentencesOf(item).map((rule) => ({ rule }));
    const rule = textOf(item.rule ?? item.name);
    if (rule) return [{ rule, message: textOf(item.message ?? item.description) }];
    return Object.entries(item).map(([name, prose]) => ({ rule: name, message: proseOf(prose) || undefined }));
  });
}

function testsOf(value: unknown): Intent["tests"] {
  return listOf(value).flatMap((item) => {
    if (!isMap(item)) return sentencesOf(item).map((category) => ({ category, cases: [] }));
    const category = textOf(item.type ?? item.name);
    if (category) return [{ category, cases: sentencesOf(item.meanings ?? item.cases ?? item.tests ?? item.meaning) }];
    return Object.entries(item).map(([key, cases]) => ({ category: key, cases: sentencesOf(cases) }));
  });
}

/** Each string in a list or a map of lists, or under `key` where an item is a map, with where it is written. */
function stringsOf(value: unknown, at: KeyPath, key: string): { text: string; at: KeyPath; label?: string }[] {
  if (typeof value === "string") return value.trim() ? [{ text: value.trim(), at }] : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => stringsOf(item, [...at, index], key));
  if (!isMap(value)) return [];
  if (key in value || "type" in value) {
    return stringsOf(value[key], [...at, key], key).map((found) => ({ ...found, label: textOf(value.type) }));
  }
  return Object.entries(value).flatMap(([name, inner]) => stringsOf(inner, [...at, name], key));
}

/** Paths as written, including those that lead nowhere, which the checks report. */
export const writtenArtifacts = (body: YamlMap) =>
  stringsOf(body.output_artifacts, ["output_artifacts"], "path").filter(({ text }) => /^\S+\.\w+$/.test(text));

function artifactsOf(body: YamlMap, ownerPath: string): DeclaredArtifact[] {
  return writtenArtifacts(body).flatMap(({ text, at, label = "" }) => {
    const path = resolveArtifact(text, ownerPath);
    const labelled = (["mock", "test"] as const).find((type) => label.toLowerCase().includes(type));
    return path ? [{ path, type: labelled ?? artifactTypeOf(path), at }] : [];
  });
}

function promptsOf(value: unknown): Intent["prompts"] {
  const entries = isMap(value) ? Object.entries(value) : listOf(value).map((prompt, index) => [`${index + 1}`, prompt]);
  return Object.fromEntries(entries.map(([key, prompt]) => [key, proseOf(prompt)]));
}

/** `body` is the value of `semantic_intent`. Whatever has an unexpected shape reads as absent. */
export function normaliseIntent(path: string, body: YamlMap): Intent {
  const name = textOf(body.name);
  const type = textOf(body.type) ?? "";
  return {
    path,
    name: name ?? (pascalCase(stemOf(path)) || "Unnamed"),
    hasName: name !== undefined,
    type,
    kind: KINDS.get(type) ?? "generic",
    meaning: proseOf(body.meaning),
    description: proseOf(body.description) || undefined,
    ...readProperties(body.semantic_properties),
    interactions: interactionsOf(body.semantic_interactions),
    validations: validationsOf(body.semantic_validations),
    tests: testsOf(body.test_categories),
    artifacts: artifactsOf(body, path),
    dependencies: stringsOf(body.dependencies, ["dependencies"], "name").map(({ text, at }) => ({ name: text, at })),
    prompts: promptsOf(body.llm_prompts),
  };
}
