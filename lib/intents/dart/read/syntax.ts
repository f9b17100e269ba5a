import type { Node } from "web-tree-sitter";
import { oneLine } from "../source/text";
import { withSyntaxTree } from "./parser";

export interface SyntaxProblem {
  line: number;
  column: number;
  message: string;
}

const MAX_PROBLEMS = 20;
const MAX_QUOTE_LENGTH = 40;

/** The source as the grammar can read it, with every line and column where it was. */
export function parsable(code: string): string {
  return code.replace(/^\ufeff/, " ").replace(/\r(?!\n)/g, "\n");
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
