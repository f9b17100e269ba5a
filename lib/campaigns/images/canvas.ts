import { type Box, bottomOf, clamp, inset, pixelsOf, rightOf } from "./geometry";

/** Rows of 8-bit sRGB pixels: three channels for a canvas, four for a layer. */
export interface Canvas {
  data: Buffer;
  width: number;
  height: number;
}

const LINEAR = Float32Array.from({ length: 256 }, (_, level) =>
  level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

/** The bytes of a `#rrggbb` colour. */
export const bytesOf = (hex: string) => Buffer.from(hex.slice(1), "hex");
export const hexOfRgb = (rgb: Iterable<number>) => `#${Buffer.from(Array.from(rgb, Math.round)).toString("hex")}`;

function luminanceAt(data: Buffer, at: number): number {
  return 0.2126 * LINEAR[data[at]!]! + 0.7152 * LINEAR[data[at + 1]!]! + 0.0722 * LINEAR[data[at + 2]!]!;
}

function mixInto(target: Buffer, at: number, source: Buffer, from: number, alpha: number): void {
  target[at] = target[at]! + (source[from]! - target[at]!) * alpha + 0.5;
  target[at + 1] = target[at + 1]! + (source[from + 1]! - target[at + 1]!) * alpha + 0.5;
  target[at + 2] = target[at + 2]! + (source[from + 2]! - target[at + 2]!) * alpha + 0.5;
}

/** Visits each pixel in the corners of a rounded box, with the share of it that the box covers. */
function eachCornerPixel(canvas: Canvas, box: Box, radius: number, visit: (at: number, cover: number) => void): void {
  for (let down = 0; down < radius; down++) {
    const [top, bottom] = [(box.y + down) * canvas.width, (bottomOf(box) - 1 - down) * canvas.width];
    for (let across = 0; across < radius; across++) {
      const cover = clamp(radius + 0.5 - Math.sqrt((radius - across - 0.5) ** 2 + (radius - down - 0.5) ** 2), 0, 1);
      visit((top + box.x + across) * 3, cover);
      visit((top + rightOf(box) - 1 - across) * 3, cover);
      visit((bottom + box.x + across) * 3, cover);
      visit((bottom + rightOf(box) - 1 - across) * 3, cover);
    }
  }
}

function fillRows({ data, width }: Canvas, box: Box, color: Buffer): void {
  const [first, length] = [(box.y * width + box.x) * 3, box.width * 3];
  if (box.height > 0) data.fill(color, first, first + length);
  for (let row = 1; row < box.height; row++) data.copyWithin(first + row * width * 3, first, first + length);
}

const radiusWithin = (box: Box, radius: number) => Math.floor(Math.min(radius, box.width / 2, box.height / 2));

export function fillBox(canvas: Canvas, box: Box, cornerRadius: number, color: string): void {
  const [area, fill] = [pixelsOf(box, canvas), bytesOf(color)];
  const radius = radiusWithin(area, cornerRadius);
  eachCornerPixel(canvas, area, radius, (at, cover) => mixInto(canvas.data, at, fill, 0, cover));
  fillRows(canvas, inset(area, radius, 0), fill);
  if (radius > 0) fillRows(canvas, inset(area, 0, radius), fill);
}

/** Slides the part of the canvas whose top left corner is `from` into `window`, and paints a page around it. */
export function mountOnPage(canvas: Canvas, window: Box, cornerRadius: number, from: Box, color: string): void {
  const { data, width, height } = canvas;
  const [area, fill] = [pixelsOf(window, canvas), bytesOf(color)];
  const [left, top] = [
    clamp(Math.round(from.x), 0, width - area.width),
    clamp(Math.round(from.y), 0, height - area.height),
  ];
  const source = (top * width + left) * 3;
  data.copyWithin((area.y * width + area.x) * 3, source, source + area.height * width * 3);
  fillRows(canvas, { x: 0, y: 0, width, height: area.y }, fill);
  fillRows(canvas, { x: 0, y: bottomOf(area), width, height: height - bottomOf(area) }, fill);
  fillRows(canvas, { ...area, x: 0, width: area.x }, fill);
  fillRows(canvas, { ...area, x: rightOf(area), width: width - rightOf(area) }, fill);
  eachCornerPixel(canvas, area, radiusWithin(area, cornerRadius), (at, cover) => mixInto(data, at, fill, 0, 1 - cover));
}

/** Lays a layer with transparency over the canvas, at a box of whole pixels. With `color`, only its shape is used. */
export function blendLayer(canvas: Canvas, layer: Buffer, box: Box, color?: string): void {
  const solid = color === undefined ? undefined : bytesOf(color);
  for (let y = 0, from = 0; y < box.height; y++) {
    for (let x = 0, at = ((box.y + y) * canvas.width + box.x) * 3; x < box.width; x++, at += 3, from += 4) {
      const alpha = layer[from + 3]!;
      if (alpha > 0) mixInto(canvas.data, at, solid ?? layer, solid ? 0 : from, alpha / 255);
    }
  }
}

/** Veils the canvas in a colour, as strongly as `alphaAt` says for each row (`y`) or column (`x`). */
export function veil(canvas: Canvas, color: string, axis: "x" | "y", alphaAt: (position: number) => number): void {
  const { data, width, height } = canvas;
  const [red = 0, green = 0, blue = 0] = bytesOf(color);
  const alphas = Int32Array.from({ length: axis === "x" ? width : height }, (_, at) => Math.ceil(alphaAt(at) * 1024));
  const byRow = axis === "y";
  for (let y = 0; y < height; y++) {
    if (byRow && alphas[y] === 0) continue;
    for (let x = 0, at = y * width * 3; x < width; x++, at += 3) {
      const alpha = alphas[byRow ? y : x]!;
      data[at] = data[at]! + (((red - data[at]!) * alpha + 512) >> 10);
      data[at + 1] = data[at + 1]! + (((green - data[at + 1]!) * alpha + 512) >> 10);
      data[at + 2] = data[at + 2]! + (((blue - data[at + 2]!) * alpha + 512) >> 10);
    }
  }
}

/** Of a pixel packed as red, green and blue, from the lowest byte up. */
const greyOf = (pixel: number) => (54 * (pixel & 255) + 183 * ((pixel >> 8) & 255) + 19 * ((pixel >> 16) & 255)) >> 8;

/** Prints the canvas in two colours: black becomes `shadow`, and white becomes `light`. */
export function duotone({ data }: Canvas, shadow: string, light: string): void {
  const [dark, bright] = [bytesOf(shadow), bytesOf(light)];
  const tones = Int32Array.from({ length: 256 }, (_, level) => {
    const tone = Buffer.from(dark);
    mixInto(tone, 0, bright, 0, Math.min(1, level / 200));
    return tone.readUIntLE(0, 3);
  });
  const words = new DataView(data.buffer, data.byteOffset, data.length);
  const whole = data.length - (data.length % 12);
  // Four pixels are three words, which is twice as fast as going byte by byte.
  for (let at = 0; at < whole; at += 12) {
    const a = words.getInt32(at, true);
    const b = words.getInt32(at + 4, true);
    const c = words.getInt32(at + 8, true);
    const second = tones[greyOf((a >>> 24) | (b << 8))]!;
    const third = tones[greyOf((b >>> 16) | (c << 16))]!;
    words.setInt32(at, tones[greyOf(a)]! | (second << 24), true);
    words.setInt32(at + 4, (second >>> 8) | (third << 16), true);
    words.setInt32(at + 8, (third >>> 16) | (tones[greyOf(c >>> 8)]! << 8), true);
  }
  data.fill(dark, whole);
}

/** What lies in some boxes of a canvas. */
export interface Ground {
  darkest: string;
  lightest: string;
  /** The lowest WCAG contrast between `ink` and any one of the pixels. */
  contrastWith(ink: string): number;
}

export function measureGround(canvas: Canvas, boxes: Box[]): Ground {
  const { data, width } = canvas;
  let [low, high, lowAt, highAt] = [Infinity, -Infinity, 0, 0];
  for (const box of boxes.map((each) => pixelsOf(each, canvas))) {
    for (let y = box.y; y < bottomOf(box); y++) {
      const [start, end] = [(y * width + box.x) * 3, (y * width + rightOf(box)) * 3];
      const repeatsLastRow = y > box.y && data.compare(data, start - width * 3, end - width * 3, start, end) === 0;
      for (let at = start; at < end && !repeatsLastRow; at += 3) {
        const luminance = luminanceAt(data, at);
        if (luminance < low) [low, lowAt] = [luminance, at];
        if (luminance > high) [high, highAt] = [luminance, at];
      }
    }
  }
  return {
    darkest: hexOfRgb(data.subarray(lowAt, lowAt + 3)),
    lightest: hexOfRgb(data.subarray(highAt, highAt + 3)),
    contrastWith(ink) {
      if (low > high) return Infinity;
      const own = luminanceAt(bytesOf(ink), 0);
      const nearest = clamp(own, low, high);
      return (Math.max(own, nearest) + 0.05) / (Math.min(own, nearest) + 0.05);
    },
  };
}
