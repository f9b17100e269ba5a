import { type Box, bottomOf, clamp, pixelsOf, rightOf } from "./geometry";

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

export function blankCanvas({ width, height }: Box, color: string): Canvas {
  return { data: Buffer.alloc(width * height * 3, bytesOf(color)), width, height };
}

/** Copies `rowAt(y)` into each row of a box of whole pixels, smoothing its rounded corners. */
function paintRows(canvas: Canvas, box: Box, cornerRadius: number, rowAt: (y: number) => Buffer): void {
  const radius = Math.floor(Math.min(cornerRadius, box.width / 2, box.height / 2));
  for (let y = 0; y < box.height; y++) {
    const [row, start] = [rowAt(y), ((box.y + y) * canvas.width + box.x) * 3];
    const rise = radius - Math.min(y, box.height - 1 - y) - 0.5;
    const corner = rise > 0 ? radius : 0;
    row.copy(canvas.data, start + corner * 3, corner * 3, (box.width - corner) * 3);
    for (let x = 0; x < corner; x++) {
      const cover = clamp(radius + 0.5 - Math.sqrt((radius - x - 0.5) ** 2 + rise ** 2), 0, 1);
      const mirrored = box.width - 1 - x;
      mixInto(canvas.data, start + x * 3, row, x * 3, cover);
      mixInto(canvas.data, start + mirrored * 3, row, mirrored * 3, cover);
    }
  }
}

export function fillBox(canvas: Canvas, box: Box, radius: number, color: string): void {
  const area = pixelsOf(box, canvas);
  const row = Buffer.alloc(area.width * 3, bytesOf(color));
  paintRows(canvas, area, radius, () => row);
}

/** Fills `box` with the part of `picture` whose top left corner is `from`. */
export function copyBox(canvas: Canvas, box: Box, radius: number, picture: Canvas, from: Pick<Box, "x" | "y">): void {
  const area = pixelsOf(box, canvas);
  const left = clamp(Math.round(from.x), 0, picture.width - area.width);
  const top = clamp(Math.round(from.y), 0, picture.height - area.height);
  paintRows(canvas, area, radius, (y) => picture.data.subarray(((top + y) * picture.width + left) * 3));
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

/** Prints the canvas in two colours: black becomes `shadow`, and white becomes `light`. */
export function duotone({ data }: Canvas, shadow: string, light: string): void {
  const [tones, bright] = [Buffer.alloc(256 * 3, bytesOf(shadow)), bytesOf(light)];
  for (let level = 0; level < 256; level++) mixInto(tones, level * 3, bright, 0, Math.min(1, level / 200));
  for (let at = 0, end = data.length; at < end; at += 3) {
    const tone = ((54 * data[at]! + 183 * data[at + 1]! + 19 * data[at + 2]!) >> 8) * 3;
    data[at] = tones[tone]!;
    data[at + 1] = tones[tone + 1]!;
    data[at + 2] = tones[tone + 2]!;
  }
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
      for (let at = (y * width + box.x) * 3, end = (y * width + rightOf(box)) * 3; at < end; at += 3) {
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
