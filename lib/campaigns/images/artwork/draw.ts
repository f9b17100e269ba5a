import type { BrandKit } from "@/lib/brand/schemas";
import type { Placement } from "../../platforms";
import { encodeUnderCap, openSvg, type Picture, toCanvas } from "../codec";
import { bottomOf, gridOf, rightOf } from "../geometry";
import { type Paints, paintsFor } from "./paints";
import { bloom, ribbon, rings } from "./patterns";
import { columns, dunes, orbit } from "./scenes";
import { type Dice, diceOf, group, type Motif, shaded, shape } from "./stage";
import { tiles } from "./tiles";

export interface ArtworkRequest {
  placement: Placement;
  kit: BrandKit;
  /** One seed gives one style at every size, so a campaign's pictures look like a set. */
  seed: string;
  /** Each slide of a carousel has the same motif on another ground. */
  slide?: number;
}

/** A pattern can be turned on its side for a wide picture. A scene has an up and a down. */
const PATTERNS = { tiles, rings, ribbon, bloom };
const SCENES = { orbit, dunes, columns };

function artworkSvg(motif: Motif, isScene: boolean, placement: Placement, paints: Paints, dice: Dice): string {
  const { shape: format, canvas, words, unit } = gridOf(placement);
  const hasWords = placement.frame !== "search";
  const isTurned = format !== "stacked" && hasWords;
  const [width, height] = isTurned ? [canvas.height, canvas.width] : [canvas.width, canvas.height];
  const top = !hasWords ? height * 0.25 : isTurned ? rightOf(words) + 4 * unit : bottomOf(words) + unit;
  const depth = height - top;
  const turn = isTurned ? "matrix(0 1 1 0 0 0)" : "";
  const { ground, exactGround } = paints;
  const foot = (fill: string) => shape(`M0 ${top}H${width}V${height}H0z`, fill);
  const backdrop = group(turn, [
    shape(`M0 0H${width}V${height}H0z`, ground),
    ground === exactGround ? "" : shaded("linear", [ground, exactGround, exactGround], foot),
  ]);
  if (!isTurned || !isScene)
    return backdrop + group(turn, motif({ width, height, top, depth, isBeside: false, paints, dice }));
  const side = Math.min(depth, width * 1.1);
  const beside = { width: side, height: width, top: width * 0.12, depth: width * 0.88, isBeside: true, paints, dice };
  return backdrop + group(`translate(${height - side})`, motif(beside));
}

/** Abstract artwork in the brand's colours, quiet where the words will go. */
export async function drawArtwork(request: ArtworkRequest): Promise<Picture & { style: string }> {
  const { placement, kit, seed, slide = 0 } = request;
  const identity = `${seed}:${kit.brand.colors.primary}`;
  const [style, motif] = diceOf(identity).pick(Object.entries({ ...PATTERNS, ...SCENES }));
  const svg = artworkSvg(
    motif,
    style in SCENES,
    placement,
    paintsFor(kit.brand, slide),
    diceOf(`${identity}:${slide}`),
  );
  const image = await openSvg(svg, gridOf(placement).canvas);
  return { ...(await encodeUnderCap(await toCanvas(image.removeAlpha()), placement, [])), style };
}
