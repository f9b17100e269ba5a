import { readFile } from "node:fs/promises";
import { packagePath } from "@/lib/platform/package-root";
import type { Canvas } from "./canvas";
import type { Box } from "./geometry";
import { once } from "./once";

/**
 * OpenCV's cascade for faces seen from the front. A test compares a block with its eight neighbours, and votes by
 * whether that pattern is in its set of 256 bits. A window is a face if it passes every stage.
 */
type Cascade = {
  threshold: number;
  tests: {
    block: [x: number, y: number, width: number, height: number];
    patterns: number[];
    votes: [number, number];
  }[];
}[];

/** Running sums of grey levels, from which any block's sum takes four look-ups. */
interface Sums {
  table: Int32Array;
  stride: number;
  rows: number;
}

const WINDOW = 24;
/** Pairs of steps across and down. */
const NEIGHBOURS = Int8Array.of(-1, -1, 0, -1, 1, -1, 1, 0, 1, 1, 0, 1, -1, 1, -1, 0);
/** Faces smaller than WINDOW in a copy of this many pixels, about a tenth of the picture's side, are not the subject. */
const WORKING_PIXELS = 240 ** 2;
const SCALE_STEP = 1.17;
/** A real face is found at several nearby places and sizes, and a false one seldom is. */
const LEAST_HITS = 4;
/** Every third place is tried, and those around it only if it gets this far. */
const PROMISING_STAGES = 4;

const loadCascade = once(async (): Promise<Cascade> =>
  JSON.parse(await readFile(packagePath("assets/faces/frontal-face.json"), "utf8")),
);

/** Sums of the picture at one pixel for each `scale`, each the mean of four samples. */
function sumsOf({ data, width, height }: Canvas, scale: number): Sums {
  const [stride, rows] = [Math.floor(width / scale) + 1, Math.floor(height / scale) + 1];
  const table = new Int32Array(stride * rows);
  const [across, down] = [Math.floor(scale / 2) * 3, Math.floor(scale / 2) * width * 3];
  for (let y = 1; y < rows; y++) {
    const rowStart = Math.floor((y - 0.75) * scale) * width;
    for (let x = 1, sum = 0; x < stride; x++) {
      const green = (rowStart + Math.floor((x - 0.75) * scale)) * 3 + 1;
      sum += data[green]! + data[green + across]! + data[green + down]! + data[green + across + down]!;
      table[y * stride + x] = table[(y - 1) * stride + x]! + sum;
    }
  }
  return { table, stride, rows };
}

const blockSum = (table: Int32Array, at: number, across: number, down: number) =>
  table[at]! - table[at + across]! - table[at + down]! + table[at + across + down]!;

/** One bit for each of a block's eight neighbours, clockwise from the top left: whether it is at least as light. */
function patternAt(table: Int32Array, corner: number, across: number, down: number): number {
  const middle = corner + across + down;
  const own = blockSum(table, middle, across, down);
  let pattern = 0;
  for (let index = 0; index < NEIGHBOURS.length; index += 2) {
    const neighbour = middle + NEIGHBOURS[index]! * across + NEIGHBOURS[index + 1]! * down;
    pattern = (pattern << 1) | Number(blockSum(table, neighbour, across, down) >= own);
  }
  return pattern;
}

function stagesPassed(stages: Cascade, { table, stride }: Sums, origin: number): number {
  let passed = 0;
  for (const { threshold, tests } of stages) {
    let score = 0;
    for (const { block, patterns, votes } of tests) {
      const pattern = patternAt(table, origin + block[1] * stride + block[0], block[2], block[3] * stride);
      score += patterns[pattern >> 5]! & (1 << (pattern & 31)) ? votes[0] : votes[1];
    }
    if (score < threshold) break;
    passed++;
  }
  return passed;
}

function isSameFace(a: Box, b: Box): boolean {
  const apart = Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
  return apart < Math.min(a.width, b.width) * 0.35 && b.width < a.width * 2.2;
}

/** The faces in a picture, each from brow to chin. */
export async function findFaces(picture: Canvas): Promise<Box[]> {
  const stages = await loadCascade();
  const groups: [Box, ...Box[]][] = [];
  const largest = Math.min(picture.width, picture.height) / WINDOW;
  const smallest = Math.max(1, Math.sqrt((picture.width * picture.height) / WORKING_PIXELS));
  for (let scale = smallest; scale <= largest; scale *= SCALE_STEP) {
    const sums = sumsOf(picture, scale);
    const { stride, rows } = sums;
    for (let y = 1; y + WINDOW + 1 < rows; y += 3) {
      for (let x = 1; x + WINDOW + 1 < stride; x += 3) {
        if (stagesPassed(stages, sums, y * stride + x) < PROMISING_STAGES) continue;
        for (let near = 0; near < 9; near++) {
          const [left, top] = [x - 1 + (near % 3), y - 1 + Math.floor(near / 3)];
          if (stagesPassed(stages, sums, top * stride + left) < stages.length) continue;
          const hit = { x: left * scale, y: top * scale, width: WINDOW * scale, height: WINDOW * scale };
          const group = groups.find(([first]) => isSameFace(first, hit));
          if (group) group.push(hit);
          else groups.push([hit]);
        }
      }
    }
  }
  return groups.filter((hits) => hits.length >= LEAST_HITS).map((hits) => hits[hits.length >> 1]!);
}
