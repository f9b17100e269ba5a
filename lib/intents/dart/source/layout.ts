// Breaks lines where `dart format` does, for the constructs that the writers use, so that formatting changes nothing.
import type { Assignment, Code, List } from "./code";
import { commentLines } from "./text";

export const PAGE_WIDTH = 80;

/** Where code goes: the indent of its line, and what stands before and after it. */
interface Place {
  indent: string;
  before: string;
  after: string;
}

const isKind = <Kind extends string>(code: Code, kind: Kind): code is Extract<Code, { kind: Kind }> =>
  typeof code !== "string" && code.kind === kind;
const isNamed = (code: Code): code is Assignment => isKind(code, "assignment") && code.operator === ":";
const isCollection = (code: Code) => isKind(code, "list") && code.style === "collection" && code.items.length > 0;

function descendantsOf(code: Code): Code[] {
  const children = isKind(code, "list") ? code.items : isKind(code, "assignment") ? [code.right] : [];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

function countNamedArguments(code: Code): number {
  if (!isKind(code, "list") || code.style !== "arguments") return 0;
  const isTrivial = (value: Code) => typeof value === "string" && /^(null|true|false|-?[\d.]+)$/.test(value);
  return code.items.filter((item) => isNamed(item) && !isTrivial(item.right)).length;
}

const countNestedArguments = (code: Code) =>
  descendantsOf(code).reduce((sum, inner) => sum + countNamedArguments(inner), 0);

/** Nested collections and nested named arguments are split even where they would fit. */
function isAlwaysSplit(list: List): boolean {
  if (list.style === "collection") return descendantsOf(list).some(isCollection);
  const [own, nested] = [countNamedArguments(list), countNestedArguments(list)];
  return list.style === "tall" || (own > 0 && nested > 0 && own + nested > 2);
}

const isSplitAsArgument = (code: Code) =>
  isKind(code, "list") && code.style === "collection" && code.items.length > 1 && countNestedArguments(code) > 0;

function joinFlat(parts: Code[], separator: string): string | undefined {
  const texts = parts.map(flat);
  return texts.includes(undefined) ? undefined : texts.join(separator);
}

/** The code on one line, unless it must have several. */
function flat(code: Code): string | undefined {
  if (typeof code === "string") return code;
  switch (code.kind) {
    case "list": {
      const items = isAlwaysSplit(code) ? undefined : joinFlat(code.items, ", ");
      return items === undefined ? undefined : code.open + items + code.close;
    }
    case "assignment":
      if (isNamed(code) && isSplitAsArgument(code.right)) return undefined;
      return joinFlat([code.left + code.operator, code.right], " ");
    case "chain":
      return code.parts.join(` ${code.operator} `);
    case "block":
      return code.body.length === 0 ? joinFlat([code.head, "{}"], " ") : undefined;
    case "typed":
      return joinFlat([code.type, code.rest], " ");
    case "ended":
      return joinFlat([code.code, code.end], "");
    case "lines":
      return undefined;
  }
}

const lineAt = ({ indent, before, after }: Place, text: string) => indent + before + text + after;
const overflowOf = (lines: string[]) => lines.reduce((sum, line) => sum + Math.max(0, line.length - PAGE_WIDTH), 0);
const alone = (indent: string, after = ""): Place => ({ indent, before: "", after });

/** Ways to split, best first. Each is worked out only if those before it overflow. */
type Splits = (() => string[] | undefined)[];

/** A function or collection among arguments may open on the call's line and close on its last. */
function hugged(list: List, place: Place): string[] | undefined {
  const functions = list.items.filter((item) => isKind(item, "block") && item.body.length > 0);
  const [only, ...others] = functions.length > 0 ? functions : list.items.filter(isCollection);
  if (list.style !== "arguments" || !only || others.length > 0 || isAlwaysSplit(list)) return undefined;
  const index = list.items.indexOf(only);
  const before = joinFlat([...list.items.slice(0, index), ""], ", ");
  const after = joinFlat(["", ...list.items.slice(index + 1)], ", ");
  if (before === undefined || after === undefined) return undefined;
  return layOut(only, { ...place, before: place.before + list.open + before, after: after + list.close + place.after });
}

function listSplits(list: List, place: Place): Splits {
  if (list.items.length === 0) return [];
  const tall = () => [
    lineAt({ ...place, after: "" }, list.open.trimEnd()),
    ...list.items.flatMap((item) => layOut(item, alone(`${place.indent}  `, ","))),
    lineAt({ ...place, before: "" }, list.close.trimStart()),
  ];
  return [() => hugged(list, place), tall];
}

function assignmentSplits(code: Assignment, place: Place): Splits {
  const left = place.before + code.left + code.operator;
  const right: Code =
    isNamed(code) && isKind(code.right, "list") && isSplitAsArgument(code.right)
      ? { ...code.right, style: "tall" }
      : code.right;
  const below = () => [place.indent + left, ...layOut(right, alone(`${place.indent}    `, place.after))];
  if (!isKind(right, "list")) return [below];
  const beside = () => layOut(right, { ...place, before: `${left} ` });
  const prefersOneLineBelow = code.operator === " =>" && right.style === "arguments" && !place.after.startsWith(",");
  return [() => (prefersOneLineBelow && below().length === 2 ? below() : undefined), beside, below];
}

function splitsOf(code: Exclude<Code, string>, place: Place): Splits {
  const { indent, before, after } = place;
  switch (code.kind) {
    case "list":
      return listSplits(code, place);
    case "assignment":
      return assignmentSplits(code, place);
    case "chain": {
      const last = code.parts.length - 1;
      return [() => code.parts.map((part, index) => indent + part + (index < last ? ` ${code.operator}` : after))];
    }
    case "block":
      if (code.body.length === 0) return [() => layOut(code.head, { ...place, after: ` {}${after}` })];
      return [
        () => [
          ...layOut(code.head, { ...place, after: " {" }),
          ...code.body.flatMap((inner) => layOut(inner, alone(`${indent}  `))),
          `${indent}}${after}`,
        ],
      ];
    case "typed":
      return [
        () => layOut(code.rest, { ...place, before: `${before}${code.type} ` }),
        () => [indent + before + code.type, ...layOut(code.rest, alone(indent + code.indent, after))],
      ];
    case "ended":
      return [() => layOut(code.code, { ...place, after: code.end + after })];
    case "lines": {
      const comment = code.comment ? commentLines(code.comment, PAGE_WIDTH - indent.length) : [];
      const placeOf = (index: number) => alone(indent, index === code.lines.length - 1 ? after : "");
      return [
        () => [...comment, ...code.lines].flatMap((line, index) => layOut(line, placeOf(index - comment.length))),
      ];
    }
  }
}

function layOut(code: Code, place: Place): string[] {
  if (typeof code === "string") return [code === "" ? "" : lineAt(place, code)];
  const text = flat(code);
  let best = text === undefined ? undefined : [lineAt(place, text)];
  for (const split of splitsOf(code, place)) {
    if (best && overflowOf(best) === 0) break;
    const lines = split();
    if (lines && (!best || overflowOf(lines) < overflowOf(best))) best = lines;
  }
  return best ?? [];
}

export const printCode = (code: Code) => layOut(code, alone("")).join("\n");
