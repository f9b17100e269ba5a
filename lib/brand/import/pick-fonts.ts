import { firstFamily } from "../clean";
import { valueAt } from "../objects";
import type { PartialBrand } from "../schemas";
import type { ResolvedToken } from "./token";
import { colorOf, pixelsOf, textOf } from "./values";

const FAMILY = /\bfont ?famil|\bfamil(?:y|ies)\b|\btypefaces?\b|\bfont ?(?:stack|face)\b|\bff\b/;
const NOT_A_FAMILY =
  /\b(?:size|weight|style|leading|height|spacing|tracking|feature|variation|smoothing|transform|case|decoration|stretch|color)s?\b/;
const NOT_FOR_PROSE = /\b(?:mono|monospace|code|icons?|emoji|symbols?|cjk)\b/;
const HEADING = [/\b(?:headings?|headlines?|headers?|h1)\b/, /\b(?:display|titles?|h2)\b/, /\bbrand\b/];
const BODY = [/\b(?:body|paragraph)\b/, /\b(?:plain|base|default|text|copy)\b/, /\b(?:sans|primary|ui)\b/];

function isFamilyToken({ type, words, file }: ResolvedToken, all: ResolvedToken[]): boolean {
  const name = words.join(" ");
  if (NOT_A_FAMILY.test(name) || NOT_A_FAMILY.test(type)) return false;
  if (FAMILY.test(type) || FAMILY.test(name) || /\bfonts?\b/.test(name)) return true;
  // Material's Figma kit has bare "Brand" and "Plain" strings, and only the weights beside them show what they are.
  return (
    type === "string" &&
    /^(?:brand|plain)$/.test(name) &&
    all.some((other) => other.file === file && other.words.includes("weight"))
  );
}

function familyOf(token: ResolvedToken, all: ResolvedToken[]): string | undefined {
  const value = valueAt(token.value, "fontFamily") ?? (isFamilyToken(token, all) ? token.value : undefined);
  if (value === undefined || colorOf(value) || pixelsOf(value) !== undefined) return undefined;
  // The `font` shorthand puts the family after the size.
  const family = firstFamily(textOf(value).replace(/^[^,"']*\d(?:px|r?em|%|pt)(?:\s*\/\s*\S+)?\s+/, ""));
  return family && !/^(?:null|none|inherit|initial|unset|normal|bold|italic|true|false)$/i.test(family)
    ? family
    : undefined;
}

/** The families of headings and of body text. A set with one family uses it for both. */
export function pickFonts(tokens: ResolvedToken[]): PartialBrand["fonts"] {
  const fonts = tokens.flatMap((token) => {
    const [family, name] = [familyOf(token, tokens), token.words.join(" ")];
    return family && !NOT_FOR_PROSE.test(name) ? [{ family, name }] : [];
  });
  const named = (patterns: RegExp[], among = fonts) =>
    patterns.flatMap((pattern) => among.filter(({ name }) => pattern.test(name)))[0]?.family;
  const notHeadings = fonts.filter(({ name }) => !HEADING.slice(0, 2).some((pattern) => pattern.test(name)));
  const body = named(BODY, notHeadings) ?? notHeadings[0]?.family;
  return { heading: named(HEADING) ?? body, body };
}
