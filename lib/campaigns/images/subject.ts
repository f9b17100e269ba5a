import type { Canvas } from "./canvas";
import { type Box, bottomOf, clamp, rightOf } from "./geometry";

/** Where a picture's interest lies. Boxes are in the picture's pixels. */
export interface Subject {
  /** How much detail a box holds: about 0 for a flat colour, and above 10 for most of a photograph. */
  detailIn(box: Box): number;
  /** The share of the picture's interest that lies in a box, from 0 to 1. */
  shareIn(box: Box): number;
  /** The place for a window of this size that shows the most of the subject, with the subject near its middle. */
  frame(size: Pick<Box, "width" | "height">): Box;
}

interface Cell {
  /** The centre, in pixels. */
  x: number;
  y: number;
  color: number[];
  detail: number;
  isBorder: boolean;
}

const CELLS = 32;
const SAMPLES = 4;
/** Smaller steps between samples are shading, not edges. */
const EDGE_FLOOR = 30;

function readCell({ data, width, height }: Canvas, column: number, row: number): Cell {
  const [across, down] = [width / CELLS / SAMPLES, height / CELLS / SAMPLES];
  const offsetOf = (x: number, y: number) =>
    (Math.min(height - 1, Math.floor(y * down)) * width + Math.min(width - 1, Math.floor(x * across))) * 3;
  const step = (a: number, b: number) =>
    Math.abs(data[a]! - data[b]!) + Math.abs(data[a + 1]! - data[b + 1]!) + Math.abs(data[a + 2]! - data[b + 2]!);
  let [red, green, blue, detail] = [0, 0, 0, 0];
  for (let y = row * SAMPLES; y < (row + 1) * SAMPLES; y++) {
    for (let x = column * SAMPLES; x < (column + 1) * SAMPLES; x++) {
      const at = offsetOf(x, y);
      red += data[at]!;
      green += data[at + 1]!;
      blue += data[at + 2]!;
      detail += clamp(step(at, offsetOf(x + 1, y)) + step(at, offsetOf(x, y + 1)) - EDGE_FLOOR, 0, 120);
    }
  }
  const count = SAMPLES ** 2;
  return {
    x: ((column + 0.5) * width) / CELLS,
    y: ((row + 0.5) * height) / CELLS,
    color: [red / count, green / count, blue / count],
    detail: detail / count,
    isBorder: [column, row].some((index) => index === 0 || index === CELLS - 1),
  };
}

const distance = (a: number[], b: number[]) =>
  Math.abs(a[0]! - b[0]!) + Math.abs(a[1]! - b[1]!) + Math.abs(a[2]! - b[2]!);

/** Skin of every shade has about the same balance of red, green and blue. */
function isSkin([red = 0, green = 0, blue = 0]: number[]): boolean {
  return red > 70 && green / red > 0.62 && green / red < 0.87 && blue / green > 0.68 && blue / green < 0.95;
}

/** A subject has edges, and colours that the picture's border lacks. People count for more. */
function interestOf(cell: Cell, border: Cell[]): number {
  let likeness = 0;
  for (const other of border) likeness += Math.max(0, 1 - distance(cell.color, other.color) / 110);
  const rarity = Math.max(0, 1 - (2.5 * likeness) / border.length);
  return (cell.detail + 6) * (0.08 + rarity) * (isSkin(cell.color) ? 1 + 3 * rarity : 1);
}

export function findSubject(picture: Canvas): Subject {
  const read = Array.from({ length: CELLS ** 2 }, (_, at) => readCell(picture, at % CELLS, Math.floor(at / CELLS)));
  const border = read.filter((cell) => cell.isBorder).filter((_, index) => index % 3 === 0);
  const cells = read.map((cell) => ({ x: cell.x, y: cell.y, detail: cell.detail, interest: interestOf(cell, border) }));
  const within = (box: Box) =>
    cells.filter(({ x, y }) => x >= box.x && x < rightOf(box) && y >= box.y && y < bottomOf(box));
  const total = (some: typeof cells, key: "detail" | "interest") => some.reduce((sum, cell) => sum + cell[key], 0);

  /** Tries each start along one axis, from the middle outwards, so that a featureless picture is cut evenly. */
  function bestStart(axis: "x" | "y", length: number, whole: number): number {
    // Heads are at the top of people, and nobody minds cropped feet.
    const lean = (at: number) => (axis === "y" ? 1.2 - (0.4 * at) / whole : 1);
    let best = { start: 0, score: -1 };
    for (let step = 0; step <= CELLS; step++) {
      const start = (whole - length) * (0.5 + ((step % 2 ? -1 : 1) * Math.ceil(step / 2)) / CELLS);
      let score = 0;
      for (const cell of cells) {
        const offCentre = (2 * (cell[axis] - start)) / length - 1;
        score += cell.interest * lean(cell[axis]) * Math.max(0, 1 - offCentre ** 2);
      }
      if (score > best.score * 1.002) best = { start, score };
    }
    return Math.max(0, best.start);
  }

  return {
    detailIn: (box) => total(within(box), "detail") / (within(box).length || 1),
    shareIn: (box) => total(within(box), "interest") / total(cells, "interest"),
    frame: ({ width, height }) => ({
      x: bestStart("x", width, picture.width),
      y: bestStart("y", height, picture.height),
      width,
      height,
    }),
  };
}
