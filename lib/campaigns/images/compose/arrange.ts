import type { AdColors, Surface } from "../colors";
import { type Box, bottomOf, type Grid, inset, rightOf } from "../geometry";
import type { LayoutId } from "../layouts";
import type { Subject } from "../subject";
import { type Content, layColumn, layRow, type Stack } from "./stack";

export type Position = "top" | "center" | "bottom" | "left" | "right";

/** What lies behind the words. */
export type Backing =
  | { kind: "picture" | "tint" | "strips" }
  | { kind: "card"; surface: Surface; box: Box }
  | { kind: "page"; surface: Surface; window: Box; isRounded: boolean };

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
}

/** Below this, a part of a picture is plain enough to carry words as it is. */
const QUIET_DETAIL = 1.5;

const alignOf = ({ content }: Setting) => (content.headline.rightToLeft ? 1 : 0);

/** The end of the content area that hides less of the subject, for words that need `near` or its mirror image. */
function quietEnd({ grid, subject }: Setting, near: Box): { box: Box; position: Position } {
  const isWide = grid.shape === "wide";
  const far = isWide
    ? { ...near, x: rightOf(grid.content) - near.width }
    : { ...near, y: bottomOf(grid.content) - near.height };
  // In a story the two ends overlap, and the top is the one that the platform's interface leaves alone.
  const isFarBetter = subject.shareIn(far) < subject.shareIn(near) * (isWide ? 0.85 : 1.1);
  if (isFarBetter && subject.detailIn(near) > QUIET_DETAIL) return { box: far, position: isWide ? "right" : "bottom" };
  return { box: near, position: isWide ? "left" : "top" };
}

/** The leading share of the content area: its top when stacked, and its left when wide. */
function leading({ shape, content, canvas, words }: Grid, share: number): Box {
  if (shape === "wide") return { ...content, width: content.width * share };
  return { ...content, height: Math.min(words.height, Math.max(content.height * share, canvas.width * 0.5)) };
}

function poster(setting: Setting): Arrangement {
  const { grid, content, subject } = setting;
  const isQuiet = subject.detailIn(grid.words) <= QUIET_DETAIL;
  const { box, position } = quietEnd(setting, isQuiet ? grid.words : leading(grid, 0.52));
  const anchor = position === "bottom" ? "bottom" : isQuiet || grid.shape === "wide" ? "spread" : "top";
  const stack = layColumn(content, box, grid, { align: alignOf(setting), anchor, maxSize: isQuiet ? 15.5 : 11 });
  return { stack, position, backing: { kind: "picture" } };
}

function spotlight({ grid, content }: Setting): Arrangement {
  const { canvas, content: area } = grid;
  const side = Math.max(area.x, canvas.width - rightOf(area), grid.shape === "wide" ? canvas.width * 0.12 : 0);
  const box = inset({ ...area, x: side, width: canvas.width - 2 * side }, 0, area.height * 0.06);
  const stack = layColumn(content, box, grid, { align: 0.5, anchor: "center", maxSize: 13 });
  return { stack, position: "center", backing: { kind: "tint" } };
}

/** Words on a page, and the picture in a window that runs to the edges or keeps `border` from them. */
function paged(setting: Setting, surface: Surface, border: number): Arrangement {
  const { grid, content } = setting;
  const { canvas, margin } = grid;
  const [align, isWide, isRounded] = [alignOf(setting), grid.shape === "wide", border > 0];
  const near = leading(grid, isWide ? 0.47 : 0.5);
  const box = isWide && align ? { ...near, x: rightOf(grid.content) - near.width } : near;
  const stack = layColumn(content, box, grid, { align, anchor: isWide ? "spread" : "top", maxSize: 10.5 });
  const area = inset(canvas, border);
  const seam = isWide ? rightOf(near) + margin * 0.9 : bottomOf(stack.bounds) + margin * (isRounded ? 0.75 : 0.95);
  const window = isWide
    ? { ...area, x: align ? border : seam, width: rightOf(area) - seam }
    : { ...area, y: seam, height: bottomOf(area) - seam };
  const position = !isWide ? "top" : align ? "right" : "left";
  return { stack, position, backing: { kind: "page", surface, window, isRounded } };
}

function card(setting: Setting): Arrangement {
  const { grid, content, colors } = setting;
  const padding = Math.min(5.2 * grid.unit, grid.content.width * 0.075);
  const { box: area, position } = quietEnd(setting, leading(grid, grid.shape === "wide" ? 0.54 : 0.55));
  const anchor = grid.shape === "wide" ? "center" : position === "top" ? "top" : "bottom";
  const stack = layColumn(content, inset(area, padding), grid, { align: alignOf(setting), anchor, maxSize: 8.6 });
  const box = { ...area, y: stack.bounds.y - padding, height: stack.bounds.height + 2 * padding };
  return { stack, position, backing: { kind: "card", surface: colors.paper, box } };
}

function highlight(setting: Setting): Arrangement {
  const { grid, content } = setting;
  const { box, position } = quietEnd(setting, grid.words);
  const anchor = position === "top" || position === "bottom" ? position : "center";
  const stack = layColumn(content, box, grid, { align: alignOf(setting), anchor, maxSize: 9.4, onStrips: true });
  return { stack, position, backing: { kind: "strips" } };
}

/** A low banner has room for one arrangement only, so its layouts differ in what lies behind the words. */
function banner(layout: LayoutId, { grid, content, colors }: Setting): Arrangement {
  const stack = layRow(content, grid.words);
  if (layout === "poster") return { stack, position: "left", backing: { kind: "picture" } };
  if (layout === "spotlight") return { stack, position: "left", backing: { kind: "tint" } };
  const x = rightOf(grid.words) + grid.margin;
  const window = { ...grid.canvas, x, width: grid.canvas.width - x };
  const surface = layout === "card" || layout === "frame" ? colors.paper : colors.brand;
  return { stack, position: "left", backing: { kind: "page", surface, window, isRounded: false } };
}

const ARRANGERS: Record<LayoutId, (setting: Setting) => Arrangement> = {
  poster,
  spotlight,
  split: (setting) => paged(setting, setting.colors.brand, 0),
  card,
  highlight,
  frame: (setting) => paged(setting, setting.colors.paper, Math.round(setting.grid.margin * 0.45)),
};

export function arrange(layout: LayoutId, setting: Setting): Arrangement {
  return setting.grid.shape === "strip" ? banner(layout, setting) : ARRANGERS[layout](setting);
}

/** Words go straight on a picture that has room for them, and beside one that does not. */
export function chooseLayout({ grid, subject }: Setting, slide: number): LayoutId {
  if (subject.detailIn(grid.words) <= QUIET_DETAIL) return "poster";
  return (["split", "frame", "highlight"] as const)[slide % 3] ?? "split";
}
