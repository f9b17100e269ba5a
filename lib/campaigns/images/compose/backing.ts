import { AA_TEXT, contrastRatio, ensureContrast, isDark } from "@/lib/brand/core";
import { blankCanvas, bytesOf, type Canvas, copyBox, duotone, fillBox, hexOfRgb, measureGround, veil } from "../canvas";
import { type AdColors, CONTRAST_GOAL, WHITE } from "../colors";
import { type Box, bottomOf, clamp, inset, rightOf, union } from "../geometry";
import { CAP_HEIGHT, type PlacedLine } from "../text/block";
import { EM } from "../text/font-file";
import type { Arrangement, Setting } from "./arrange";
import { STRIP_LEADING, STRIP_PADDING } from "./stack";

/** The canvas with everything behind the words painted, and the colour that the headline takes on it. */
interface Backed {
  canvas: Canvas;
  ink: string;
}

/** The least opacity at which a veil brings the worst pixel up to the goal. */
function opacityFor(worst: string, color: string, ink: string): number {
  const [under, over] = [bytesOf(worst), bytesOf(color)];
  for (let opacity = 0.2; opacity < 1; opacity += 0.02) {
    const seen = hexOfRgb(Array.from(under, (level, channel) => level + (over[channel]! - level) * opacity));
    if (contrastRatio(seen, ink) >= CONTRAST_GOAL + 0.3) return opacity;
  }
  return 1;
}

/** Leaves the picture alone if words can be read on it, and otherwise shades their end of it just enough. */
function shade(canvas: Canvas, { stack, position }: Arrangement, { colors }: Setting): Backed {
  const boxes = [...stack.lines, ...(stack.signature ? [stack.signature] : [])].map(({ box }) => box);
  const ground = measureGround(canvas, boxes);
  const darkInk = isDark(colors.brand.ink) ? colors.brand.ink : colors.deep;
  const clear = [WHITE, darkInk].find((ink) => ground.contrastWith(ink) >= AA_TEXT + 0.1);
  if (clear) return { canvas, ink: clear };

  const [toDarken, toLighten] = [
    opacityFor(ground.lightest, colors.deep, WHITE),
    opacityFor(ground.darkest, WHITE, colors.deep),
  ];
  // A pale veil washes a photograph out, so it is used only where a thin one will do.
  const [color, ink, opacity] =
    toLighten < 0.3 && toLighten < toDarken ? [WHITE, colors.deep, toLighten] : [colors.deep, WHITE, toDarken];
  const covered = union(boxes);
  const axis = position === "left" || position === "right" ? "x" : "y";
  const fade = (axis === "x" ? canvas.width : canvas.height) * 0.3;
  const beyond = (at: number) =>
    ({
      left: at - rightOf(covered),
      right: covered.x - at,
      top: at - bottomOf(covered),
      bottom: covered.y - at,
      center: 0,
    })[position];
  veil(canvas, color, axis, (at) => (opacity * (1 + Math.cos(Math.PI * clamp(beyond(at) / fade, 0, 1)))) / 2);
  return { canvas, ink };
}

/** Every tone of the tint can carry the words, so any picture will do. */
function tint(canvas: Canvas, { brand, deep, ladder }: AdColors): Backed {
  const goal = CONTRAST_GOAL + 0.1;
  if (brand.ink === WHITE) duotone(canvas, deep, ensureContrast(ladder[2] ?? brand.fill, [WHITE], goal));
  else duotone(canvas, ensureContrast(ladder[2] ?? brand.fill, [brand.ink], goal), brand.fill);
  return { canvas, ink: brand.ink };
}

function stripBehind({ box, size, baseline }: PlacedLine): Box {
  const height = size * STRIP_LEADING + 1;
  const y = baseline - (size * CAP_HEIGHT) / EM / 2 - height * 0.48;
  return union([{ ...inset(box, -size * STRIP_PADDING), y, height }, inset(box, 0, -size * 0.08)]);
}

function strips(canvas: Canvas, lines: PlacedLine[], { brand, paper }: AdColors, roundness: number): Backed {
  const ground = measureGround(
    canvas,
    lines.map(({ box }) => box),
  );
  const isPlain = contrastRatio(ground.darkest, ground.lightest) < 1.6;
  const surface = isPlain && ground.contrastWith(brand.fill) < 1.6 ? paper : brand;
  for (const line of lines) fillBox(canvas, stripBehind(line), line.size * 0.16 * roundness, surface.fill);
  return { canvas, ink: surface.ink };
}

/** `roundness` runs from 0 for a brand with square corners to 1. */
export function paintBacking(picture: Canvas, arrangement: Arrangement, setting: Setting, roundness: number): Backed {
  const { backing, stack } = arrangement;
  const { grid, colors, subject } = setting;
  const radius = 3.6 * grid.unit * roundness;
  switch (backing.kind) {
    case "picture":
      return shade(picture, arrangement, setting);
    case "tint":
      return tint(picture, colors);
    case "strips":
      return strips(picture, stack.lines, colors, roundness);
    case "card":
      fillBox(picture, backing.box, radius, backing.surface.fill);
      return { canvas: picture, ink: backing.surface.ink };
    case "page": {
      const canvas = blankCanvas(grid.canvas, backing.surface.fill);
      copyBox(canvas, backing.window, backing.isRounded ? radius : 0, picture, subject.frame(backing.window));
      return { canvas, ink: backing.surface.ink };
    }
  }
}
