import { contrastRatio, ensureContrast, hexOf, isDark, type Tone, toneOf } from "@/lib/brand/core";
import type { Brand } from "@/lib/brand/schemas";

/** A little over WCAG's 4.5:1, since JPEG moves colours slightly. */
export const CONTRAST_GOAL = 4.8;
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
  pale: string;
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
const vividness = ({ chroma }: Tone) => Math.min(1, chroma / 0.08);

function ladderOf(primary: string): string[] {
  const tone = toneOf(primary);
  const own = Math.max(0, Math.round(((tone.lightness - DEEPEST) / (PALEST - DEEPEST)) * LAST_RUNG));
  const chroma = Math.max(tone.chroma, 0.12 * vividness(tone));
  return [0.5, 0.9, 1, 0.72, 0.14].map((saturation, rung) => {
    if (rung === own) return primary;
    const isShadow = rung < own;
    const share = isShadow ? (own - rung) / own : (rung - own) / (LAST_RUNG - own);
    const hue = isShadow
      ? turnToward(tone.hue, isYellow(tone) ? 30 : SHADOW_HUE, share * (isYellow(tone) ? 50 : 14))
      : turnToward(tone.hue, LIGHT_HUE, share * 18);
    const lightness = tone.lightness + ((isShadow ? DEEPEST : PALEST) - tone.lightness) * share;
    return hexOf({ lightness, chroma: chroma * saturation, hue });
  });
}

/** A neighbour on the colour wheel, so that a brand with one colour gets no hue that it would not own. */
function neighbourOf(primary: string): string {
  const tone = toneOf(primary);
  if (tone.lightness > 0.76) return vividness(tone) < 0.5 ? hexOf({ ...tone, lightness: 0.45 }) : WHITE;
  return hexOf({ lightness: 0.87, chroma: 0.13 * vividness(tone), hue: turnToward(tone.hue, LIGHT_HUE, 62) });
}

/** Keeps white words where a slightly deeper fill can carry them, as a designer would, and goes dark otherwise. */
export function surfaceOf(color: string, darkInk: string): Surface {
  if (contrastRatio(color, WHITE) >= 3.6)
    return { fill: ensureContrast(color, [WHITE], CONTRAST_GOAL + 0.05), ink: WHITE };
  return { fill: color, ink: ensureContrast(darkInk, [color], CONTRAST_GOAL + 0.4) };
}

export function adColors({ colors }: Brand): AdColors {
  const { primary, secondary, background, text } = colors;
  const ladder = ladderOf(primary);
  const deep = ensureContrast(ladder[0] ?? primary, [WHITE], 14);
  const page = surfaceOf(background, text);
  const standsOut = secondary && toneOf(secondary).chroma > 0.05 && secondary !== primary;
  return {
    primary,
    ladder,
    deep,
    pale: ladder[LAST_RUNG] ?? WHITE,
    accent: standsOut ? secondary : neighbourOf(primary),
    brand: surfaceOf(primary, isDark(text) && isYellow(toneOf(primary)) ? text : deep),
    paper: contrastRatio(text, page.fill) >= 7 ? { ...page, ink: text } : page,
  };
}
