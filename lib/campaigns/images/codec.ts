import type { Sharp, SharpOptions } from "sharp";
import { AppError, messageOf } from "@/lib/platform/errors";
import type { Placement } from "../platforms";
import type { Canvas } from "./canvas";
import { withFaceNote } from "./face-note";
import type { Box } from "./geometry";

/** An image file at a placement's exact size and under its cap. */
export interface Picture {
  bytes: Uint8Array;
  format: "jpg" | "png";
  mediaType: string;
  width: number;
  height: number;
  warnings: string[];
}

const MAX_MEGAPIXELS = 120;
// Full colour resolution keeps the edges of coloured words clean, so it is given up last.
const ENCODINGS = [
  { quality: 94, chromaSubsampling: "4:4:4", optimiseCoding: false },
  { quality: 90, chromaSubsampling: "4:4:4" },
  { quality: 84, chromaSubsampling: "4:4:4" },
  { quality: 76, chromaSubsampling: "4:4:4", quantisationTable: 3 },
  ...[76, 62, 48, 34, 22, 12, 5, 1].map((quality) => ({ quality, quantisationTable: 3 })),
];
const LOWEST_GOOD_QUALITY = 48;

/** Opens an image with sharp, which loads on first use so that an idle process stays small. */
export async function openImage(bytes: Uint8Array, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  // Every image here is used once, so libvips's cache would only hold memory.
  sharp.cache(false);
  return sharp(bytes, { limitInputPixels: MAX_MEGAPIXELS * 1e6, failOn: "error", ...options });
}

export function openCanvas({ data, width, height }: Canvas, channels: 3 | 4 = 3): Promise<Sharp> {
  return openImage(data, { raw: { width, height, channels } });
}

export async function toCanvas(image: Sharp): Promise<Canvas> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Opens the part of an SVG drawing that lies in `box`. */
export function openSvg(body: string, { x, y, width, height }: Box): Promise<Sharp> {
  const size = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  return openImage(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`));
}

export function unreadableImage(name: string, bytes: Uint8Array, cause: unknown): AppError {
  const detail = messageOf(cause);
  const [reason, suggestion] = /pixel limit/.test(detail)
    ? [`it has more than ${MAX_MEGAPIXELS} megapixels`, "Save a smaller copy, about 3,000 pixels on its long side."]
    : /^ftyp(?:hei|mif)/.test(Buffer.from(bytes.subarray(4, 11)).toString("latin1"))
      ? ["it is a HEIC photo", "Export it as JPEG."]
      : bytes.length === 0 || /unsupported image format/.test(detail)
        ? [
            bytes.length === 0 ? "it is empty" : "it is not an image",
            "Use a JPEG, PNG, WebP, AVIF, GIF, TIFF or SVG file.",
          ]
        : ["it is damaged or cut short", "Save it again, and upload the new copy."];
  return new AppError("INVALID_FILE", `${name} could not be read: ${reason}.`, { suggestions: [suggestion], cause });
}

/** Encodes at the best quality that stays under the placement's file cap. A background notes its `faces`. */
export async function encodeUnderCap(canvas: Canvas, { maxBytes, label }: Placement, faces?: Box[]): Promise<Picture> {
  const cap = `${Math.round(maxBytes / 1000)} KB`;
  for (const encoding of ENCODINGS) {
    const jpeg = await (await openCanvas(canvas)).jpeg(encoding).toBuffer();
    const bytes = faces ? withFaceNote(jpeg, faces) : jpeg;
    if (bytes.length > maxBytes) continue;
    const warnings =
      encoding.quality < LOWEST_GOOD_QUALITY
        ? [`${label} allows ${cap}, so this detailed picture is visibly compressed. A simpler one will look better.`]
        : [];
    return { bytes, format: "jpg", mediaType: "image/jpeg", width: canvas.width, height: canvas.height, warnings };
  }
  throw new AppError("INVALID_FILE", `The picture is too detailed to fit the ${cap} that ${label} allows.`, {
    suggestions: ["Use a simpler picture, or the brand's artwork."],
  });
}
