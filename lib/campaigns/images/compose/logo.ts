import { contrastRatio } from "@/lib/brand/core";
import type { BrandKit } from "@/lib/brand/schemas";
import { type Canvas, hexOfRgb } from "../canvas";
import { openCanvas, openImage, openSvg, toCanvas } from "../codec";
import type { Box } from "../geometry";

export interface Logo {
  /** Width over height, without the file's empty margins. */
  aspect: number;
  /** One colour on transparency, so it can be printed in another. */
  isOneColor: boolean;
  /** The share of the logo that shows clearly on a colour, from 0 to 1. */
  visibilityOn(color: string): number;
  render(box: Box): Promise<Buffer>;
}

const WORKING_SIZE = { width: 720, height: 240, fit: "inside" } as const;
const VISIBLE_CONTRAST = 1.9;

/** Makes the white page behind a logo transparent, keeping its soft edges. */
function liftOffWhite({ data }: Canvas): void {
  for (let at = 0; at < data.length; at += 4) {
    const darkness = 255 - Math.min(data[at]!, data[at + 1]!, data[at + 2]!);
    data[at + 3] = Math.min(255, Math.max(0, darkness - 12) * 3);
  }
}

async function roundCorners(tile: Canvas): Promise<Canvas> {
  const { width, height } = tile;
  const outline = `<rect width="${width}" height="${height}" rx="${Math.min(width, height) * 0.2}"/>`;
  const mask = await toCanvas(await openSvg(outline, { x: 0, y: 0, width, height }));
  for (let at = 3; at < tile.data.length; at += 4) tile.data[at] = mask.data[at]!;
  return tile;
}

async function cutOut(bytes: Uint8Array): Promise<Canvas> {
  const image = (await openImage(bytes, { autoOrient: true })).resize(1000, 600, { fit: "inside" });
  const whole = await toCanvas(image.toColourspace("srgb").ensureAlpha());
  const corners = [0, whole.data.length - 4].map((at) => whole.data.subarray(at, at + 4));
  if (corners.every((pixel) => pixel.every((level) => level > 240))) liftOffWhite(whole);
  else if (whole.data.every((level, at) => at % 4 < 3 || level > 240)) return roundCorners(whole);
  const trimmed = await toCanvas((await openCanvas(whole, 4)).trim({ background: "#00000000", threshold: 16 }));
  return toCanvas((await openCanvas(trimmed, 4)).resize(WORKING_SIZE));
}

/** The logo's main colours, each with its share of the solid pixels. */
function colorsOf({ data }: Canvas): { color: string; share: number }[] {
  const counts = new Map<number, { color: string; count: number }>();
  let total = 0;
  for (let at = 0; at < data.length; at += 4 * 7) {
    if (data[at + 3]! < 200) continue;
    const key = ((data[at]! >> 5) << 6) | ((data[at + 1]! >> 5) << 3) | (data[at + 2]! >> 5);
    const entry = counts.get(key) ?? { color: hexOfRgb(data.subarray(at, at + 3)), count: 0 };
    counts.set(key, entry);
    entry.count++;
    total++;
  }
  return [...counts.values()]
    .map(({ color, count }) => ({ color, share: count / total }))
    .sort((a, b) => b.share - a.share);
}

async function readLogo(bytes: Uint8Array): Promise<Logo> {
  const pixels = await cutOut(bytes);
  const colors = colorsOf(pixels);
  const [main] = colors;
  if (!main) throw new Error("it is blank");
  const shareWhere = (test: (color: string) => boolean) =>
    colors.reduce((sum, { color, share }) => sum + (test(color) ? share : 0), 0);
  return {
    aspect: pixels.width / pixels.height,
    isOneColor: main.share > 0.6 && shareWhere((color) => contrastRatio(color, main.color) < 1.25) > 0.97,
    visibilityOn: (ground) => shareWhere((color) => contrastRatio(color, ground) >= VISIBLE_CONTRAST),
    render: async ({ width, height }) =>
      (await toCanvas((await openCanvas(pixels, 4)).resize(width, height, { fit: "fill" }))).data,
  };
}

const prepared = new WeakMap<Uint8Array, Promise<Logo>>();

/** The brand's logo, trimmed. It is prepared once for all the ads that share a kit. */
export async function logoOf({ logo }: BrandKit): Promise<{ logo?: Logo; warnings: string[] }> {
  if (!logo) return { warnings: [] };
  const reading = prepared.get(logo.bytes) ?? readLogo(logo.bytes);
  prepared.set(logo.bytes, reading);
  return reading.then(
    (read) => ({ logo: read, warnings: [] }),
    () => ({
      warnings: ["The brand's logo is blank or could not be read, so it is left out. Upload it as SVG or PNG."],
    }),
  );
}
