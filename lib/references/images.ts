import type { Sharp } from "sharp";
import { vividness } from "./reading/design-values";
import type { Box } from "./schemas";

export interface ImageInfo {
  extension: string;
  mediaType: string;
  width: number;
  height: number;
}

const MAX_PIXELS = 100_000_000;
const EXTENSIONS: Record<string, string> = { png: "png", jpeg: "jpg", webp: "webp", gif: "gif", heif: "avif" };

/** sharp is loaded on first use, since most saves and many captures have no image. */
async function open(bytes: Uint8Array): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: "error" });
}

const hexOf = (channels: Uint8Array) => `#${Buffer.from(channels.subarray(0, 3)).toString("hex")}`;

/** Undefined unless the bytes decode, to their end, as a picture that browsers show and that holds no script. */
export async function inspectImage(bytes: Uint8Array): Promise<ImageInfo | undefined> {
  try {
    const image = await open(bytes);
    const { format, width, height } = await image.metadata();
    const extension = EXTENSIONS[format];
    if (!extension) return undefined;
    await image.resize(8, 8, { fit: "fill", kernel: "linear" }).raw().toBuffer();
    return { extension, mediaType: `image/${extension === "jpg" ? "jpeg" : extension}`, width, height };
  } catch {
    return undefined;
  }
}

/** PNG crops of boxes that lie inside the picture. It is decoded once for them all. */
export async function cropAll(bytes: Uint8Array, boxes: Box[]): Promise<Uint8Array[]> {
  const { default: sharp } = await import("sharp");
  const bottom = Math.max(1, ...boxes.map(({ y, height }) => y + height));
  const image = await open(bytes);
  const used = { left: 0, top: 0, width: (await image.metadata()).width, height: bottom };
  const { data, info } = await image.extract(used).raw().toBuffer({ resolveWithObject: true });
  return Promise.all(
    boxes.map(({ x, y, width, height }) =>
      sharp(data, { raw: info })
        .extract({ left: x, top: y, width, height })
        .resize(640, 640, { fit: "inside", withoutEnlargement: true })
        .png()
        .toBuffer(),
    ),
  );
}

export async function colorAt(bytes: Uint8Array, x: number, y: number): Promise<string> {
  const pixel = (await open(bytes)).extract({ left: x, top: y, width: 1, height: 1 });
  return hexOf(await pixel.flatten({ background: "#ffffff" }).toColourspace("srgb").raw().toBuffer());
}

/** The one flat colour that a logo is mostly drawn in, apart from black, white and greys. */
export async function mainColorOf(bytes: Uint8Array): Promise<string | undefined> {
  const small = (await open(bytes)).resize(64, 64, { fit: "inside", kernel: "nearest" });
  const pixels = await small
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer()
    .catch(() => Buffer.alloc(0));
  const inked: string[] = [];
  for (let offset = 0; offset < pixels.length; offset += 4) {
    if (pixels[offset + 3] === 255) inked.push(hexOf(pixels.subarray(offset)));
  }
  const uses = [...Map.groupBy(inked, (hex) => hex)].sort((first, second) => second[1].length - first[1].length);
  return uses.find(([hex, { length }]) => length > 0.08 * inked.length && vividness(hex) > 0.5)?.[0];
}
