// There is no Python where the factory runs, so these read as far as tokens, brackets, blocks and indentation.
import type { Finding } from "./finding";

export const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const STRINGS = new RegExp(STRING, "g");
const PYTHON_TEXT = new RegExp(String.raw`(?:\b(?:[bf]r?|r[bf]?))?(?:"""[^]*?"""|${STRING})|#.*`, "g");
const JINJA_TAG = new RegExp(
  String.raw`\{#[^]*?#\}|\{([{%])((?:${STRING}|\{(?:${STRING}|[^"'{}])*\}|[^"'{}])*?)(?:%\}|\}\})`,
  "g",
);
/** With strings emptied: a stray quote or sign, two values side by side, or a comma or `=` with a value missing. */
const MISPLACED = /["'\\`$?]|[^\n -~§]|[\w)\]}§]§|[)\]}§] +§|§[\w(]|[(,[{]\s*,|[^=!<>]=\s*[,)]/;
const CLOSER: Partial<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const BLOCKS = /^(block|call|filter|for|if|macro|with)$/;
const STATEMENTS = /^(elif|else|extends|from|import|include|set)$/;
const VOID_ELEMENT = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const FIX =
  "Regenerate the file. If the fault stays, a name in the document is not being escaped: hide that operation in the overrides.";

type Fault = [problem: string, line: number];

const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;

/** The same code with each string as one sign, so that what the strings say is not taken for code. */
export const withoutStrings = (code: string): string => code.replace(STRINGS, "§");

function expressionFault(code: string): Fault | undefined {
  const open: number[] = [];
  for (let index = 0; index < code.length; index++) {
    const sign = code[index];
    if (sign === "(" || sign === "[" || sign === "{") open.push(index);
    else if ((sign === ")" || sign === "]" || sign === "}") && CLOSER[code[open.pop() ?? -1] ?? ""] !== sign)
      return [`${sign} closes nothing.`, lineAt(code, index)];
  }
  if (open[0] !== undefined) return [`${code[open[0]]} is never closed.`, lineAt(code, open[0])];
  const misplaced = MISPLACED.exec(code);
  return misplaced ? ["A quote, a sign or a value is out of place.", lineAt(code, misplaced.index)] : undefined;
}

function finding(path: string, fault: Fault | undefined): Finding | undefined {
  return fault && { check: "syntax", subject: `${path}:${fault[1]}`, problem: fault[0], fix: FIX };
}

export function checkPython(path: string, text: string): Finding | undefined {
  // A string's line breaks stay, so that a fault after it is given its own line.
  const code = text.replace(PYTHON_TEXT, (token) => (token[0] === "#" ? "" : `§${token.replace(/.+/g, "")}`));
  // A line that opens a block with no deeper line after it, or a deeper line after one that is complete.
  const indentation = /^( *)(?:def|if|\)) .*: *\n(?!(?: *\n)*\1 +\S)|^( *)\S.*[^\s,:([{]\n\2 +\S/m.exec(code);
  const fault = expressionFault(code);
  return finding(
    path,
    fault ?? (indentation ? ["The indentation is wrong.", lineAt(code, indentation.index)] : undefined),
  );
}

function markupFault(markup: string): Fault | undefined {
  const open: [name: string, index: number][] = [];
  const stray = /\{[{%#]/.exec(markup);
  if (stray) return [`${stray[0]} is never closed.`, lineAt(markup, stray.index)];
  for (const tag of markup.matchAll(/<(\/?)([a-z][\w-]*)(?:"[^"]*"|[^">])*?(\/?)>/g)) {
    const [, closing, name = "", end] = tag;
    if (!closing && !end && !VOID_ELEMENT.test(name)) open.push([name, tag.index]);
    else if (closing && open.pop()?.[0] !== name)
      return [`</${name}> closes no open element.`, lineAt(markup, tag.index)];
  }
  return open[0] && [`<${open[0][0]}> is never closed.`, lineAt(markup, open[0][1])];
}

export function checkJinja(path: string, text: string): Finding | undefined {
  const open: [name: string, index: number][] = [];
  let fault: Fault | undefined;

  function statementFault(code: string, index: number): string | undefined {
    const name = /\w+/.exec(code)?.[0] ?? "";
    if (BLOCKS.test(name) || (name === "set" && !code.includes("="))) open.push([name, index]);
    else if (name.startsWith("end")) return open.pop()?.[0] === name.slice(3) ? undefined : `${name} closes nothing.`;
    else if (!STATEMENTS.test(name)) return `Jinja has no tag ${name}.`;
    return undefined;
  }

  const markup = text.replace(JINJA_TAG, (tag: string, kind: string | undefined, source: string, index: number) => {
    if (kind && !fault) {
      const code = withoutStrings(source);
      const problem = expressionFault(code)?.[0] ?? (kind === "%" ? statementFault(code, index) : undefined);
      fault = problem ? [problem, lineAt(text, index)] : undefined;
    }
    return tag.includes("\n") ? tag.replace(/.+/g, "") : "";
  });
  const unclosed = open.at(-1);
  fault ??= markupFault(markup) ?? (unclosed && [`${unclosed[0]} is never ended.`, lineAt(text, unclosed[1])]);
  return finding(path, fault);
}
