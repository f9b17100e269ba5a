import type { Box, OutlineItem } from "../schemas";

export interface Point {
  x: number;
  y: number;
}

export const PICK_PREFIX = "pick-";

/** How far a JPEG's pixel may stray, in each channel, from the colour that was painted. */
const JPEG_ERROR = 10;

const holds = (box: Box, { x, y }: Point) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
const areaOf = ({ box }: OutlineItem) => box.width * box.height;

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** The smallest element under a point. */
export function elementAt(outline: OutlineItem[], point: Point): OutlineItem | undefined {
  return outline.filter(({ box }) => holds(box, point)).sort((first, second) => areaOf(first) - areaOf(second))[0];
}

/** The page's own colour that a pixel shows, where one is close, since compression shifts pixels slightly. */
export function exactColor(pixel: string, outline: OutlineItem[], point: Point): string {
  const seen = channelsOf(pixel);
  const errorOf = (hex: string) =>
    Math.max(...channelsOf(hex).map((value, index) => Math.abs(value - (seen[index] ?? 0))));
  const declared = outline
    .filter(({ box }) => holds(box, point))
    .flatMap(({ styles }) => [styles["background-color"], styles.color])
    .filter((hex) => hex !== undefined);
  return declared.filter((hex) => errorOf(hex) <= JPEG_ERROR).sort((a, b) => errorOf(a) - errorOf(b))[0] ?? pixel;
}

/** The fields that the specification gives a colour. */
export function colorFields(hex: string): { hex: string; rgb: string } {
  return { hex, rgb: channelsOf(hex).join(", ") };
}

export function elementFields({ selector, tag, text, box, styles }: OutlineItem) {
  return { selector, tag, text, bounding_box: box, styles };
}
