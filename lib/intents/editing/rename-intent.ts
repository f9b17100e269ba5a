import { isScalar, parseDocument, visit } from "yaml";
import { AppError } from "@/lib/platform/errors";
import { Directory } from "../checks/directory";
import { KIND_BY_TYPE } from "../intent";
import { type Draft, validIntent } from "../library/draft";
import { pascalCase, subjectOf, wordsOf } from "../names";
import { dartTypeOf } from "../reading/dart-types";
import { setValue } from "./edit-text";
import { keyText } from "./source";

const PROSE_KEY = /^(meaning|description|message|text|title|label|tooltip|default|values|options)$/;

/** `isReference` says that the text is a name or a type, where even an everyday word such as `User` is the intent. */
type Replace = (text: string, isReference: boolean) => string;

function replacer(newNames: Map<string, string>): Replace {
  return (text, isReference) =>
    text.replace(/[\w$]+/g, (word) => {
      const newName = newNames.get(word);
      return newName && (isReference || wordsOf(word).length > 1) ? newName : word;
    });
}

function replaceInValues(text: string, replace: Replace): string {
  const stretches: { start: number; end: number; isReference: boolean }[] = [];
  visit(parseDocument(text), {
    Scalar(position, node, ancestors) {
      if (typeof node.value !== "string" || !node.range) return;
      const keys = ancestors.flatMap((each) => ("key" in each && isScalar(each.key) ? [keyText(each)] : []));
      const [, section, ...deeper] = keys;
      const isDependency = section === "dependencies";
      if (position === "key" ? !isDependency : deeper.length === 0 && (section === "name" || section === "type"))
        return;
      const isProse = PROSE_KEY.test(keys.at(-1) ?? "") || (keys.at(-1) === "name" && !isDependency);
      const isReference = !isProse && dartTypeOf(node.value) !== undefined;
      stretches.push({ start: node.range[0], end: node.range[1], isReference });
    },
  });
  return stretches.reduceRight(
    (edited, { start, end, isReference }) =>
      edited.slice(0, start) + replace(edited.slice(start, end), isReference) + edited.slice(end),
    text,
  );
}

/** Renames an intent, and every reference to it in the library's intents. Its file stays where it is. */
export function renameIntent(draft: Draft, path: string, given: string): void {
  const name = /^[A-Za-z]\w*$/.test(given) ? given : pascalCase(given);
  if (!/^\p{L}/u.test(name)) {
    throw new AppError("VALIDATION_ERROR", `"${given}" cannot be the name of an intent.`, {
      suggestions: ["Start it with a letter, such as UserProfileIntent."],
    });
  }
  const old = validIntent(draft, path).name;
  const directory = new Directory(draft);
  const others = directory.intents.filter((intent) => intent.path !== path);
  const rival = others.find((intent) => subjectOf(intent.name) === subjectOf(name));
  if (rival) {
    throw new AppError("CONFLICT", `${rival.path} is already named ${rival.name}.`, {
      suggestions: ["Choose another name."],
    });
  }
  draft.write(path, setValue(draft.textOf(path), ["name"], name));
  if (others.some((intent) => intent.name === old)) {
    draft.notes.push(`Another intent is also named ${old}, so references to that name were left for it.`);
    return;
  }

  const spellings = new Map([
    [`${subjectOf(old)}Intent`, `${subjectOf(name)}Intent`],
    [subjectOf(old), subjectOf(name)],
    [old, name],
  ]);
  const isOurs = (spelling: string) =>
    directory.pathOf(spelling, path) === path && (spelling === old || !(spelling in KIND_BY_TYPE));
  const replace = replacer(new Map([...spellings].filter(([spelling]) => isOurs(spelling))));
  for (const [each, { intent }] of directory.readings) {
    const text = draft.textOf(each);
    if (!text.includes(subjectOf(old))) continue;
    if (intent) draft.write(each, replaceInValues(text, replace));
    else {
      draft.put(each, replace(text, false));
      draft.notes.push(`${each} is not a valid intent, so only its words were searched for ${old}. Look it over.`);
    }
  }
  if (draft.baselines.has(path))
    draft.notes.push("Dart code keeps the old name until it is generated again or edited.");
}
