import { stringify } from "yaml";
import { cleanText } from "@/lib/platform/text";
import { setValue } from "../editing/edit-text";
import { addField, findField } from "../editing/fields";
import { type Field, type IntentType, KIND_BY_TYPE, ROOT_KEY } from "../intent";
import { pascalCase, subjectOf, wordsOf } from "../names";
import { stemOf } from "../paths";
import { bodyOf } from "../reading/read-intent";
import { isMap } from "../reading/values";
import { parseYaml } from "../reading/yaml";
import { FIELD_WORD, fieldFrom, splitList } from "./field-phrases";

/** The word that comes first in the description decides. */
const TYPE_WORDS: [RegExp, IntentType][] = [
  [/\breactive\b/i, "SemanticReactiveCommandIntent"],
  [/\b(commands?|action|use case)\b|[a-z]Command\b/i, "SemanticCommandIntent"],
  [/\b(theme|design tokens?|colou?r palette)\b/i, "SemanticThemeTokensIntent"],
  [/\b(ui|screen|widget|page|view|dialog|button|form|panel|component|display(s|ing)?)\b/i, "SemanticUiIntent"],
  [/\b(api|service|repository|client|endpoints?)\b/i, "SemanticApiIntent"],
  [/^(an? )?(tests?|test suite)\b|\btest intent\b/i, "SemanticTestIntent"],
  [/^(an? )?assets?\b|\basset intent\b/i, "SemanticAssetIntent"],
  [/\b(type|model|entity|data class|record|value object)\b/i, "SemanticTypeIntent"],
];

function typeOf(description: string): IntentType {
  const stated = (Object.keys(KIND_BY_TYPE) as IntentType[]).find((type) =>
    new RegExp(`\\b${type}\\b`).test(description),
  );
  if (!stated && /\b(type|model|entity)\s*$/i.test(headOf(description))) return "SemanticTypeIntent";
  const found = TYPE_WORDS.map(([pattern, type]) => ({ type, at: headOf(description).search(pattern) }));
  const first = found.filter(({ at }) => at !== -1).toSorted((a, b) => a.at - b.at)[0]?.type;
  return (
    stated ??
    first ??
    (/\b(card|tile|banner|menu|bar)\b.* (?:show|render)/i.test(description) ? "SemanticUiIntent" : "SemanticTypeIntent")
  );
}

const LIST_START = new RegExp(
  `\\b${FIELD_WORD}\\b(?: are| is| called| named| for)?:?\\s+(?=\\S)|\\b(?:with|has|have|having|holds?|holding|contains?|containing|takes?|taking|including|consisting of|showing(?= the [^.]+,))\\b:?\\s+|:\\s+`,
  "i",
);

/** The words before any list of fields. */
const headOf = (description: string) => description.split(LIST_START)[0]?.split(/\.\s/)[0] ?? "";

const FILLER = new Set(
  `a an the new simple basic create make define defines add build generate write semantic intent ui type model data entity
  immutable class command reactive tool for to that which of its their our my this is it called named display displays
  displaying show shows showing represent represents representing describe describes describing all each every`.split(
    /\s+/,
  ),
);
const KIND_WORD = /^(api|service|repository|client|screen|page|widget|view|dialog|form|button|card|tests?)$/;
const LONGEST_NAME = 4;

/** A name from the first words that say what the thing is. */
export function nameFromWords(description: string): string {
  const words = wordsOf(
    headOf(description)
      .replace(/\b(that|which) (\w+[^s\s])s(?= (?:an?|the|all) )/i, "$1 $2")
      .replace(/['’]s\b/g, "")
      .normalize("NFKD")
      .replace(/\p{M}/gu, ""),
  );
  const phrases = words
    .join(" ")
    .split(/\b(?:that|which|for|to|in|on|from|by|and|when|so|as|into|used|showing)\b/)
    .map((phrase) => wordsOf(phrase).filter((word) => !FILLER.has(word) && /^[a-z]/.test(word)))
    .filter((phrase) => phrase.length > 0);
  const [first = [], second = []] = phrases;
  // "API for forecasts" is the ForecastsApi.
  const name = KIND_WORD.test(first.join(" ")) ? [...second.slice(0, LONGEST_NAME - 1), ...first] : first;
  return pascalCase(name.slice(0, LONGEST_NAME).join(" "));
}

function nameOf(description: string, type: IntentType, path: string | undefined): string {
  const head = headOf(description);
  const called = /\b(?:called|named) +(?:[`"'“]([\w ]+)[`"'”]|([A-Za-z]\w*(?: [A-Z]\w*)*))/.exec(head);
  const spelled = head.match(/\b[A-Z][a-z\d]+(?:[A-Z][a-z\d]*)+\b/g)?.find((word) => !(word in KIND_BY_TYPE));
  if (called) return pascalCase(called[1] ?? called[2] ?? "");
  // In "A screen that runs LoadAppCommand", the name is another intent's.
  if (spelled && nameFromWords(description).startsWith(subjectOf(spelled).slice(0, 4)) && !path) return spelled;
  const subject = (path && pascalCase(stemOf(path))) || nameFromWords(description) || "Untitled";
  const suffix = type.includes("Command") && !/Command$|Cmd$/.test(subject) ? "Command" : "";
  return `${subjectOf(subject)}${suffix}Intent`;
}

function fieldsOf(description: string): Field[] {
  const sentences = description.split(/\.(?:\s+|$)/).map((sentence) => sentence.slice(0, 2000));
  return sentences.flatMap((sentence) => {
    const start = LIST_START.exec(sentence);
    if (!start) return [];
    const list = sentence.slice(start.index + start[0].length);
    const bare = list.replace(
      new RegExp(
        `^(?:(?:the|these|following|\\w+) ){0,2}${FIELD_WORD}\\b(?: for)?:?\\s+(?!and |of )| ${FIELD_WORD}\\b`,
        "gi",
      ),
      "",
    );
    const fields = splitList(bare).flatMap((phrase) => fieldFrom(phrase) ?? []);
    // "with rounded corners" lists nothing.
    const isList =
      fields.length > 1 || fields[0]?.isTyped || new RegExp(FIELD_WORD, "i").test(sentence) || /^an? /i.test(list);
    return isList ? fields : [];
  });
}

/** Partial YAML may leave out the root key. */
function rooted(partial: string): string {
  const text = cleanText(partial);
  const parsed = parseYaml(text);
  const [document] = "documents" in parsed ? parsed.documents : [];
  if ("fault" in parsed || (isMap(document) && ROOT_KEY in document)) return partial;
  return `${ROOT_KEY}:\n${text
    .replace(/^---.*\n/, "")
    .replace(/^(?=.)/gm, "  ")
    .trimEnd()}\n`.replace(/\n\n$/, "\n");
}

/** Fills in the keys that partial YAML lacks. What it has stays as written; if it is broken, it comes back as it is. */
export function completed(partial: string | undefined, defaults: Record<string, unknown>): string {
  if (!partial?.trim()) return stringify({ [ROOT_KEY]: defaults }, { lineWidth: 0 });
  const text = rooted(partial);
  const body = bodyOf(text);
  if (!body) return /^semantic_intent:\s*(#.*\s*)*$/.test(text) ? completed(undefined, defaults) : text;
  return Object.entries(defaults).reduce(
    (edited, [key, value]) => (body[key] == null ? setValue(edited, [key], value) : edited),
    text,
  );
}

export interface NewIntent {
  description: string;
  path?: string;
  partial?: string;
}

/** A valid intent from a description: its name, its type, and the fields that it lists. */
export function draftIntent({ description, path, partial }: NewIntent): string {
  const type = typeOf(description);
  const text = completed(partial, { version: 1, name: nameOf(description, type, path), type, meaning: description });
  if (!bodyOf(text)) return text;
  return fieldsOf(description).reduce(
    (edited, field) => (findField(edited, field.name) ? edited : addField(edited, field)),
    text,
  );
}
