import { isCollection, isMap, isPair, isScalar } from "yaml";
import type { KeyPath } from "../intent";
import {
  afterColon,
  blockText,
  type Collection,
  columnOf,
  descend,
  endOf,
  flowText,
  lineEnd,
  lineStart,
  markOf,
  scalarText,
  splice,
  startOf,
  valueOf,
} from "./source";

// Each edit replaces a stretch of the text. Writing the document out again would restyle lines that nobody touched.

const nested = (keys: KeyPath, value: unknown): unknown =>
  keys.reduceRight((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);

function addItem(text: string, parent: Collection, key: string | number, value: unknown): string {
  const end = endOf(text, parent.items.at(-1));
  if (parent.flow) {
    const item = isMap(parent) ? `${flowText(String(key))}: ${flowText(value)}` : flowText(value);
    const at = parent.items.length > 0 ? end : startOf(parent) + 1;
    return splice(text, at, at, parent.items.length > 0 ? `, ${item}` : item);
  }
  const column = columnOf(text, markOf(parent, 0));
  const item = blockText(text, isMap(parent) ? { [key]: value } : [value], column);
  const at = lineEnd(text, end);
  return splice(text, at, at, `\n${" ".repeat(column)}${item}`);
}

function replaceValue(text: string, parent: Collection, index: number, value: unknown): string {
  const item = parent.items[index];
  const old = valueOf(item);
  const end = endOf(text, item);
  const isOneLine = (typeof value !== "object" || value === null) && !String(value).includes("\n");
  const isInline = isScalar(old) && !old.type?.startsWith("BLOCK") && old.range?.[0] !== old.range?.[1];
  if (isInline && isOneLine) return splice(text, startOf(old), end, scalarText(value, old, parent.flow === true));

  const mark = markOf(parent, index);
  const start = isPair(item) ? afterColon(text, item) : parent.flow ? mark : mark + 1;
  if (parent.flow) return splice(text, start, end, `${isPair(item) ? " " : ""}${flowText(value)}`);
  const written = blockText(text, isPair(item) ? { k: value } : [value], columnOf(text, mark)).slice(
    isPair(item) ? 2 : 1,
  );
  // A comment after the old value stays on the first line, where it cannot become part of a block of text.
  const comment = text.slice(end, lineEnd(text, end));
  return splice(
    text,
    start,
    end + comment.length,
    written.replace(/$/m, () => comment),
  );
}

/** Sets the value at the path, making whatever is missing on the way. A list's length as the last key appends. */
export function setInText(text: string, path: KeyPath, value: unknown): string {
  const { parent, index, rest } = descend(text, path);
  const [key = "", ...deeper] = rest;
  if (index !== -1) return replaceValue(text, parent, index, nested(deeper, value));
  const isEmptyValue = parent.items.length === 0 && path.length > rest.length;
  if (isEmptyValue) return setInText(text, path.slice(0, -rest.length), nested(rest, value));
  return addItem(text, parent, key, nested(deeper, value));
}

export function removeInText(text: string, path: KeyPath): string {
  const { parent, index } = descend(text, path);
  const { items } = parent;
  if (items.length === 1) return setInText(text, path.slice(0, -1), isMap(parent) ? {} : []);
  const [mark, end] = [markOf(parent, index), endOf(text, items[index])];
  if (parent.flow && index > 0) return splice(text, endOf(text, items[index - 1]), end, "");
  const start = lineStart(text, mark);
  // The first key of `- name: a` shares its line with the dash, which the next key takes over.
  if (parent.flow || text.slice(start, mark).trim() !== "") return splice(text, mark, markOf(parent, index + 1), "");
  const after = text.slice(lineEnd(text, end));
  if (after === "") return text.slice(0, start).replace(/\r?\n$/, "");
  // Items that stand apart would otherwise leave two blank lines together.
  const standsApart = /\n\r?\n$/.test(text.slice(0, start));
  return text.slice(0, start) + after.replace(standsApart ? /^(\r?\n){1,2}/ : /^\r?\n/, "");
}

export function renameInText(text: string, path: KeyPath, name: string): string {
  const { parent, index } = descend(text, path);
  const item = parent.items[index];
  if (!isPair(item) || isCollection(item.key)) return text;
  return splice(text, startOf(item), endOf(text, item.key), scalarText(name, item.key, parent.flow === true));
}
