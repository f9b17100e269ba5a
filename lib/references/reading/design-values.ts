import { splitCssList, toneOf } from "@/lib/brand/core";

const ICON_FONT =
  /(?<!lex|rub|sil|hel)icons?\b|icon-?font|awesome|glyphs?\b|icomoon|material symbols|fontello|feather|themify|nucleo|emoji|dingbat|^fa[- ]/i;
const NOT_A_FAMILY = /^(?:inherit|initial|unset|revert|normal|bold|none)$|^[\d.]+[a-z%]*$|[(){};]/i;
const PIXELS_PER_UNIT: Record<string, number> = { "": 1, px: 1, pt: 4 / 3, rem: 16, em: 16 };

/** What browsers paint links that nobody styled. */
export const DEFAULT_LINK_COLORS: ReadonlySet<string> = new Set(["#0000ee", "#551a8b", "#9e9eff"]);

/** From 0 for greys, near-blacks, slates and pale tints, to 1 for a colour that could carry a brand. */
export function vividness(hex: string): number {
  const { lightness, chroma, hue } = toneOf(hex);
  const ramp = (value: number, from: number, to: number) => Math.min(1, Math.max(0, (value - from) / (to - from)));
  // Blue-greys and pale tints are the usual neutrals of a design, so they need more chroma to count.
  const isSlate = hue > 225 && hue < 300;
  const isTint = lightness > 0.88;
  const floor = isSlate || isTint ? 0.05 : 0.025;
  return ramp(chroma, floor, floor + 0.04) * ramp(lightness, 0.2, 0.36);
}

export function isIconFont(family: string): boolean {
  return ICON_FONT.test(family);
}

/** The first family of a `font-family` value, as it is declared. */
export function firstFamily(stack: string): string | undefined {
  const families = splitCssList(stack, ",").map((family) => family.replace(/^(["'])(.*)\1$/, "$2").trim());
  const first = families.find((family) => !/emoji/i.test(family));
  return first && !isIconFont(first) && !NOT_A_FAMILY.test(first) ? first : undefined;
}

/** Next.js serves Open Sans as `__Open_Sans_1a2b3c`. */
export function familyName(declared: string): string {
  return /^__(\w+)_[0-9a-f]{6}$/.exec(declared)?.[1]?.replaceAll("_", " ") ?? declared;
}

export function pixelsOf(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const [, amount, unit = ""] = /^(\d*\.?\d+(?:e\+\d+)?)([a-z]*)$/i.exec(String(value).trim()) ?? [];
  const pixels = Number(amount) * (PIXELS_PER_UNIT[unit.toLowerCase()] ?? Number.NaN);
  return Number.isFinite(pixels) ? Math.round(pixels * 100) / 100 : undefined;
}

/** `heading_font`, `headingFont` and "Heading font" all give "heading font". */
export function wordsOf(label: string): string {
  return label
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}
