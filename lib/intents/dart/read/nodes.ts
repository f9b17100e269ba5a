import type { Node } from "web-tree-sitter";
import { literalValue } from "../source/text";

const MODIFIERS = /^(?:(?:abstract|const|covariant|external|final|late|required|static|var)\b\s*)+/;
const IS_COMMENT = /comment$/;

export const childOf = (node: Node | undefined, type: string | RegExp) =>
  node?.children.find((child) => (typeof type === "string" ? child.type === type : type.test(child.type)));
export const childrenOf = (node: Node | undefined, type: string) =>
  node?.children.filter((each) => each.type === type) ?? [];

/** The source of the nodes, on one line and without comments or annotations. */
function sourceOf(nodes: Node[]): string {
  const parts = nodes.filter((node) => !IS_COMMENT.test(node.type) && !node.type.endsWith("annotation"));
  return parts
    .map((node, index) => (index > 0 && node.startIndex > (parts[index - 1]?.endIndex ?? 0) ? " " : "") + node.text)
    .join("");
}

/** The grammar has no node for a type: it is whatever stands between the modifiers and the name. */
export function typeBefore(parent: Node, end: Node): string {
  return sourceOf(parent.children.filter((child) => child.endIndex <= end.startIndex))
    .replace(/\/\/.*|\/\*[^]*?\*\//g, "")
    .replace(MODIFIERS, "")
    .replace(/\s+/g, " ")
    .replace(/,? ?([>)}\]])/g, "$1")
    .replace(/([<({[]) /g, "$1")
    .replace(/ ?, ?/g, ", ")
    .trim();
}

/** An intent has no type parameters, so each stands for its bound. */
export function erase(type: string, ...owners: Node[]): string {
  const parameters = owners.flatMap((owner) => childrenOf(childOf(owner, "type_parameters"), "type_parameter"));
  const bounds = new Map(
    parameters
      .map(({ text }) => text.split(/\s+extends\s+/))
      .map(([name, bound]) => [name, bound?.replace(/<.*/s, "") ?? "dynamic"]),
  );
  return type.replace(/\w+/g, (name) => bounds.get(name) ?? name).replace(/(?<=dynamic|\?)\?/g, "");
}

export function inferredType(initial = ""): string {
  const value = literalValue(initial);
  if (typeof value === "number") return /^-?(0x.*|[\d_]+)$/.test(initial) ? "int" : "double";
  if (typeof value === "boolean") return "bool";
  if (/^r?['"]/.test(initial)) return "String";
  const [, types, bracket] = /^(?:const )?<(.+?)>([[{])/.exec(initial) ?? [];
  if (types) return `${bracket === "[" ? "List" : types.replace(/<.*>/, "").includes(",") ? "Map" : "Set"}<${types}>`;
  return /^(?:const |new )?([A-Z]\w*(?:<.+?>)?)(?:\.\w+)?\([^()]*\)$/.exec(initial)?.[1] ?? "dynamic";
}

/** The doc comment and the annotations above a member. */
export function preambleOf(node: Node): { comment?: string; annotations: string[] } {
  const before: Node[] = [];
  for (let each = node.previousSibling; each && /comment$|annotation$/.test(each.type); each = each.previousSibling) {
    before.unshift(each);
  }
  const comment = before
    .filter((each) => each.type === "documentation_comment")
    .flatMap((each) => each.text.replace(/\s*\*\/$/, "").split("\n"))
    .map((line) => line.replace(/^\s*(\/\/\/|\/?\*+)|\{@.*?\}/g, "").trim())
    .join("\n")
    .trim()
    .split("\n\n")[0];
  const annotations = before.filter((each) => each.type.endsWith("annotation")).map((each) => each.text);
  return { comment: comment?.replaceAll("\n", " ") || undefined, annotations };
}

/** What follows the `=` among the siblings after `node`, up to the next comma or closing bracket. */
export function initialAfter(node: Node): string | undefined {
  if (node.nextSibling?.type !== "=") return undefined;
  const parts: Node[] = [];
  for (let each = node.nextSibling.nextSibling; each && !/^[,\]}]$/.test(each.type); each = each.nextSibling) {
    parts.push(each);
  }
  return sourceOf(parts);
}
