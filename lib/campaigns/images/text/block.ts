import type { Box } from "../geometry";
import { EM } from "./font-file";
import { balanceLines, breakOffsets } from "./line-breaks";
import { charactersOf, type Line, type Paragraph } from "./paragraph";

/** Lines at a size. `width` and `height` are in pixels and hold all of the ink. */
export interface TextBlock {
  lines: Line[];
  size: number;
  /** From one baseline to the next, and from the top to the first baseline, in thousandths of the size. */
  leading: number;
  ascent: number;
  width: number;
  height: number;
}

export interface PlacedLine {
  line: Line;
  size: number;
  baseline: number;
  /** The box that the ink covers. */
  box: Box;
}

export interface Room {
  width: number;
  height: number;
  maxSize: number;
  /** The least distance between baselines, as a multiple of the size. */
  leading?: number;
}

export const CAP_HEIGHT = 720;
/** Keeps the gap below a headline even, whether or not its last line has a g or a y. */
const LEAST_DESCENT = 160;
const MAX_LINES = 9;
const SPACE_WIDTH = 260;
/** Another line must make the type this much larger to be worth it. */
const GAIN_FOR_A_LINE = 1.08;
/** A word longer than this many sizes, such as an address, may be broken anywhere. */
const LONGEST_WORD = 24;
const TALL_SCRIPTS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Arab}\p{sc=Deva}\p{sc=Thai}]/u;

const widthOf = ({ ink }: Line) => ink.right - ink.left;

function blockOf(lines: Line[], room: Room): TextBlock {
  const clearances = lines.slice(1).map((line, index) => line.ink.top - (lines[index]?.ink.bottom ?? 0) + 40);
  const natural = lines.some((line) => TALL_SCRIPTS.test(line.text)) ? 1.26 : 1.05;
  const leading = Math.max(natural * EM, (room.leading ?? 0) * EM, ...clearances);
  const ascent = Math.max(CAP_HEIGHT, lines[0]?.ink.top ?? 0);
  const width = Math.max(1, ...lines.map(widthOf)) / EM;
  const descent = Math.max(LEAST_DESCENT, -(lines.at(-1)?.ink.bottom ?? 0));
  const height = (ascent + leading * (lines.length - 1) + descent) / EM;
  const size = Math.min(room.maxSize, room.width / width, room.height / height);
  return { lines, size, leading, ascent, width: width * size, height: height * size };
}

/** The pieces between which a line may break, as their ends and widths. */
function piecesOf(paragraph: Paragraph): { end: number; width: number; penalty: number }[] {
  return breakOffsets(paragraph.text).flatMap((end, index, ends) => {
    let start = ends[index - 1] ?? 0;
    const text = paragraph.text.slice(start, end);
    const width = widthOf(paragraph.line(start, end)) + (text.endsWith(" ") ? SPACE_WIDTH : 0);
    // A line reads best when it ends with its phrase, and worst when it ends inside a word.
    const penalty = /[.,:;!?、。！？，،।–—] ?$/.test(text)
      ? -0.16
      : /(?:-|^\p{L} |^\p{sc=Han}+)$/u.test(text)
        ? 0.2
        : 0;
    if (width <= LONGEST_WORD * EM) return [{ end, width, penalty }];
    return charactersOf(text).map((character, _, all) => {
      start += character.length;
      return { end: start, width: width / all.length, penalty: start === end ? 0 : 0.1 };
    });
  });
}

/** The whole paragraph on one line, as large as the room allows. */
export function fitLine(paragraph: Paragraph, room: Room): TextBlock {
  return blockOf([paragraph.line(0, paragraph.text.length)], room);
}

/** Breaks the paragraph into even lines, at the largest size at which all of it fits the room. */
export function fitBlock(paragraph: Paragraph, room: Room): TextBlock {
  const pieces = piecesOf(paragraph);
  const [widths, penalties] = [pieces.map(({ width }) => width), pieces.map(({ penalty }) => penalty)];
  let best = fitLine(paragraph, room);
  for (let count = 2; count <= Math.min(MAX_LINES, pieces.length); count++) {
    if (Math.min(room.maxSize, room.height / (count - 0.3)) < best.size * GAIN_FOR_A_LINE) break;
    const ends = balanceLines(widths, penalties, count).map((taken) => pieces[taken - 1]?.end ?? 0);
    const lines = ends.map((end, index) => paragraph.line(ends[index - 1] ?? 0, end));
    const block = blockOf(lines, room);
    if (block.size >= best.size * GAIN_FOR_A_LINE) best = block;
  }
  return best;
}

/** Sets the block's lines in a column. `align` is 0 for flush left, 0.5 for centred and 1 for flush right. */
export function placeBlock(block: TextBlock, column: Omit<Box, "height">, align: number): PlacedLine[] {
  const scale = block.size / EM;
  return block.lines.map((line, index) => {
    const baseline = column.y + (block.ascent + index * block.leading) * scale;
    const [width, height] = [widthOf(line) * scale, (line.ink.top - line.ink.bottom) * scale];
    const box = { x: column.x + (column.width - width) * align, y: baseline - line.ink.top * scale, width, height };
    return { line, size: block.size, baseline, box };
  });
}

/** The line as SVG outlines, which draw the same whatever fonts the machine has. */
export function glyphsSvg({ glyphs }: Line, size: number, start: number, baseline: number, fill: string): string {
  const paths = glyphs.map(({ path, x, y }) => `<path transform="translate(${x} ${y})" d="${path}"/>`);
  const matrix = [size / EM, 0, 0, -size / EM, start, baseline].join(" ");
  return `<g fill="${fill}" transform="matrix(${matrix})">${paths.join("")}</g>`;
}

export function lineSvg({ line, size, baseline, box }: PlacedLine): string {
  return glyphsSvg(line, size, box.x - (line.ink.left * size) / EM, baseline, "black");
}
