import { findField } from "../editing/fields";
import type { Intent } from "../intent";
import { snakeCase, subjectOf } from "../names";
import { fileNameOf, folderOf, isYamlPath } from "../paths";
import type { PathEdit } from "../schemas";
import { add } from "./add-fields";
import { FIELD_WORD, nullable, splitList, typeFromWords, unquoted } from "./field-phrases";
import { allOrNone, match } from "./matching";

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
  const name = unquoted(
    words.replace(new RegExp(`^(?:the |its )?(?:\\w+['’]s )?(?:${FIELD_WORD} )?| ${FIELD_WORD}$`, "gi"), ""),
  );
  const isCalledField = new RegExp(`\\b${FIELD_WORD}\\b`, "i").test(words) && /^[\w.]+$/.test(name);
  return isCalledField || subjects.some(({ text }) => findField(text, name)) ? name : undefined;
}

const remove: Rule = (clause, subjects) => {
  const [words = ""] = match("(?:remove|delete|drop) (.+)", clause);
  const names = allOrNone(splitList(words).map((part) => fieldNamed(part, subjects)));
  return names?.map((key) => ({ op: "remove_field", key }));
};

const VAGUE = / (?:and|but|in|with)\b|^(?:something|anything|an?|the|be|match|follow|use) |\bcase$/i;

const rename: Rule = (clause, subjects) => {
  const [old, given] = match(
    "(?:rename|change (?:the|its) name(?: of|(?= to | from ))) (?:(.+?) )??(?:to|as|->|→) (.+)",
    clause,
  );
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
      "(.+?) (?:should|must) (?:now )?be (?:of type |(?=an? |optional|nullable|required))(.+)",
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
const REFERENCES =
  "(?:(?:all|every|its|the|any) )*(?:references?(?: to it)?|imports|dependents|(?:everything|intents) that (?:refers? to|uses?|depends? on) it)(?: accordingly)?";
const ASIDE = new RegExp(
  `^(?:please|also|then|and) |^[-*•] |^update ${REFERENCES}$|,? (?:everywhere|please|(?:in|across|throughout) the (?:whole )?(?:library|project)|(?:and|with|including|(?:and )?updating) ${REFERENCES})$`,
  "gi",
);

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
    .filter((clause) => clause !== "");
  return allOrNone(
    clauses.map((clause) => (clause.length > LONGEST_CLAUSE ? undefined : editsFor(clause, subjects))),
  )?.flat();
}
