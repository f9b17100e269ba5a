import { contrastRatio, ensureContrast, hexOf, isDark, mixColors, toneOf } from "@/lib/brand/core";
import type { Brand } from "@/lib/brand/schemas";
import { type AdColors, adColors, CONTRAST_GOAL, surfaceOf, WHITE } from "../colors";

export interface Paints {
  /** The ground as the brand has it, and as it is behind the words, where it may have to be deeper. */
  exactGround: string;
  ground: string;
  /** So near the ground that words can cross it. */
  whisper: string;
  /** The brand's other tones from deep to pale, and then its accent. */
  inks: string[];
  accent: string;
  deep: string;
  pale: string;
  /** From the ground at 0 to the tone farthest from it at 1. */
  ramp(position: number): string;
}

/** The brand's own colour leads; later slides take its deepest and palest tones. */
function groundsOf({ ladder, primary, deep, pale }: AdColors): string[] {
  const unlessPrimary = (color: string, rung: number) => (contrastRatio(color, primary) > 1.35 ? color : ladder[rung]!);
  return [primary, unlessPrimary(deep, 2), unlessPrimary(pale, 1)];
}

/** The accent if it shows on the ground. On a light ground it is deepened, or else gives way to white. */
function accentOn(ground: string, accent: string): string {
  if (contrastRatio(accent, ground) > 1.4) return accent;
  if (toneOf(ground).lightness < 0.93) return WHITE;
  return ensureContrast(accent, [ground], 1.6);
}

export function paintsFor(brand: Brand, slide: number): Paints {
  const colors = adColors(brand);
  const { ladder, neighbour, deep, pale } = colors;
  const grounds = groundsOf(colors);
  const exactGround = grounds[slide % grounds.length]!;
  // Artwork is compressed once before words go on it, and once after.
  const { fill: ground, ink } = surfaceOf(exactGround, deep, CONTRAST_GOAL + 0.15);
  const tone = toneOf(ground);
  const riseTo = (color: string) => toneOf(color).lightness - tone.lightness;
  const [nearest] = ladder.toSorted((a, b) => Math.abs(riseTo(a)) - Math.abs(riseTo(b)));
  const others = ladder.toSpliced(ladder.indexOf(nearest!), 1);
  const lighter = others.filter((color) => riseTo(color) > 0);
  // A ramp toward the dark stops short of the deepest tone, which would deaden a light picture.
  const darker = others.slice(0, others.length - lighter.length).toReversed();
  const accent = accentOn(ground, colors.accent);
  const brighter = lighter.length >= 2 ? lighter : [mixColors(ground, neighbour, 0.6), pale];
  const stops = [ground, ...(tone.lightness < 0.78 ? brighter : darker.slice(0, 3))];
  const ramp = (position: number) => {
    const along = position * (stops.length - 1);
    const from = Math.min(stops.length - 2, Math.floor(along));
    return mixColors(stops[from]!, stops[from + 1]!, along - from);
  };
  const toward = mixColors(ground, stops[1]!, 0.26);
  const away = hexOf({ ...tone, lightness: tone.lightness + (isDark(ink) ? 0.04 : -0.045) });
  const whisper = contrastRatio(toward, ink) > CONTRAST_GOAL + 0.6 ? toward : away;
  return { exactGround, ground, whisper, inks: [...others, accent], accent, deep, pale, ramp };
}
