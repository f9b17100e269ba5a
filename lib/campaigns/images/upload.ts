import type { Placement } from "../platforms";
import type { Canvas } from "./canvas";
import { encodeUnderCap, openCanvas, openImage, type Picture, toCanvas, unreadableImage } from "./codec";
import { WHITE } from "./colors";
import { readFaceNote } from "./face-note";
import { findFaces } from "./faces";
import { type Box, bottomOf, pixelsOf, rightOf, type Size } from "./geometry";
import { findSubject } from "./subject";
import { outlineSvgText } from "./text/svg-text";

interface Background {
  canvas: Canvas;
  faces: Box[];
  warnings: string[];
}

/** Beyond this, an enlarged photograph looks soft. */
const MAX_ENLARGEMENT = 1.6;
const LONGEST_SIDE = 4500;

/** Decodes an image, upright and in sRGB, at the smallest size that covers `target`. */
async function decodeToCover(bytes: Uint8Array, target: Size) {
  const image = await openImage(await outlineSvgText(bytes), { autoOrient: true });
  const { autoOrient: size, format } = await image.metadata();
  const scale = Math.max(target.width / size.width, target.height / size.height);
  // A very long image would grow without bound, so it loses its ends first.
  const sideOf = (side: keyof Size) => Math.max(target[side], Math.min(LONGEST_SIDE, Math.round(size[side] * scale)));
  image.resize(sideOf("width"), sideOf("height")).flatten({ background: WHITE }).toColourspace("srgb");
  return { whole: await toCanvas(image), scale: format === "svg" ? 1 : scale };
}

/** Any image at exactly the placement's size, cropped around its subject. */
export async function coverPlacement(bytes: Uint8Array, placement: Placement, name: string): Promise<Background> {
  const { width, height, label } = placement;
  const { whole, scale } = await decodeToCover(bytes, placement).catch((error: unknown) => {
    throw unreadableImage(name, bytes, error);
  });
  const warnings =
    scale > MAX_ENLARGEMENT
      ? [`${name} is enlarged ${scale.toFixed(1)} times for ${label} (${width}×${height}), so it may look soft.`]
      : [];
  const faces = (scale === 1 ? readFaceNote(bytes) : undefined) ?? (await findFaces(whole));
  if (whole.width === width && whole.height === height) return { canvas: whole, faces, warnings };
  const { x: left, y: top } = pixelsOf(findSubject(whole, faces).frame(placement), whole);
  return {
    canvas: await toCanvas((await openCanvas(whole)).extract({ left, top, width, height })),
    faces: faces
      .map((face) => ({ ...face, x: face.x - left, y: face.y - top }))
      .filter((face) => rightOf(face) > 0 && bottomOf(face) > 0 && face.x < width && face.y < height),
    warnings,
  };
}

/** A background for one placement from an upload, a fetched URL or the image service. */
export async function cropUpload(request: {
  placement: Placement;
  bytes: Uint8Array;
  name?: string;
}): Promise<Picture> {
  const { canvas, faces, warnings } = await coverPlacement(
    request.bytes,
    request.placement,
    request.name ?? "The image",
  );
  const picture = await encodeUnderCap(canvas, request.placement, faces);
  return { ...picture, warnings: [...warnings, ...picture.warnings] };
}
