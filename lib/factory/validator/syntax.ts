import { parse } from "oxc-parser";
import type { Finding } from "./finding";

const VOID_ELEMENT = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** The protocol's limit on pages in progress at once. */
const CONCURRENCY = 5;

const FIX =
  "Regenerate the file. If the fault stays, a name in the document is not being escaped: hide that operation in the overrides.";

async function checkScript(path: string, text: string): Promise<Finding[]> {
  const { errors } = await parse(path, text, { sourceType: "module", showSemanticErrors: true });
  return errors.slice(0, 1).map(({ message, labels }) => {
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

export async function checkSyntax(files: Map<string, string>): Promise<Finding[]> {
  const pending = files.entries();
  const findings: Finding[] = [];
  async function work(): Promise<void> {
    for (const [path, text] of pending) {
      if (path.endsWith(".html")) findings.push(...checkHtml(path, text));
      else if (/\.[jt]sx?$/.test(path)) findings.push(...(await checkScript(path, text)));
    }
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  return findings.sort((a, b) => (a.subject < b.subject ? -1 : 1));
}
