import type { Field } from "../intent";
import { snakeCase, wordsOf } from "../names";
import { dartTypeOf } from "../reading/dart-types";

export const FIELD_WORD = "(?:fields?|propert(?:y|ies)|attributes?|param(?:eter)?s?)";
export const unquoted = (text: string) => text.trim().replace(/^[`"'‘“]|[`"'’”]$/g, "");

const OPTIONAL = /\b(?:optional(?:ly)?|nullable)\b,? ?/i;
const TYPE_PHRASES = new Map(
  Object.entries({
    "whole number": "int",
    flag: "bool",
    "date and time": "DateTime",
    "date time": "DateTime",
    color: "Color",
    colour: "Color",
  }),
);

/** The first that matches a name in snake_case gives the type of a field that states none. */
const TYPE_BY_NAME: [RegExp, string][] = [
  [/^(is|has|can|should)_|(^|_)(enabled|disabled|active|visible|done|completed|verified|selected|flag)$/, "bool"],
  [/_at$|(^|_)(date|timestamp|birthday|birthdate|deadline)$|^date_of_/, "DateTime"],
  [/(^|_)(count|age|quantity|index|year)$|^number_of_/, "int"],
  [/(^|_)(price|amount|total|cost|balance|rating|latitude|longitude|weight|width|height|percentage)$/, "double"],
  [/(^|_)(duration|timeout)$/, "Duration"],
  [/(^|_)(tags|ids|names|labels|urls|keywords)$/, "List<String>"],
];

export const nullable = (type: string) => (type.endsWith("?") || type === "dynamic" ? type : `${type}?`);

/** The Dart type in words such as "an optional integer" or "list of strings". */
export function typeFromWords(words: string): string | undefined {
  const text = unquoted(words.trim().replace(/^(?:an?|the|type) /i, ""));
  if (OPTIONAL.test(text)) {
    const inner = typeFromWords(text.replace(OPTIONAL, "").replace(/[, ]+$/, ""));
    return inner && nullable(inner);
  }
  const [, kind, items] = /^(list|array|set) of (.+)$/i.exec(text) ?? [];
  if (kind && items) {
    const item = typeFromWords(items.replace(/s$/, "")) ?? typeFromWords(items);
    return item && `${kind.toLowerCase() === "set" ? "Set" : "List"}<${item}>`;
  }
  return /^enum\b/.test(text) && dartTypeOf(text) ? text : (TYPE_PHRASES.get(text) ?? dartTypeOf(text));
}

/** Splits "a, b and c" at the commas and conjunctions that are outside brackets. */
export function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const token of text.split(/(,? and |,|;|\n|[<>()[\]{}])/)) {
    if (/^[<([{]$/.test(token)) depth++;
    if (/^[>)\]}]$/.test(token)) depth--;
    if (depth <= 0 && /^(,? and |,|;|\n)$/.test(token)) items.push("");
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim().replace(/^(?:[-*•]|and) +/, "")).filter(Boolean);
}

const NOT_IN_A_NAME =
  /^(a|an|the|to|that|which|when|if|for|from|with|without|in|on|into|by|as|or|not|no|it|its|all|every|each|some|more|better|any|so|should|must|and|fields?|property|properties)$/;
const LONGEST_NAME = 4;

function nameFrom(words: string): string | undefined {
  const name = unquoted(
    words.trim().replace(/^(?:(?:an?|the|its|their|his|her|new|required) +)*(?:[\w ]+['’]s? +)?/i, ""),
  );
  if (/^[A-Za-z_]\w*$/.test(name)) {
    if (NOT_IN_A_NAME.test(name)) return undefined;
    return /^[A-Z]+$/.test(name) ? name.toLowerCase() : name.replace(/^[A-Z]/, (first) => first.toLowerCase());
  }
  const parts = wordsOf(name);
  const isName = /^\p{L}[\p{L}\d -]*$/u.test(name) && parts.length <= LONGEST_NAME;
  return isName && !parts.some((part) => NOT_IN_A_NAME.test(part)) ? parts.join(" ") : undefined;
}

const STATED_TYPE = [
  /^(.+?) *\((.+)\)$/,
  /^(.+?) *: *(.+)$/,
  /^(.+?),? (?:(?:of|with) (?:the )?type|typed as|typed|as) (.+)$/i,
];

function splitType(phrase: string): { rest: string; type?: string } {
  for (const pattern of STATED_TYPE) {
    const [, rest, words] = pattern.exec(phrase) ?? [];
    const type = words && typeFromWords(words.replace(/,? *required,? */i, ""));
    if (rest && type) return { rest, type };
  }
  const [, list, items] = /^(list|set) of (\w+)$/i.exec(phrase) ?? [];
  if (list && items) return { rest: items, type: typeFromWords(phrase) ?? "List<String>" };
  // "String email" and "boolean isActive", but not "date of birth" or "text colour".
  const [, first = "", rest] = /^(\S+(?:, \S+>\??)?) (\S+)$/.exec(phrase) ?? [];
  const isType = /^(string|int|integer|double|bool|boolean|num|float|DateTime|Duration)\??$|[<?]/i.test(first);
  const [, name, after = ""] = /^(\w+) (\w+<.+>\??)$/.exec(phrase) ?? /^([a-z]+[A-Z]\w*) (\w+)$/.exec(phrase) ?? [];
  if (name && typeFromWords(after)) return { rest: name, type: typeFromWords(after) };
  return rest && isType ? { rest, type: typeFromWords(first) } : { rest: phrase };
}

/** A field from words such as "an optional age (int)" or "the user's email address". */
export function fieldFrom(phrase: string): (Field & { isTyped: boolean }) | undefined {
  const bare = phrase
    .replace(/ *\(optional\)/i, "")
    .replace(OPTIONAL, "")
    .trim();
  const { rest, type } = splitType(bare.replace(/^(?:(?:an?|the|new|required) +)+/i, ""));
  const name = nameFrom(rest);
  if (!name) return undefined;
  const known = type ?? TYPE_BY_NAME.find(([pattern]) => pattern.test(snakeCase(name)))?.[1] ?? "String";
  return { name, type: OPTIONAL.test(phrase) ? nullable(known) : known, isTyped: type !== undefined };
}
