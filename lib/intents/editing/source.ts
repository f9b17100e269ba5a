import { isCollection, isMap, isNode, isPair, isScalar, parseDocument, stringify, type Pair } from "yaml";
import type { YAMLMap, YAMLSeq } from "yaml";
import type { KeyPath } from "../intent";

export type Collection = YAMLMap | YAMLSeq;

export const parseSource = (text: string) => parseDocument(text, { keepSourceTokens: true }).contents;

export const keyText = (pair: Pair) => String(isScalar(pair.key) ? pair.key.value : pair.key);

export function indexIn(collection: Collection, key: string | number): number {
  if (isMap(collection)) return collection.items.findIndex((pair) => keyText(pair) === String(key));
  return Number(key) in collection.items ? Number(key) : -1;
}

export const valueOf = (item: unknown) => (isPair(item) ? item.value : item);

/** As far along the path as the text goes: the last collection reached, and the keys still left from it. */
export function descend(text: string, path: KeyPath): { parent: Collection; index: number; rest: KeyPath } {
  let parent = parseSource(text) as Collection;
  for (let depth = 0; ; depth++) {
    const index = indexIn(parent, path[depth] ?? "");
    const child = valueOf(parent.items[index]);
    if (depth === path.length - 1 || !isCollection(child)) return { parent, index, rest: path.slice(depth) };
    parent = child;
  }
}

export function startOf(item: unknown): number {
  const node = isPair(item) ? item.key : item;
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Just past the last character that belongs to the item, before any comment or blank line. */
export function endOf(text: string, item: unknown): number {
  if (isPair(item)) return Math.max(endOf(text, item.value), afterColon(text, item));
  if (isCollection(item) && !item.flow) return endOf(text, item.items.at(-1));
  if (!isNode(item) || !item.range) return 0;
  const upToEnd = text.slice(0, item.range[1]);
  // In a `|+` block the blank lines are part of the value.
  const keepsBlankLines = /^[|>]\d?\+/.test(text.slice(item.range[0], item.range[0] + 3));
  return keepsBlankLines ? upToEnd.replace(/\r?\n$/, "").length : upToEnd.trimEnd().length;
}

export function afterColon(text: string, pair: Pair): number {
  const end = endOf(text, pair.key);
  return end + (/^[ \t]*:/.exec(text.slice(end, end + 80))?.[0].length ?? 0);
}

export function lineStart(text: string, offset: number): number {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  return start === 0 && text.startsWith("\uFEFF") ? 1 : start;
}

export function lineEnd(text: string, offset: number): number {
  const length = text.slice(offset).search(/\r?\n/);
  return length === -1 ? text.length : offset + length;
}

/** Where an item of a block collection begins: at its key, or at its dash. */
export function markOf(parent: Collection, index: number): number {
  const token = parent.srcToken?.type === "block-seq" ? parent.srcToken.items[index] : undefined;
  return token?.start.find(({ type }) => type === "seq-item-ind")?.offset ?? startOf(parent.items[index]);
}

export const columnOf = (text: string, offset: number) => offset - lineStart(text, offset);

/** `inserted` has `\n` line ends, and gets those of the text. */
export function splice(text: string, start: number, end: number, inserted: string): string {
  return (
    text.slice(0, start) + (text.includes("\r\n") ? inserted.replaceAll("\n", "\r\n") : inserted) + text.slice(end)
  );
}

const OPTIONS = { lineWidth: 0, aliasDuplicateObjects: false, doubleQuotedAsJSON: true } as const;

/** A block collection whose first line starts where it is put, and whose other lines start at `column`. */
export function blockText(text: string, value: unknown, column: number): string {
  const step = /^( +)[^\s#]/m.exec(text)?.[1]?.length ?? 2;
  // A block that keeps its last blank lines would swallow those that follow it in the file.
  const blockQuote = !/\\n(\\[nt]| )+"|"(\\[nt]| )+\\n|"\\n/.test(JSON.stringify(value));
  return stringify(value, { ...OPTIONS, indent: step, blockQuote })
    .trimEnd()
    .replace(/\n(?=[^\n])/g, `\n${" ".repeat(column)}`);
}

export function flowText(value: unknown): string {
  const isWord = typeof value === "string" && /^\w[\w ./?<>-]*$/.test(value);
  return isWord ? stringify(value, OPTIONS).trimEnd() : JSON.stringify(value);
}

/** A scalar on one line, in the quotes of the one that it replaces. */
export function scalarText(value: unknown, old: unknown, inFlow: boolean): string {
  const style = isScalar(old) && typeof value === "string" && !/\p{Cc}/u.test(value) ? old.type : undefined;
  if (style === "QUOTE_DOUBLE") return JSON.stringify(value);
  if (style === "QUOTE_SINGLE") return `'${String(value).replaceAll("'", "''")}'`;
  return inFlow ? flowText(value) : stringify(value, { ...OPTIONS, blockQuote: false }).trimEnd();
}
