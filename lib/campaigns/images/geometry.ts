import type { Placement } from "../platforms";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** The measures that artwork and layouts share, so that artwork leaves room where the words will go. */
export interface Grid {
  /** Words go above the picture when `stacked`, beside it when `wide`, and in one row in a `strip`. */
  shape: "stacked" | "wide" | "strip";
  canvas: Box;
  /** About a hundredth of the picture's width. Type and gaps are multiples of it. */
  unit: number;
  margin: number;
  /** Inside both the margins and the safe zone. */
  content: Box;
  /** The part of `content` that artwork keeps quiet. */
  words: Box;
}

/** Banners are shown pixel for pixel, so their type cannot shrink with them. */
const SMALLEST_UNIT = 3.3;
/** The height that a signature, a headline and a button need, one above another. */
const LOWEST_COLUMN = 200;

export const rightOf = (box: Box) => box.x + box.width;
export const bottomOf = (box: Box) => box.y + box.height;
export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function inset(box: Box, across: number, down = across): Box {
  return { x: box.x + across, y: box.y + down, width: box.width - 2 * across, height: box.height - 2 * down };
}

export function union(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return { x, y, width: Math.max(...boxes.map(rightOf)) - x, height: Math.max(...boxes.map(bottomOf)) - y };
}

/** The whole pixels that `box` touches, within a picture of the given size. */
export function pixelsOf(box: Box, { width, height }: Size): Box {
  const [x, y] = [clamp(Math.floor(box.x), 0, width), clamp(Math.floor(box.y), 0, height)];
  const [right, bottom] = [clamp(Math.ceil(rightOf(box)), x, width), clamp(Math.ceil(bottomOf(box)), y, height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** Platforms mirror their buttons for right-to-left readers, so such text keeps clear of both sides. */
export function gridOf({ width, height, safeZone }: Placement, rightToLeft = false): Grid {
  const shape = width / height >= 3 && height < LOWEST_COLUMN ? "strip" : width / height >= 1.3 ? "wide" : "stacked";
  const unit = Math.max(SMALLEST_UNIT, Math.min(width, Math.sqrt(width * height)) / 100);
  const margin = Math.round({ stacked: Math.max(14, width * 0.07), wide: height * 0.09, strip: height * 0.14 }[shape]);
  const clear = (covered: number) => Math.round(Math.max(margin, covered && covered + 2 * unit));
  const [x, y] = [clear(Math.max(safeZone.left, rightToLeft ? safeZone.right : 0)), clear(safeZone.top)];
  const content = { x, y, width: width - x - clear(safeZone.right), height: height - y - clear(safeZone.bottom) };
  const words = {
    stacked: { ...content, height: Math.min(content.height, height * (height > width ? 0.59 : 0.64) - y) },
    wide: { ...content, width: width * 0.56 - x },
    strip: { ...content, width: width * (width < 500 ? 0.88 : 0.8) - x },
  }[shape];
  return { shape, canvas: { x: 0, y: 0, width, height }, unit, margin, content, words };
}
