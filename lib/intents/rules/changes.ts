import { findField } from "../editing/fields";
import type { Intent } from "../intent";
import { snakeCase, subjectOf } from "../names";
import { fileNameOf, folderOf, isYamlPath } from "../paths";
import type { PathEdit } from "../schemas";
import { FIELD_WORD, fieldFrom, nullable, splitList, typeFromWords, unquoted } from "./field-phrases";

/** An intent that the words are about, with its text. */
export interface Subject {
  intent: Intent;
  text: string;
}

type Rule = (clause: string, subjects: Subject[]) => PathEdit[] | undefined;

export const UNDERSTOOD = [
  '"Add a field age of type int"',
  '"Remove the field age"',
  '"Change the type of age to double"',
  '"Rename age to years"',
  '"Rename UserIntent to AccountIntent"',
  '"Move it to lib/accounts/"',
];

const VERBS = "add|remove|delete|drop|rename|retype|change|make|move|set|update";
const NEXT_CLAUSE = new RegExp(`[;\\n]|\\.(?: |$)|(?:,| and| then| also)+ (?=(?:${VERBS}) )`, "i");
const match = (pattern: string, text: string) => new RegExp(`^${pattern}$`, "i").exec(text)?.slice(1) ?? [];
const allOrNone = <T>(items: (T | undefined)[]) =>
  items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;

function subjectNamed(words: string, subjects: Subject[]): Subject | undefined {
  const name = unquoted(words.replace(/^(?:the )?(?:intent |file )?/i, "").replace(/ (?:intent|file)$/i, ""));
  return subjects.find(
    ({ intent }) =>
      snakeCase(subjectOf(intent.name)) === snakeCase(subjectOf(name)) || `/${intent.path}`.endsWith(`/${name}`),
  );
}

const meansAll = (words: string) =>
  /^(?:|it|them|everything|(?:this|these|the|both|all|each|every)(?: of)?(?: the| these)?(?: intents?| files?)?|intents?)$/i.test(
    words,
  );

/** The name in "the email field", and whether the words or the intents say that it is a field. */
function fieldNamed(words: string, subjects: Subject[]): string | undefined {
  const name = unquoted(words.replace(new RegExp(`^(?:the |its )?(?:${FIELD_WORD} )?| ${FIELD_WORD}$`, "gi"), ""));
  const isCalledField = new RegExp(`\\b${FIELD_WORD}\\b`, "i").test(words) && /^[\w.]+$/.test(name);
  return isCalledField || subjects.some(({ text }) => findField(text, name)) ? name : undefined;
}

const PURPOSE =
  "(?:to (?:display|show|store|hold|keep|record|track|capture|contain|represent)|for(?: (?:displaying|showing|storing))?|that (?:displays|shows|stores|holds))";

function addedFields(words: string): PathEdit[] | undefined {
  const [what = words, purpose, about] = match(`(.+?),? (${PURPOSE} (.+))`, words);
  const [before, after = ""] = match(`(.*?) ?\\b${FIELD_WORD}\\b:?(?: (?:called|named))? ?(.*)`, what);
  const lead = (before ?? "").replace(/^(?:(?:an?|the|new|two|three|following|required)(?: |$))+/i, "");
  const leadType = typeFromWords(lead);
  const isOptional = /^(optional|nullable)$/i.test(lead);
  const [ofType = ""] = match("((?:(?:of|with) type |as |\\().+)", after);
  const isUnnamed = ofType !== "" || after === "";
  // In "a date field" the word is the name, and in "a date field for the birthday" it is the type.
  const leadIsName = isUnnamed && lead !== "" && !isOptional && !(leadType && about);
  if (before !== undefined && !leadIsName && lead !== "" && !leadType && !isOptional) return undefined;
  const names = before === undefined ? what : leadIsName ? lead : isUnnamed ? about : after;

  // After one "field", what follows a comma is its type: "a field named tags, a list of strings".
  const isOne = before !== undefined && !/\b(?:fields|properties|attributes|param(?:eter)?s)\b/i.test(what);
  const phrases = splitList(isOne ? (names ?? "").replace(/, (?:which is )?(an? .+)$/, " ($1)") : (names ?? "")).map(
    (phrase) => `${isOptional ? "optional " : ""}${phrase} ${ofType}`,
  );
  const fields = allOrNone(
    phrases.map((phrase) => fieldFrom(phrase.replace(new RegExp(` ${FIELD_WORD}\\b`, "i"), ""))),
  );
  // "Add validation" is no field: without the word, only a stated type makes it one.
  if (before === undefined && !fields?.every(({ isTyped }) => isTyped)) return undefined;
  const description =
    purpose && about && fields?.length === 1 ? about.replace(/^./, (first) => first.toUpperCase()) : undefined;
  return fields?.map(({ name, type }) => ({
    op: "add_field",
    key: name,
    value: (!leadIsName && leadType) || type,
    description,
  }));
}

const add: Rule = (clause) => {
  const [words] = match("(?:add|include) (.+)", clause);
  if (!words) return undefined;
  const parts = splitList(words);
  const isRepeated = parts.length > 1 && parts.every((part) => new RegExp(`\\b${FIELD_WORD}\\b`, "i").test(part));
  return isRepeated ? allOrNone(parts.map(addedFields))?.flat() : addedFields(words);
};

const remove: Rule = (clause, subjects) => {
  const [words = ""] = match("(?:remove|delete|drop) (.+)", clause);
  const names = allOrNone(splitList(words).map((part) => fieldNamed(part, subjects)));
  return names?.map((key) => ({ op: "remove_field", key }));
};

const VAGUE = / (?:and|but|in|with)\b|^(?:something|anything|an?|the|be|match|follow|use) |\bcase$/i;

const rename: Rule = (clause, subjects) => {
  const [old, given] = match("(?:rename|change (?:the|its) name(?: of)?) (?:(.+?) )??(?:to|as|->|→) (.+)", clause);
  const value = unquoted(given ?? "");
  if (!/^[\w./-]+(?: \w+){0,2}$/.test(value) || VAGUE.test(value)) return undefined;
  const words = (old ?? "").replace(/ ?\bfrom\b/i, "").trim();
  const key = fieldNamed(words, subjects);
  const named = subjectNamed(words, subjects);
  if (key && !(named && /^[A-Z]/.test(key))) return [{ op: "rename_field", key, value }];
  const path = named?.intent.path ?? (meansAll(words) && subjects.length === 1 ? subjects[0]?.intent.path : undefined);
  if (!path) return undefined;
  if (!isYamlPath(value)) return /[./]/.test(value) ? undefined : [{ op: "rename_intent", path, value }];
  return [{ op: "move_intent", path, value: value === fileNameOf(value) ? `${folderOf(path)}/${value}` : value }];
};

const retype: Rule = (clause, subjects) => {
  const [words, type] =
    [
      "(?:change|set|update|switch) (?:the )?type of (.+?)(?: from .+)? to (.+)",
      "(?:change|retype|convert|set|update) (.+?)(?:['’]s)?(?: type)?(?: from .+)? (?:to|as|into)(?: be)?(?: of type)? (.+)",
      "make (.+?) ((?:an? |optional|nullable|required|non-null).*|\\S+)",
    ]
      .map((pattern) => match(pattern, clause))
      .find((found) => found.length > 0) ?? [];
  const key = words && fieldNamed(words, subjects);
  if (!key || !type) return undefined;
  if (!/^(?:optional|nullable|required|non-null(?:able)?)$/i.test(type)) {
    const value = typeFromWords(type);
    // "Change title to Welcome" may as well be about its value.
    const isPlainlyType =
      /type\b/i.test(clause) ||
      !/^[`"']?[A-Z][a-z]*[`"']?$/.test(type) ||
      /^(String|Duration|Uri|Color)$/.test(value ?? "");
    return value && isPlainlyType ? [{ op: "retype_field", key, value }] : undefined;
  }
  const edits = subjects.flatMap(({ intent: { path, fields } }): PathEdit[] => {
    const field = fields.find(({ name }) => snakeCase(name) === snakeCase(key));
    const present = field?.options ? `enum(${field.options.join(", ")})` : field?.type;
    const value = present && (/^(optional|nullable)/i.test(type) ? nullable(present) : present.replace(/\?$/, ""));
    return value ? [{ op: "retype_field", path, key, value }] : [];
  });
  return edits.length > 0 ? edits : undefined;
};

const move: Rule = (clause, subjects) => {
  const [words = "", given] = match(
    "move (?:(.+?) )??(?:from \\S+ )?(?:to|into|under) (?:the )?(?:folder |directory )?(\\S+)(?: folder| directory)?",
    clause,
  );
  const path = subjectNamed(words, subjects)?.intent.path;
  return given && (path || (meansAll(words) && (subjects.length === 1 || !/^(it|this)\b/i.test(words))))
    ? [{ op: "move_intent", path, value: unquoted(given) }]
    : undefined;
};

// Rules do these in any case.
const ASIDE =
  /^(?:please|also|then|and) |^[-*•] |,? (?:everywhere|(?:in|across|throughout) the (?:whole )?(?:library|project)|(?:(?:and|with|including) )(?:updat(?:e|ing) )?(?:all|every|its|the)?(?: the| its)? ?references?(?: to it)?|please)$/gi;
const ONLY_ASIDE =
  /^update (?:all|every|its|the)?(?: the| its)? ?(?:references?|imports|dependents)(?: to it)?(?: accordingly)?$/i;

function editsFor(clause: string, subjects: Subject[]): PathEdit[] | undefined {
  const follow = (words: string, among: Subject[]) =>
    [add, remove, rename, retype, move].map((rule) => rule(words, among)).find((edits) => edits !== undefined);
  const [, words, place = ""] = /^(.+) (?:to|from|in|on|across) (.+)$/i.exec(clause) ?? [];
  const named = subjectNamed(place, subjects);
  const placed = words && (named || meansAll(place)) ? follow(words, named ? [named] : subjects) : undefined;
  return placed?.map((edit) => ({ ...edit, path: edit.path ?? named?.intent.path })) ?? follow(clause, subjects);
}

const LONGEST_CLAUSE = 400;

/** The edits that the words ask for, or nothing unless every part of them is understood. */
export function parseChanges(changes: string, subjects: Subject[]): PathEdit[] | undefined {
  const clauses = changes
    .replace(/[^\S\n]+/g, " ")
    .split(NEXT_CLAUSE)
    .map((clause) => clause.trim().replace(ASIDE, ""))
    .filter((clause) => clause !== "" && !ONLY_ASIDE.test(clause));
  return allOrNone(
    clauses.map((clause) => (clause.length > LONGEST_CLAUSE ? undefined : editsFor(clause, subjects))),
  )?.flat();
}
