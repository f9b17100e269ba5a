import type { Canvas } from "./canvas";
import { type Box, bottomOf, clamp, rightOf, type Size, union } from "./geometry";
import { once } from "./once";

/** Where a picture's interest lies. Boxes are in the picture's pixels. */
export interface Subject {
  /** How much detail a box holds: about 0 for a flat colour, and above 10 for most of a photograph. */
  detailIn(box: Box): number;
  /** How much of the subject lies in a box. A face outweighs all the rest. */
  weightIn(box: Box): number;
  /** The place for a window of this size that shows the most of the subject, with the subject near its middle. */
  frame(size: Size): Box;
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

const stepBetween = (data: Buffer, a: number, b: number) =>
  Math.abs(data[a]! - data[b]!) + Math.abs(data[a + 1]! - data[b + 1]!) + Math.abs(data[a + 2]! - data[b + 2]!);

/** The offsets of evenly spaced samples along one side, and of one more at its end. */
function samplesAlong(length: number, stride: number): Int32Array {
  const count = CELLS * SAMPLES;
  return Int32Array.from({ length: count + 1 }, (_, index) => Math.floor((index * (length - 1)) / count) * stride);
}

function readCell({ data, width, height }: Canvas, xs: Int32Array, ys: Int32Array, index: number): Cell {
  const [column, row] = [index % CELLS, Math.floor(index / CELLS)];
  let [red, green, blue, detail] = [0, 0, 0, 0];
  for (let y = row * SAMPLES; y < (row + 1) * SAMPLES; y++) {
    for (let x = column * SAMPLES; x < (column + 1) * SAMPLES; x++) {
      const at = xs[x]! + ys[y]!;
      red += data[at]!;
      green += data[at + 1]!;
      blue += data[at + 2]!;
      const steps = stepBetween(data, at, xs[x + 1]! + ys[y]!) + stepBetween(data, at, xs[x]! + ys[y + 1]!);
      detail += clamp(steps - EDGE_FLOOR, 0, 120);
    }
  }
  const count = SAMPLES ** 2;
  return {
    x: ((column + 0.5) * width) / CELLS,
    y: ((row + 0.5) * height) / CELLS,
    color: [red / count, green / count, blue / count],
    detail: detail / count,
    isBorder: column % (CELLS - 1) === 0 || row % (CELLS - 1) === 0,
  };
}

const distance = (a: number[], b: number[]) =>
  Math.abs(a[0]! - b[0]!) + Math.abs(a[1]! - b[1]!) + Math.abs(a[2]! - b[2]!);

/**
 * A subject has edges, has colours that the picture's border lacks, and is seldom in a corner. A figure that stands on
 * the lower border shares its colours, but still differs from the backdrop at both ends of its own row.
 */
function interestOf(cell: Cell, border: Cell[], rowEnds: Cell[], { width, height }: Canvas): number {
  let likeness = 0;
  for (const other of border) likeness += Math.max(0, 1 - distance(cell.color, other.color) / 110);
  const rarity = Math.max(0, 1 - (2.5 * likeness) / border.length);
  const relief = Math.min(1, ...rowEnds.map((end) => distance(cell.color, end.color) / 200));
  const offCentre = (cell.x / width - 0.5) ** 2 + (cell.y / height - 0.5) ** 2;
  return (Math.min(cell.detail, 40) + 10) * (0.03 + rarity / 2 + relief ** 2) * Math.exp(-5 * offCentre);
}

/** A face with its hair and chin. */
function headOf({ x, y, width, height }: Box): Box {
  return { x: x - width * 0.2, y: y - height * 0.5, width: width * 1.4, height: height * 1.7 };
}

/** Centres on the heads, or on the largest if they do not all fit, with the eyes in the upper part. */
function frameHeads(heads: Box[], { width, height }: Size, picture: Canvas): Box {
  const all = union(heads);
  const largest = heads.reduce((a, b) => (b.width > a.width ? b : a));
  const kept = all.width <= width && all.height <= height ? all : largest;
  const x = clamp(kept.x + (kept.width - width) / 2, 0, picture.width - width);
  const spare = height - kept.height;
  return { x, y: clamp(kept.y - spare * (spare > 0 ? 0.25 : 0.6), 0, picture.height - height), width, height };
}

export function findSubject(picture: Canvas, faces: Box[]): Subject {
  const [xs, ys] = [samplesAlong(picture.width, 3), samplesAlong(picture.height, picture.width * 3)];
  const cells = Array.from({ length: CELLS ** 2 }, (_, at) => readCell(picture, xs, ys, at));
  const within = (box: Box, among = cells) =>
    among.filter(({ x, y }) => x >= box.x && x < rightOf(box) && y >= box.y && y < bottomOf(box));
  const sum = (some: Cell[], valueOf: (cell: Cell) => number) => some.reduce((total, cell) => total + valueOf(cell), 0);
  const heads = faces.map(headOf);
  // Words on plain artwork never need this, so it waits until it is asked for.
  const interests = once(() => {
    const border = cells.filter((cell) => cell.isBorder).filter((_, index) => index % 3 === 0);
    const endsOf = (at: number) => [0, CELLS - 1].flatMap((column) => cells[at - (at % CELLS) + column] ?? []);
    return new Map(cells.map((cell, at) => [cell, interestOf(cell, border, endsOf(at), picture)]));
  });
  const interest = (cell: Cell) => interests().get(cell) ?? 0;

  /** Tries each start along one axis, from the middle outwards, so that a tie is cut evenly. */
  function bestStart(axis: "x" | "y", length: number, whole: number): number {
    // A subject that has lost its foot looks better than one that has lost its top.
    const lean = (at: number) => (axis === "y" ? 1.5 - at / whole : 1);
    const lanes = Array.from(
      Map.groupBy(cells, (cell) => cell[axis]),
      ([at, lane]) => ({ at, weight: sum(lane, interest) * lean(at) }),
    );
    let best = { start: 0, score: -1 };
    for (let step = 0; step <= CELLS; step++) {
      const start = (whole - length) * (0.5 + ((step % 2 ? -1 : 1) * Math.ceil(step / 2)) / CELLS);
      const nearness = (at: number) => Math.max(0, 1 - ((2 * (at - start)) / length - 1) ** 2);
      const score = lanes.reduce((total, { at, weight }) => total + weight * nearness(at), 0);
      if (score > best.score * 1.002) best = { start, score };
    }
    return Math.max(0, best.start);
  }

  return {
    detailIn: (box) => sum(within(box), ({ detail }) => detail) / (within(box).length || 1),
    weightIn(box) {
      const covered = heads.map((head) => within(box, within(head)).length / (within(head).length || 1));
      return sum(within(box), interest) / sum(cells, interest) + 2 * Math.max(0, ...covered);
    },
    frame(size) {
      if (heads.length > 0) return frameHeads(heads, size, picture);
      const { width, height } = size;
      return { x: bestStart("x", width, picture.width), y: bestStart("y", height, picture.height), width, height };
    },
  };
}
