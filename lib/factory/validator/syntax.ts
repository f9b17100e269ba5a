import { parseSync, rawTransferSupported, type OxcError, type ParseResult } from "oxc-parser";
import type { Finding } from "./finding";

const VOID_ELEMENT = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

const FIX =
  "Regenerate the file. If the fault stays, a name in the document is not being escaped: hide that operation in the overrides.";

const OPTIONS = { sourceType: "module", showSemanticErrors: true } as const;
const LAZY_OPTIONS = { ...OPTIONS, experimentalLazy: true };
/** With fewer, setting lazy parsing up costs more than it saves. */
const OPERATIONS_WORTH_LAZINESS = 30;
let parsesLazily = false;

/** Lazy parsing builds no syntax tree, which halves the time and saves 50 MB. It needs address space that may be refused. */
function errorsIn(path: string, text: string): OxcError[] {
  if (parsesLazily) {
    try {
      const result = parseSync(path, text, LAZY_OPTIONS) as ParseResult & { dispose(): void };
      const isSound = result.errors.length === 0;
      result.dispose();
      if (isSound) return [];
    } catch {
      parsesLazily = false;
    }
  }
  return parseSync(path, text, OPTIONS).errors;
}

/** Reserving the parser's address space sets off a full garbage collection, so it is best done just after reading, when
 * most of the heap is garbage. */
export function prepareParser(operations: number): void {
  parsesLazily = operations >= OPERATIONS_WORTH_LAZINESS && rawTransferSupported();
  if (parsesLazily) errorsIn("empty.ts", "");
}

function checkScript(path: string, text: string): Finding[] {
  return errorsIn(path, text)
    .slice(0, 1)
    .map(({ message, labels }) => {
      const line = text.slice(0, labels[0]?.start ?? 0).split("\n").length;
      return { check: "syntax", subject: `${path}:${line}`, problem: `${message}.`, fix: FIX };
    });
}

function checkHtml(path: string, text: string): Finding[] {
  const open: string[] = [];
  const markup = text.replace(/<!--.*?-->|(?<=<(script|style)\b[^>]*>).*?(?=<\/\1>)/gs, "");
  for (const [, closing, name = "", end] of markup.matchAll(/<(\/?)([a-z][\w-]*)(?:"[^"]*"|'[^']*'|[^'">])*?(\/?)>/g)) {
    if (!closing && !end && !VOID_ELEMENT.test(name)) open.push(name);
    else if (closing && open.pop() !== name)
      return [{ check: "syntax", subject: path, problem: `</${name}> closes no open element.`, fix: FIX }];
  }
  return open.length > 0
    ? [{ check: "syntax", subject: path, problem: `<${open.at(-1)}> is never closed.`, fix: FIX }]
    : [];
}

export function checkSyntax(files: Map<string, string>): Finding[] {
  return [...files].flatMap(([path, text]) =>
    path.endsWith(".html") ? checkHtml(path, text) : /\.[jt]sx?$/.test(path) ? checkScript(path, text) : [],
  );
}
