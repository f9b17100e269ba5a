import { contrastRatio, toneOf } from "@/lib/brand/core";
import type { BrandFontFile, BrandKit } from "@/lib/brand/schemas";
import { type Canvas, hexOfRgb } from "../canvas";
import { openCanvas, openImage, openSvg, toCanvas } from "../codec";
import { WHITE } from "../colors";
import type { Box } from "../geometry";
import { outlineSvgText } from "../text/svg-text";

export interface Logo {
  /** Width over height, without the file's empty margins. */
  aspect: number;
  /** One colour on transparency, so it can be printed in another. */
  isOneColor: boolean;
  /** The share of the logo's outline that shows clearly on a colour, from 0 to 1. */
  visibilityOn(color: string): number;
  render(box: Box): Promise<Buffer>;
}

const WORKING_SIZE = { width: 720, height: 240, fit: "inside" } as const;
const SAMPLE_STEP = 7;
/** Most logos are made for a white page, and are trusted on it even if they are pale. */
const VISIBLE_CONTRAST = { onLight: 1.6, onDark: 2.6 };
const VISIBLE_DIFFERENCE = 0.17;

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
  for (let at = 3; at < tile.data.length; at += 4) tile.data[at] = Math.min(tile.data[at]!, mask.data[at]!);
  return tile;
}

async function cutOut(bytes: Uint8Array): Promise<Canvas> {
  const image = (await openImage(bytes, { autoOrient: true })).resize(1000, 600, { fit: "inside" });
  const whole = await toCanvas(image.toColourspace("srgb").ensureAlpha());
  const corners = [0, whole.data.length - 4].map((at) => whole.data.subarray(at, at + 4));
  if (corners.every((pixel) => pixel.every((level) => level > 240))) liftOffWhite(whole);
  const isTile = corners.every((pixel) => isSolid(pixel, 0));
  const trimmed = isTile
    ? await roundCorners(whole)
    : await toCanvas((await openCanvas(whole, 4)).trim({ background: "#00000000", threshold: 16 }));
  return toCanvas((await openCanvas(trimmed, 4)).resize(WORKING_SIZE));
}

const isSolid = (data: Buffer, at: number) => (data[at + 3] ?? 0) >= 200;

/** The main colours among some pixels, given by their offsets, and the share of those pixels that passes a test. */
function paletteOf(data: Buffer, offsets: number[]) {
  const likeness = (at: number) => ((data[at]! >> 5) << 6) | ((data[at + 1]! >> 5) << 3) | (data[at + 2]! >> 5);
  const colors = Array.from(Map.groupBy(offsets, likeness).values(), (alike) => {
    const at = alike[alike.length >> 1]!;
    return { color: hexOfRgb(data.subarray(at, at + 3)), share: alike.length / offsets.length };
  }).sort((a, b) => b.share - a.share);
  return {
    main: colors[0]?.color,
    shareWhere: (test: (color: string) => boolean) =>
      colors.reduce((sum, { color, share }) => sum + (test(color) ? share : 0), 0),
  };
}

/** The distance between two colours in OKLab, leaving lightness aside. */
function difference(first: string, second: string): number {
  const [a, b] = [toneOf(first), toneOf(second)];
  const turn = Math.cos(((a.hue - b.hue) * Math.PI) / 180);
  return Math.sqrt(Math.abs(a.chroma ** 2 + b.chroma ** 2 - 2 * a.chroma * b.chroma * turn));
}

async function readLogo(bytes: Uint8Array, fontFiles: BrandFontFile[]): Promise<Logo> {
  const pixels = await cutOut(await outlineSvgText(bytes, fontFiles));
  const { data, width, height } = pixels;
  const samples = Array.from(
    { length: Math.ceil((width * height) / SAMPLE_STEP) },
    (_, index) => index * SAMPLE_STEP * 4,
  );
  const solid = samples.filter((at) => isSolid(data, at));
  const { main, shareWhere } = paletteOf(data, solid);
  if (!main) throw new Error("it is blank");
  // Only a logo's rim meets the ground: white letters inside a red disc show on any page.
  const reaches = [-12, 12, -12 * width, 12 * width];
  const rim = paletteOf(
    data,
    solid.filter((at) => reaches.some((reach) => !isSolid(data, at + reach))),
  );
  const coverage = solid.length / samples.length;
  // A bold shape shows by its hue alone, but thin letters need light against dark.
  const shows = (color: string, ground: string) =>
    contrastRatio(color, ground) >= VISIBLE_CONTRAST[contrastRatio(ground, WHITE) < 1.3 ? "onLight" : "onDark"] ||
    (coverage > 0.6 && difference(color, ground) >= VISIBLE_DIFFERENCE);
  return {
    aspect: width / height,
    isOneColor:
      coverage < 0.9 &&
      shareWhere((color) => difference(color, main) < 0.06 && contrastRatio(color, main) < 1.3) > 0.97,
    visibilityOn: (ground) => rim.shareWhere((color) => shows(color, ground)),
    render: async (box) =>
      (await toCanvas((await openCanvas(pixels, 4)).resize(box.width, box.height, { fit: "fill" }))).data,
  };
}

const prepared = new WeakMap<Uint8Array, Promise<Logo>>();

/** The brand's logo, trimmed. It is prepared once for all the ads that share a kit. */
export async function logoOf({ logo, fontFiles }: BrandKit): Promise<{ logo?: Logo; warnings: string[] }> {
  if (!logo) return { warnings: [] };
  const reading = prepared.get(logo.bytes) ?? readLogo(logo.bytes, fontFiles);
  prepared.set(logo.bytes, reading);
  return reading.then(
    (read) => ({ logo: read, warnings: [] }),
    () => ({
      warnings: ["The brand's logo is blank or could not be read, so it is left out. Upload it as SVG or PNG."],
    }),
  );
}
