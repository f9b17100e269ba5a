import { splitCssList } from "../css-text";
import { parseShadow } from "../shadows";
import { type ResolvedToken, nameOf } from "./token";
import { colorOf, pixelsOf, shadowOf, textOf } from "./values";

/** Valid, though a brand has no use for them. */
const PASSED_OVER = /gradient\(|\d(?:%|v[wh]|ch|m?s)|^(?:auto|none|inherit|currentcolor)$/i;

function expectedOf({ type, value }: ResolvedToken): string | undefined {
  const text = textOf(value);
  if (PASSED_OVER.test(text)) return undefined;
  if (/^color\b/.test(type) || (!type && /^#\w+$/.test(text))) return colorOf(value) ? undefined : "a colour";
  if (/^(?:box )?shadow\b/.test(type)) return parseShadow(shadowOf(value)) ? undefined : "a shadow";
  if (!/^(?:dimension|number|spacing|border radius|font sizes?)\b/.test(type)) return undefined;
  const parts = splitCssList(text, " ");
  const isLength =
    pixelsOf(value) !== undefined || (parts.length > 0 && parts.every((part) => pixelsOf(part) !== undefined));
  return isLength ? undefined : "a length";
}

/** Names each token whose value is not of its declared type, since it would otherwise be left out unnoticed. */
export function describeUnreadable(tokens: ResolvedToken[]): string[] {
  return tokens.flatMap((token) => {
    const expected = expectedOf(token);
    if (!expected) return [];
    const value = JSON.stringify(token.value ?? null).slice(0, 60);
    return [`${token.file}: ${nameOf(token)} was skipped, because ${value} is not ${expected}.`];
  });
}
