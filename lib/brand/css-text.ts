/** Splits a CSS value at each separator that is outside brackets and quotes. A space stands for any white space. */
export function splitCssList(value: string, separator: "," | " "): string[] {
  const parts: string[] = [];
  let [start, depth, quote] = [0, 0, ""];
  for (let index = 0; index < value.length; index++) {
    const character = value.charAt(index);
    if (character === "\\") index++;
    else if (quote) quote = character === quote ? "" : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === "(") depth++;
    else if (character === ")") depth--;
    else if (depth === 0 && (separator === " " ? /\s/.test(character) : character === separator)) {
      parts.push(value.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, value.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** Any text as a quoted CSS string that cannot end its rule, its comment or a `<style>` element. */
export function cssString(text: string): string {
  return `"${text.replace(/["\\<>*\p{Cc}]/gu, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`;
}

/** The text of a CSS string or identifier, without its quotes and escapes. */
export function unquoteCss(value: string): string {
  const inner = /^(["'])(.*)\1$/s.exec(value)?.[2] ?? value;
  return inner.replace(/\\(?:([0-9a-f]{1,6})\s?|(.))/gis, (_, code: string | undefined, character: string) =>
    code ? String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff)) : character,
  );
}

const GENERIC_FAMILY =
  /^(?:(?:ui-)?(?:serif|sans-serif|monospace)|ui-rounded|system-ui|cursive|fantasy|-apple-system)$/i;

/** A `font-family` value for one of a brand's fonts: the family, safely quoted, and then the system's fallbacks. */
export function fontStack(family: string): string {
  const first = GENERIC_FAMILY.test(family) ? family : cssString(family);
  const isSerif =
    /serif|georgia|times|garamond|playfair|merriweather|baskerville|lora\b/i.test(family) && !/sans/i.test(family);
  const isMono = /\bmono|\bcode\b|courier|consolas|menlo/i.test(family);
  const fallbacks = isMono
    ? ["ui-monospace", "monospace"]
    : isSerif
      ? ["ui-serif", "serif"]
      : ["system-ui", "sans-serif"];
  return [...new Set([first, ...fallbacks])].join(", ");
}
