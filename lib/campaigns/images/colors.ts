import { contrastRatio, ensureContrast, hexOf, isDark, mixColors, type Tone, toneOf } from "@/lib/brand/core";
import type { Brand } from "@/lib/brand/schemas";

// Both are over WCAG's 4.5:1, since JPEG moves the colours around letters.
/** What the colours that we choose aim for. */
export const CONTRAST_GOAL = 5.1;
/** The least at which words go on a picture as it is. */
export const CONTRAST_FLOOR = 4.85;
export const WHITE = "#ffffff";

/** A surface, and the colour of words on it. */
export interface Surface {
  fill: string;
  ink: string;
}

export interface AdColors {
  primary: string;
  /** Five tones from deep to pale. One of them is the primary itself. */
  ladder: string[];
  deep: string;
  /** Nearly black, for shading a photograph without discolouring it. */
  shadow: string;
  pale: string;
  /** A bright hue near the primary. It is the accent of a brand with no second colour. */
  neighbour: string;
  accent: string;
  /** The primary, moved only as far as words on it need. */
  brand: Surface;
  /** The brand's own page. */
  paper: Surface;
}

const [DEEPEST, PALEST, LAST_RUNG] = [0.25, 0.955, 4];
// Painters cool their shadows and warm their lights. Tones of one hue look flat, and dark yellow looks like mud.
const [SHADOW_HUE, LIGHT_HUE] = [288, 100];

function turnToward(hue: number, target: number, degrees: number): number {
  const distance = ((target - hue + 540) % 360) - 180;
  return hue + Math.sign(distance) * Math.min(Math.abs(distance), degrees);
}

const isYellow = ({ hue }: Tone) => hue > 60 && hue < 112;
const vividness = ({ chroma }: Tone) => Math.min(1, Math.max(0, chroma - 0.015) / 0.04);

/** The lighter the colour, the farther its shadows must turn to stay clean. */
function shadowHue(tone: Tone, depth: number): number {
  if (isYellow(tone)) return turnToward(tone.hue, 35, 62 * depth ** 0.7);
  return turnToward(tone.hue, SHADOW_HUE, (tone.lightness > 0.8 ? 48 : 14) * depth ** 0.7);
}

function ladderOf(primary: string): string[] {
  const tone = toneOf(primary);
  const own = Math.max(0, Math.round(((tone.lightness - DEEPEST) / (PALEST - DEEPEST)) * LAST_RUNG));
  const chroma = Math.max(tone.chroma, 0.13 * vividness(tone));
  return [0.5, 0.9, 1, 0.72, 0.14].map((saturation, rung) => {
    if (rung === own) return primary;
    const isShadow = rung < own;
    const share = isShadow ? (own - rung) / own : (rung - own) / (LAST_RUNG - own);
    const hue = isShadow ? shadowHue(tone, share) : turnToward(tone.hue, LIGHT_HUE, share * 18);
    const lightness = tone.lightness + ((isShadow ? DEEPEST : PALEST) - tone.lightness) * share;
    return hexOf({ lightness, chroma: chroma * (isShadow && rung > 1 ? 1 : saturation), hue });
  });
}

/** A neighbour on the colour wheel, so that a brand with one colour gets no hue that it would not own. */
function neighbourOf(primary: string): string {
  const tone = toneOf(primary);
  if (tone.lightness > 0.76) return vividness(tone) < 0.5 ? hexOf({ ...tone, lightness: 0.45 }) : WHITE;
  const hue = turnToward(tone.hue, tone.hue > LIGHT_HUE && tone.hue < 280 ? 122 : 88, 62);
  // Yellows and limes turn to khaki unless they are brighter than the other hues.
  const [lightness, chroma] = hue % 360 > 75 && hue % 360 < 140 ? [0.91, 0.17] : [0.87, 0.115];
  return hexOf({ lightness, chroma: chroma * vividness(tone), hue });
}

/** Keeps white words where a slightly deeper fill can carry them, as a designer would, and goes dark otherwise. */
export function surfaceOf(color: string, darkInk: string, goal = CONTRAST_GOAL): Surface {
  if (contrastRatio(color, WHITE) >= 3.25) return { fill: ensureContrast(color, [WHITE], goal), ink: WHITE };
  return { fill: color, ink: ensureContrast(darkInk, [color], goal + 0.4) };
}

export function adColors({ colors }: Brand): AdColors {
  const { primary, secondary, background, text } = colors;
  const ladder = ladderOf(primary);
  // A brand with a dark page has chosen its own darkest colour.
  const deep = contrastRatio(background, WHITE) >= 14 ? background : ensureContrast(ladder[0] ?? primary, [WHITE], 14);
  const neighbour = neighbourOf(primary);
  const page = surfaceOf(background, text);
  const standsOut = secondary && toneOf(secondary).chroma > 0.05 && secondary !== primary;
  return {
    primary,
    ladder,
    deep,
    shadow: mixColors(deep, "#000000", 0.4),
    pale: ladder[LAST_RUNG] ?? WHITE,
    neighbour,
    accent: standsOut ? secondary : neighbour,
    brand: surfaceOf(primary, isDark(text) && isYellow(toneOf(primary)) ? text : deep),
    paper: contrastRatio(text, page.fill) >= 7 ? { ...page, ink: text } : page,
  };
}
