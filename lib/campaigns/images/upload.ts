import type { Placement } from "../platforms";
import type { Canvas } from "./canvas";
import { encodeUnderCap, openCanvas, openImage, type Picture, toCanvas, unreadableImage } from "./codec";
import { WHITE } from "./colors";
import { pixelsOf } from "./geometry";
import { findSubject } from "./subject";
import { outlineSvgText } from "./text/svg-text";

/** Beyond this, an enlarged photograph looks soft. */
const MAX_ENLARGEMENT = 1.6;
const LONGEST_SIDE = 12_000;

/** Decodes any image to exactly the placement's size, upright and in sRGB, cropped around its subject. */
export async function coverPlacement(bytes: Uint8Array, { width, height, label }: Placement, name: string) {
  let whole: Canvas;
  let enlargement: number;
  try {
    const image = await openImage(await outlineSvgText(bytes), { autoOrient: true });
    const { autoOrient: size, format } = await image.metadata();
    const scale = Math.max(width / size.width, height / size.height);
    enlargement = format === "svg" ? 1 : scale;
    // A sliver of an image would grow without bound, so it loses its ends first.
    const sideOf = (side: number, least: number) => Math.max(least, Math.min(LONGEST_SIDE, Math.round(side * scale)));
    image.resize(sideOf(size.width, width), sideOf(size.height, height));
    whole = await toCanvas(image.flatten({ background: WHITE }).toColourspace("srgb"));
  } catch (error) {
    throw unreadableImage(name, bytes, error);
  }
  const warnings =
    enlargement > MAX_ENLARGEMENT
      ? [`${name} is enlarged ${enlargement.toFixed(1)} times for ${label} (${width}×${height}), so it may look soft.`]
      : [];
  if (whole.width === width && whole.height === height) return { canvas: whole, warnings };
  const { x: left, y: top } = pixelsOf((await findSubject(whole)).frame({ width, height }), whole);
  return { canvas: await toCanvas((await openCanvas(whole)).extract({ left, top, width, height })), warnings };
}

/** A background for one placement from an upload, a fetched URL or the image service. */
export async function cropUpload(request: {
  placement: Placement;
  bytes: Uint8Array;
  name?: string;
}): Promise<Picture> {
  const { canvas, warnings } = await coverPlacement(request.bytes, request.placement, request.name ?? "The image");
  const picture = await encodeUnderCap(canvas, request.placement);
  return { ...picture, warnings: [...warnings, ...picture.warnings] };
}
