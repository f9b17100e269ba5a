import {
  type Color,
  formatHex,
  interpolateWithPremultipliedAlpha,
  modeA98,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeP3,
  modeProphoto,
  modeRec2020,
  modeRgb,
  modeXyz50,
  modeXyz65,
  parse,
  toGamut,
  useMode as registerMode,
  wcagContrast,
} from "culori/fn";
import { splitCssList } from "./css-text";

const toRgb = registerMode(modeRgb);
const toOklch = registerMode(modeOklch);
const toOklab = registerMode(modeOklab);
for (const mode of [modeA98, modeHsl, modeHwb, modeLab, modeLch, modeLrgb, modeP3, modeProphoto]) registerMode(mode);
for (const mode of [modeRec2020, modeXyz50, modeXyz65]) registerMode(mode);

export const WHITE = "#ffffff";
export const BLACK = "#000000";
/** WCAG 2 level AA for body text. */
export const AA_TEXT = 4.5;
/** WCAG 2 level AA for large text and for the outlines of controls. */
export const AA_GRAPHIC = 3;

const INVISIBLE_ALPHA = 0.02;
const MIX_MODES = {
  srgb: "rgb",
  "srgb-linear": "lrgb",
  hsl: "hsl",
  hwb: "hwb",
  lab: "lab",
  lch: "lch",
  oklch: "oklch",
} as const;

function readMixPart(text: string): { color?: Color; share?: number } {
  const words = splitCssList(text, " ");
  const share = words.find((word) => /^[\d.]+%$/.test(word));
  const color = readColor(words.filter((word) => word !== share).join(" "));
  return { color, share: share === undefined ? undefined : Number.parseFloat(share) / 100 };
}

function readColorMix(args: string[]): Color | undefined {
  const space = /^in\s+([\w-]+)/.exec(args[0] ?? "")?.[1];
  const [first, second] = args.slice(space ? 1 : 0).map(readMixPart);
  if (!first?.color || !second?.color) return undefined;
  const firstShare = first.share ?? 1 - (second.share ?? 0.5);
  const total = firstShare + (second.share ?? 1 - firstShare);
  if (!(total > 0)) return undefined;
  const mode = Object.entries(MIX_MODES).find(([name]) => name === space)?.[1] ?? "oklab";
  const mixed = interpolateWithPremultipliedAlpha([first.color, second.color], mode)(1 - firstShare / total);
  return { ...mixed, alpha: (mixed.alpha ?? 1) * Math.min(total, 1) };
}

function readColor(css: string): Color | undefined {
  const [, name, inner = ""] = /^(color-mix|light-dark)\((.*)\)$/s.exec(css) ?? [];
  if (name === "color-mix") return readColorMix(splitCssList(inner, ","));
  if (name === "light-dark") return readColor(splitCssList(inner, ",")[0] ?? "");
  // culori reads "100" and "bad" as hex digits; without a "#", only six or eight of them are plainly a colour.
  if (/^[0-9a-f]{3,4}$/.test(css)) return undefined;
  try {
    return parse(css);
  } catch {
    // culori throws on some half-written functions, such as "rgb(1,".
    return undefined;
  }
}

export interface Rgba {
  /** Red, green and blue, from 0 to 255. */
  channels: [number, number, number];
  alpha: number;
}

/** Any CSS colour in sRGB, clipped to it as browsers do. */
export function parseRgba(css: string): Rgba | undefined {
  const color = toRgb(readColor(css.trim().toLowerCase()));
  if (!color) return undefined;
  const byte = (value: number) => Math.round(Math.min(1, Math.max(0, value || 0)) * 255);
  return { channels: [byte(color.r), byte(color.g), byte(color.b)], alpha: color.alpha ?? 1 };
}

/**
 * Any CSS colour as lowercase `#rrggbb`; undefined if it is transparent or not a colour.
 * A translucent colour is given as it looks over `backdrop`.
 */
export function parseColor(css: string, backdrop = WHITE): string | undefined {
  const color = parseRgba(css);
  if (!color || color.alpha < INVISIBLE_ALPHA) return undefined;
  const behind = parseRgba(backdrop)?.channels;
  const blend = (index: 0 | 1 | 2) =>
    (color.channels[index] * color.alpha + (behind?.[index] ?? 255) * (1 - color.alpha)) / 255;
  return formatHex({ mode: "rgb", r: blend(0), g: blend(1), b: blend(2) });
}

/** The WCAG 2 contrast of two hex colours, from 1 to 21. */
export function contrastRatio(first: string, second: string): number {
  return wcagContrast(first, second);
}

/** Whether white text reads better on this colour than black. */
export function isDark(hex: string): boolean {
  return contrastRatio(hex, WHITE) >= contrastRatio(hex, BLACK);
}

export interface Tone {
  /** From 0 (black) to 1 (white). */
  lightness: number;
  /** 0 for greys, about 0.3 for the most vivid colours. */
  chroma: number;
  hue: number;
}

/** A hex colour in OKLCH, where equal steps look equal. */
export function toneOf(hex: string): Tone {
  const color = toOklch(hex);
  return { lightness: color?.l ?? 0, chroma: color?.c ?? 0, hue: color?.h ?? 0 };
}

const fitToSrgb = toGamut("rgb", "oklch");

export function hexOf({ lightness, chroma, hue }: Tone): string {
  return formatHex(fitToSrgb({ mode: "oklch", l: Math.min(1, Math.max(0, lightness)), c: chroma, h: hue }));
}

/** `from`, moved `amount` (0 to 1) of the way to `to`. */
export function mixColors(from: string, to: string, amount: number): string {
  const [start, end] = [toOklab(from), toOklab(to)];
  if (!start || !end) return from;
  const between = (key: "l" | "a" | "b") => start[key] + (end[key] - start[key]) * amount;
  return formatHex({ mode: "oklab", l: between("l"), a: between("a"), b: between("b") });
}

/**
 * `color` if it has the contrast on every background, or else the nearest lighter or darker form of it that does.
 * The backgrounds must all suit white text or all suit black.
 */
export function ensureContrast(color: string, backgrounds: [string, ...string[]], minimum = AA_TEXT): string {
  const passes = (hex: string) => backgrounds.every((background) => contrastRatio(hex, background) >= minimum);
  if (passes(color)) return color;
  const tone = toneOf(color);
  const lighten = isDark(backgrounds[0]);
  let [failing, passing, best] = [tone.lightness, lighten ? 1 : 0, lighten ? WHITE : BLACK];
  for (let step = 0; step < 8; step++) {
    const lightness = (failing + passing) / 2;
    const candidate = hexOf({ ...tone, lightness });
    if (passes(candidate)) [passing, best] = [lightness, candidate];
    else failing = lightness;
  }
  return best;
}

/** A text colour that meets WCAG AA on `background`: the first of `preferred` that does, or white, or near-black. */
export function readableOn(background: string, preferred: string[] = []): string {
  return [...preferred, WHITE, "#111111"].find((color) => contrastRatio(color, background) >= AA_TEXT) ?? BLACK;
}
