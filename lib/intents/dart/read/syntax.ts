import type { Node } from "web-tree-sitter";
import { oneLine, withoutText } from "../source/text";
import { withSyntaxTree } from "./parser";

export interface SyntaxProblem {
  line: number;
  column: number;
  message: string;
}

const MAX_PROBLEMS = 20;
const MAX_QUOTE_LENGTH = 40;

/** Dart that the grammar lacks, and what to read in its place. */
const UNKNOWN_SYNTAX: [RegExp, (found: string) => string][] = [
  // A library with no name.
  [/\blibrary;/g, () => ""],
  // Abstract fields.
  [/(?<=^[ \t]+)abstract (?!class|base|final class|interface|mixin)/gm, () => ""],
  // Labels before loops and blocks.
  [
    /(?<=^[ \t]*)(?!default)[A-Za-z_]\w*:(?=\s*(?:for|while|do)\b|[ \t]*\r?\n\s*(?:\{|(?:if|switch|try)\b))/gm,
    () => "",
  ],
  // An annotation before a record type, which the grammar takes for its arguments.
  [/@\w+(?=\s+\()/g, () => ""],
  // Digit separators: 1_000.
  [/(?<![\w$])\d\w*_\w+/g, (digits) => digits.replaceAll("_", "")],
  // Dot shorthands: .center.
  [
    /\.(?=[A-Za-z_])(?<=(?:[(,:=[{|&]|=>|\?\s|\b(?:case|const|return))\s*\.)(?:new\b)?/g,
    (dot) => (dot === "." ? "" : "make"),
  ],
  // Null-aware elements: [?item].
  [/\?(?=[\w(])(?<=[[{,:]\s*\?)/g, () => ""],
];

/** The source as the grammar can read it, with every line and column where it was. */
export function parsable(code: string): string {
  let source = code.replace(/^\ufeff/, " ").replace(/\r(?!\n)/g, "\n");
  const outline = withoutText(source);
  for (const [pattern, known] of UNKNOWN_SYNTAX) {
    let [patched, end] = ["", 0];
    for (const { 0: found, index } of outline.matchAll(pattern)) {
      patched += source.slice(end, index) + known(found).padEnd(found.length);
      end = index + found.length;
    }
    source = patched + source.slice(end);
  }
  return source;
}

export function problemsIn(root: Node): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node && problems.length < MAX_PROBLEMS; node = waiting.pop()) {
    const inner = node.isError ? [] : node.children.filter((child) => child.hasError || child.isMissing);
    waiting.push(...inner.toReversed());
    if (inner.length > 0 || !(node.hasError || node.isMissing)) continue;
    const quote = oneLine(node.text.slice(0, MAX_QUOTE_LENGTH).split("\n")[0] ?? "");
    problems.push({
      line: node.startPosition.row + 1,
      column: node.startPosition.column + 1,
      message: node.isMissing ? `Expected "${node.type}" here.` : `Dart cannot read what begins with "${quote}".`,
    });
  }
  return problems;
}

/** The syntax errors of a Dart file. Names and types are not checked. */
export const checkDartSyntax = (code: string) => withSyntaxTree(parsable(code), problemsIn);
