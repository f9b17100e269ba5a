import type { PathEdit } from "../schemas";
import { FIELD_WORD, fieldFrom, splitList, typeFromWords } from "./field-phrases";
import { allOrNone, match } from "./matching";

const DESCRIBED =
  /^(.+?)(?:,? (?:with|and) (?:the |a )?description:? ["'“](.+)["'”]|(?::| -) ((?:the|an?|whether|when|how) .+))$/i;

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

/** The edits for words such as "Add a field age of type int". */
export function add(clause: string): PathEdit[] | undefined {
  const [words] = match("(?:add|include) (.+)", clause);
  if (!words) return undefined;
  const [field, description] = DESCRIBED.exec(words)?.slice(1).filter(Boolean) ?? [];
  if (field && description && !typeFromWords(description)) {
    const edits = addedFields(field);
    if (edits?.length === 1) return edits.map((edit) => ({ ...edit, description }));
  }
  const parts = splitList(words);
  const isRepeated = parts.length > 1 && parts.every((part) => new RegExp(`\\b${FIELD_WORD}\\b`, "i").test(part));
  return isRepeated ? allOrNone(parts.map(addedFields))?.flat() : addedFields(words);
}
