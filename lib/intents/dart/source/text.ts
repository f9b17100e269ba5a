// Controls, half surrogates, and the marks that can make source read differently from how it compiles.
const INVISIBLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const UNESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", v: "\v" };

export function stringLiteral(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text
    .replace(/[\\$]/g, "\\$&")
    .replaceAll(quote, `\\${quote}`)
    .replace(INVISIBLE, (mark) => ESCAPES[mark] ?? `\\u{${mark.charCodeAt(0).toString(16)}}`);
  return quote + escaped + quote;
}

/** The value of a literal string, number or boolean. Any other expression has none. */
export function literalValue(source: string): string | number | boolean | undefined {
  if (source === "true" || source === "false") return source === "true";
  if (/^-?(0x[\da-f_]+|[\d_]*\.?\d[\d_]*(e[+-]?\d+)?)$/i.test(source)) return Number(source.replaceAll("_", ""));
  const raw = /^r(?:'([^']*)'|"([^"]*)")$/.exec(source);
  if (raw) return raw[1] ?? raw[2];
  if (!/^(?:'(?:[^'\\$]|\\.)*'|"(?:[^"\\$]|\\.)*")$/s.test(source)) return undefined;
  return source.slice(1, -1).replace(/\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gis, (...found) => {
    const [, braced, four, two, character] = found;
    return UNESCAPES[character] ?? character ?? String.fromCodePoint(Number.parseInt(braced ?? four ?? two, 16));
  });
}

export const doubleLiteral = (value: number) => String(value).replace(/^-?\d+$/, "$&.0");

export const oneLine = (text: string) => text.replace(INVISIBLE, " ").replace(/\s+/g, " ").trim();

/** A doc comment that keeps the text's lists and paragraphs, and wraps its sentences anew. */
export function commentLines(text: string, width: number): string[] {
  return text
    .trim()
    .replace(/\r\n?/g, "\n")
    .replace(/(?<=[a-z,]) *\n(?=[a-z])/g, " ")
    .split("\n")
    .flatMap((written) => {
      const line = written.replace(INVISIBLE, " ");
      const margin = /^ *(?:[-*] |\d+\. )?/.exec(line)?.[0] ?? "";
      const [first = "", ...words] = line.slice(margin.length).trim().split(/\s+/);
      const wrapped = [`/// ${margin}${first}`];
      for (const word of words) {
        const longer = `${wrapped.at(-1)} ${word}`;
        if (longer.length <= width) wrapped[wrapped.length - 1] = longer;
        else wrapped.push(`/// ${" ".repeat(margin.length)}${word}`);
      }
      return wrapped.map((each) => each.trimEnd());
    });
}

/** Source with its comments as spaces and its strings as quotes, for scans that need no parser. */
export const withoutText = (source: string) =>
  source.replace(
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|('''|""")[^]*?(?:\1|$)|\br'[^'\n]*'|\br"[^"\n]*"|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/g,
    (text) => text.replace(/./g, text.startsWith("/") ? " " : "'"),
  );
