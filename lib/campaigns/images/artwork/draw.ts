import { contrastRatio, hexOf, isDark, mixColors, toneOf } from "@/lib/brand/core";
import type { Brand, BrandKit } from "@/lib/brand/schemas";
import type { Placement } from "../../platforms";
import { encodeUnderCap, openSvg, type Picture, toCanvas } from "../codec";
import { adColors, CONTRAST_GOAL, surfaceOf } from "../colors";
import { bottomOf, gridOf, rightOf } from "../geometry";
import { MOTIFS } from "./motifs";
import { diceOf, group, type Paints, shape } from "./stage";

export interface ArtworkRequest {
  placement: Placement;
  kit: BrandKit;
  /** One seed gives one style at every size, so a campaign's pictures look like a set. */
  seed: string;
  /** Each slide of a carousel has the same motif on another ground. */
  slide?: number;
}

/** The brand's own colour leads; later slides take its deepest and palest tones. */
function groundsOf(brand: Brand): string[] {
  const { ladder, primary, deep, pale } = adColors(brand);
  const night = contrastRatio(brand.colors.background, "#000000") < 1.5 ? brand.colors.background : deep;
  const isDistinct = (color: string) => contrastRatio(color, primary) > 1.35;
  return [primary, ...[night, pale].map((color) => (isDistinct(color) ? color : ladder[color === pale ? 3 : 1]!))];
}

function paintsOn(base: string, brand: Brand): Paints {
  const { ladder, accent, deep, pale } = adColors(brand);
  const { fill: ground, ink } = surfaceOf(base, deep);
  const tone = toneOf(ground);
  const distanceOf = (color: string) => toneOf(color).lightness - tone.lightness;
  const [nearest] = ladder.toSorted((a, b) => Math.abs(distanceOf(a)) - Math.abs(distanceOf(b)));
  const others = ladder.filter((color) => color !== nearest);
  const [lighter, darker] = [
    others.filter((color) => distanceOf(color) > 0),
    others.filter((color) => distanceOf(color) < 0),
  ];
  // A ramp toward the dark stops short of the deepest tone, which would deaden a light picture.
  const stops = [ground, ...(lighter.length >= 2 ? lighter : darker.toReversed().slice(0, 3))];
  const ramp = (position: number) => {
    const along = position * (stops.length - 1);
    const from = Math.min(stops.length - 2, Math.floor(along));
    return mixColors(stops[from]!, stops[from + 1]!, along - from);
  };
  const toward = mixColors(ground, stops[1]!, 0.26);
  const away = hexOf({ ...tone, lightness: tone.lightness + (isDark(ink) ? 0.04 : -0.045) });
  const whisper = contrastRatio(toward, ink) > CONTRAST_GOAL + 0.6 ? toward : away;
  const spot = contrastRatio(accent, ground) > 1.3 ? accent : isDark(ground) ? pale : others[0]!;
  return { ground, whisper, inks: [...others, spot], accent: spot, deep, pale, ramp };
}

/** Abstract artwork in the brand's colours, quiet where the words will go. */
export async function drawArtwork(request: ArtworkRequest): Promise<Picture & { style: string }> {
  const { placement, kit, seed, slide = 0 } = request;
  const identity = `${seed}:${kit.brand.colors.primary}`;
  const [style, motif] = diceOf(identity).pick(Object.entries(MOTIFS));
  const grounds = groundsOf(kit.brand);
  const paints = paintsOn(grounds[slide % grounds.length]!, kit.brand);

  const { shape: format, canvas, words, unit } = gridOf(placement);
  const isTurned = format !== "stacked";
  const [width, height] = isTurned ? [canvas.height, canvas.width] : [canvas.width, canvas.height];
  const wordsEnd = isTurned ? rightOf(words) + 3 * unit : bottomOf(words) + unit;
  const top = placement.frame === "search" ? height * 0.3 : wordsEnd;
  const drawing = motif({ width, height, top, depth: height - top, paints, dice: diceOf(`${identity}:${slide}`) });
  const svg = group(isTurned ? "matrix(0 1 1 0 0 0)" : "", [
    shape(`M0 0H${width}V${height}H0z`, paints.ground),
    ...drawing,
  ]);

  const pixels = await toCanvas((await openSvg(svg, canvas)).removeAlpha());
  return { ...(await encodeUnderCap(pixels, placement)), style };
}
