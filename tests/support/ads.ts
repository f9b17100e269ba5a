import * as fc from "fast-check";
import sharp from "sharp";
import { DEFAULT_BRAND } from "@/lib/brand/core";
import type { Brand, BrandKit } from "@/lib/brand/schemas";
import type { Placement } from "@/lib/campaigns/platforms";
import { PLACEMENTS } from "@/lib/campaigns/platforms/placements";

export const ALL_PLACEMENTS: Placement[] = Object.values(PLACEMENTS).flat();

export const anyColor = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);

export function placementOf(id: string): Placement {
  const placement = ALL_PLACEMENTS.find((each) => each.id === id);
  if (!placement) throw new Error(`No placement is named ${id}`);
  return placement;
}

export async function decode(bytes: Uint8Array) {
  const { data, info } = await sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const colorAt = (x: number, y: number) => `#${data.toString("hex", (y * width + x) * 3, (y * width + x + 1) * 3)}`;
  return { data, width, height, colorAt };
}

export function svgFile(width: number, height: number, body: string): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`);
}

/** A brand with a name and a logo of one colour. */
export function testKit(changes: Partial<Brand> = {}): BrandKit {
  const logo = { mediaType: "image/svg+xml", bytes: svgFile(40, 40, `<path d="M20 2 38 38H2z" fill="#4f46e5"/>`) };
  return { brand: { ...DEFAULT_BRAND, name: "Hearth", ...changes }, logo, fontFiles: [] };
}

/** Stands in for a photograph: detail everywhere, from near black to near white, and the same on every run. */
export function texturedPhoto(width: number, height: number): Promise<Buffer> {
  const texture = `<filter id="t" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency=".03" numOctaves="5"/>
    <feColorMatrix values="2.6 .4 0 0 -1  2.2 0 .6 0 -.95  1.8 0 1 0 -1  0 0 0 0 1"/>
  </filter><rect width="360" height="360" filter="url(#t)"/>`;
  return sharp(svgFile(360, 360, texture))
    .removeAlpha()
    .png()
    .toBuffer()
    .then((small) => sharp(small).resize(width, height).jpeg({ quality: 90 }).toBuffer());
}
