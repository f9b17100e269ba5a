import type { AdColors } from "../colors";
import { type Box, bottomOf, type Grid, inset, rightOf, union } from "../geometry";
import type { LayoutId } from "../layouts";
import type { Subject } from "../subject";
import { type Content, layColumn, layCompact, layRow, type Stack } from "./stack";

export type Position = "top" | "center" | "bottom" | "left" | "right";

/** What lies behind the words. A page shows the picture through a window. */
export type Backing =
  | { kind: "picture" | "tint" | "strips" }
  | { kind: "card"; box: Box }
  | { kind: "page"; surface: "brand" | "paper"; window: Box; isRounded: boolean };

export interface Arrangement {
  stack: Stack;
  position: Position;
  backing: Backing;
}

export interface Setting {
  grid: Grid;
  content: Content;
  colors: AdColors;
  subject: Subject;
  /** From 0 for a brand with square corners to 1. */
  roundness: number;
}

/** Below this, a part of a picture is plain enough to carry words as it is. */
const QUIET_DETAIL = 1.5;

const isQuiet = ({ grid, subject }: Setting) => subject.detailIn(grid.words) <= QUIET_DETAIL;
const alignOf = ({ content }: Setting) => (content.headline.rightToLeft ? 1 : 0);
/** Whether the signature and the button fit side by side. */
const hasRoomForRow = ({ shape, content, unit }: Grid) => shape === "stacked" && content.width > 70 * unit;
/** A story's foot is covered by the platform's own interface. */
const hasOpenFoot = ({ canvas, content, margin }: Grid) => canvas.height - bottomOf(content) <= 2 * margin;

/** The leading share of the content area: its top when stacked, and its left when wide. */
function leading({ shape, content, canvas, words }: Grid, share: number): Box {
  if (shape === "wide") return { ...content, width: content.width * share };
  return { ...content, height: Math.min(words.height, Math.max(content.height * share, canvas.width * 0.5)) };
}

/** Where words go over a picture: in its quiet part if it has one, or else at the end that hides less of its subject. */
function placeOver(setting: Setting, share: number): { box: Box; position: Position } {
  const { grid, subject } = setting;
  const isWide = grid.shape === "wide";
  if (isQuiet(setting)) {
    // Artwork rises beside the button, so a headline without one must still end above it.
    const height = grid.words.height - (isWide || setting.content.cta.text ? 0 : 12 * grid.unit);
    return { box: { ...grid.words, height }, position: isWide ? "left" : "top" };
  }
  const near = leading(grid, share);
  if (isWide) {
    const far = { ...near, x: rightOf(grid.content) - near.width };
    const isFarBetter = subject.weightIn(far) < subject.weightIn(near) * 0.7;
    return isFarBetter ? { box: far, position: "right" } : { box: near, position: "left" };
  }
  const far = { ...near, y: bottomOf(grid.content) - near.height };
  const isFarBetter = subject.weightIn(far) < subject.weightIn(near) * 1.3;
  return isFarBetter ? { box: far, position: "bottom" } : { box: near, position: "top" };
}

function poster(setting: Setting): Arrangement {
  const { grid, content } = setting;
  const { box, position } = placeOver(setting, 0.52);
  const align = position === "right" ? 1 : alignOf(setting);
  const backing = { kind: "picture" } as const;
  if (isQuiet(setting) || position === "left" || position === "right") {
    const maxSize = isQuiet(setting) ? 17 : 11;
    return { stack: layColumn(content, box, grid, { align, anchor: "spread", maxSize }), position, backing };
  }
  const lay = position === "bottom" && hasRoomForRow(grid) ? layCompact : layColumn;
  return { stack: lay(content, box, grid, { align, anchor: position, maxSize: 11 }), position, backing };
}

function spotlight({ grid, content }: Setting): Arrangement {
  const { canvas, content: area } = grid;
  const side = Math.max(area.x, canvas.width - rightOf(area), grid.shape === "wide" ? canvas.width * 0.12 : 0);
  const box = inset({ ...area, x: side, width: canvas.width - 2 * side }, 0, area.height * 0.06);
  const stack = layColumn(content, box, grid, { align: 0.5, anchor: "center", maxSize: 13 });
  return { stack, position: "center", backing: { kind: "tint" } };
}

/** Words on a page, and the picture after them in a window that runs to the edges or keeps `border` from them. */
function wordsFirst(setting: Setting, surface: "brand" | "paper", border: number): Arrangement {
  const { grid, content } = setting;
  const { canvas, margin } = grid;
  const [align, area] = [alignOf(setting), inset(canvas, border)];
  const page = (window: Box): Backing => ({ kind: "page", surface, window, isRounded: border > 0 });
  if (grid.shape === "wide") {
    const near = leading(grid, 0.47);
    const box = align ? { ...near, x: rightOf(grid.content) - near.width } : near;
    const seam = rightOf(near) + margin * 0.9;
    return {
      stack: layColumn(content, box, grid, { align, anchor: "spread", maxSize: 10.5 }),
      position: align ? "right" : "left",
      backing: page({ ...area, x: align ? border : seam, width: rightOf(area) - seam }),
    };
  }
  // The words take all of a quiet part, since the picture has nothing to show there.
  const fills = isQuiet(setting);
  const box = fills ? { ...grid.words, height: grid.words.height - margin * 0.6 } : leading(grid, 0.5);
  const stack = layColumn(content, box, grid, { align, anchor: fills ? "spread" : "top", maxSize: fills ? 13 : 10.5 });
  const seam = bottomOf(fills ? box : stack.bounds) + margin * 0.9;
  return { stack, position: "top", backing: page({ ...area, y: seam, height: bottomOf(area) - seam }) };
}

function split(setting: Setting): Arrangement {
  const { grid, content } = setting;
  if (isQuiet(setting) || !hasRoomForRow(grid) || !hasOpenFoot(grid)) return wordsFirst(setting, "brand", 0);
  const stack = layCompact(content, grid.content, grid, { align: alignOf(setting), anchor: "bottom", maxSize: 8.6 });
  const window = { ...grid.canvas, height: stack.bounds.y - grid.margin * 0.8 };
  return { stack, position: "bottom", backing: { kind: "page", surface: "brand", window, isRounded: false } };
}

function frame(setting: Setting): Arrangement {
  const { grid, content } = setting;
  const border = grid.shape === "wide" ? Math.round(grid.margin * 0.45) : grid.margin;
  if (!hasRoomForRow(grid) || !hasOpenFoot(grid)) return wordsFirst(setting, "paper", border);
  const stack = layCompact(content, grid.content, grid, { align: alignOf(setting), anchor: "spread", maxSize: 9 });
  const y = bottomOf(union(stack.lines.map(({ box }) => box))) + 3.8 * grid.unit;
  const row = [stack.signature, stack.button].flatMap((part) => (part ? [part.box.y - 3.8 * grid.unit] : []));
  const window = { ...grid.content, y, height: Math.min(bottomOf(grid.content), ...row) - y };
  return { stack, position: "top", backing: { kind: "page", surface: "paper", window, isRounded: true } };
}

function card(setting: Setting): Arrangement {
  const { grid, content } = setting;
  const padding = Math.min(5 * grid.unit, grid.content.width * 0.075);
  const { box: area, position } = placeOver(setting, 0.54);
  const isRoomy = isQuiet(setting) || grid.shape === "wide";
  const anchor = isRoomy ? "center" : position === "top" ? "top" : "bottom";
  const lay = !isRoomy && hasRoomForRow(grid) ? layCompact : layColumn;
  const stack = lay(content, inset(area, padding), grid, {
    align: alignOf(setting),
    anchor,
    maxSize: isRoomy ? 11 : 7.6,
  });
  const box = { ...area, y: stack.bounds.y - padding, height: stack.bounds.height + 2 * padding };
  return { stack, position, backing: { kind: "card", box } };
}

function highlight(setting: Setting): Arrangement {
  const { grid, content } = setting;
  const { box, position } = placeOver(setting, 0.6);
  const anchor = !isQuiet(setting) && (position === "top" || position === "bottom") ? position : "center";
  const align = position === "right" ? 1 : alignOf(setting);
  const stack = layColumn(content, box, grid, { align, anchor, maxSize: isQuiet(setting) ? 12 : 8.4, onStrips: true });
  return { stack, position, backing: { kind: "strips" } };
}

/** A low banner has room for one arrangement only, so its layouts differ in what lies behind the words. */
function banner(layout: LayoutId, { grid, content }: Setting): Arrangement {
  const stack = layRow(content, grid.words);
  if (layout === "poster") return { stack, position: "left", backing: { kind: "picture" } };
  if (layout === "spotlight") return { stack, position: "left", backing: { kind: "tint" } };
  const x = rightOf(grid.words) + grid.margin;
  const window = { ...grid.canvas, x, width: grid.canvas.width - x };
  const surface = layout === "card" || layout === "frame" ? "paper" : "brand";
  return { stack, position: "left", backing: { kind: "page", surface, window, isRounded: false } };
}

export function arrange(layout: LayoutId, setting: Setting): Arrangement {
  if (setting.grid.shape === "strip") return banner(layout, setting);
  return { poster, spotlight, split, card, highlight, frame }[layout](setting);
}

/** Words go straight on a picture that has room for them, and beside one that does not. */
export function chooseLayout(setting: Setting, slide: number): LayoutId {
  return isQuiet(setting) ? "poster" : ((["split", "frame", "highlight"] as const)[slide % 3] ?? "split");
}
