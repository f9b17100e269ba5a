import { contrastRatio, ensureContrast, isDark, mixColors } from "@/lib/brand/core";
import { bytesOf, type Canvas, duotone, fillBox, hexOfRgb, measureGround, mountOnPage, veil } from "../canvas";
import { type AdColors, CONTRAST_FLOOR, CONTRAST_GOAL, type Surface, WHITE } from "../colors";
import { type Box, bottomOf, clamp, inset, rightOf, union } from "../geometry";
import { CAP_HEIGHT, type PlacedLine } from "../text/block";
import { EM } from "../text/font-file";
import type { Arrangement, Setting } from "./arrange";
import { STRIP_LEADING, STRIP_PADDING } from "./stack";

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
function shade(canvas: Canvas, { stack, position }: Arrangement, { colors }: Setting): string {
  const boxes = [...stack.lines, ...(stack.signature ? [stack.signature] : [])].map(({ box }) => box);
  const ground = measureGround(canvas, boxes);
  const darkInk = isDark(colors.brand.ink) ? colors.brand.ink : colors.deep;
  const clear = [WHITE, darkInk].find((ink) => ground.contrastWith(ink) >= CONTRAST_FLOOR);
  if (clear) return clear;

  const [toDarken, toLighten] = [
    opacityFor(ground.lightest, colors.shadow, WHITE),
    opacityFor(ground.darkest, WHITE, colors.deep),
  ];
  // A pale veil washes a photograph out, so it is used only where a thin one will do.
  const [color, ink, opacity] =
    toLighten < 0.3 && toLighten < toDarken ? [WHITE, colors.deep, toLighten] : [colors.shadow, WHITE, toDarken];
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
  return ink;
}

/** Under this contrast with white lie the neons, yellows and pastels. */
const BRIGHT = 1.6;

/** Every tone of the tint can carry white words, so any picture will do. */
function tint(canvas: Canvas, { brand, shadow, ladder, deep, primary }: AdColors): string {
  // A colour this bright becomes another colour when darkened, so it is laid thinly over the brand's darkest instead.
  if (contrastRatio(primary, WHITE) < BRIGHT) {
    duotone(canvas, shadow, ensureContrast(mixColors(deep, primary, 0.18), [WHITE], CONTRAST_GOAL + 0.1));
    return WHITE;
  }
  const isMidTone = brand.ink === WHITE && contrastRatio(brand.fill, WHITE) < 8;
  duotone(canvas, shadow, ensureContrast(isMidTone ? brand.fill : ladder[2]!, [WHITE], CONTRAST_GOAL + 0.1));
  return WHITE;
}

/** The first of the surfaces that would show against this part of the picture. Any shows against a photograph. */
function surfaceAgainst(canvas: Canvas, box: Box, surfaces: [Surface, ...Surface[]]): Surface {
  const ground = measureGround(canvas, [{ ...box, height: Math.min(box.height, 8) }]);
  const isPlain = contrastRatio(ground.darkest, ground.lightest) < 1.6;
  return surfaces.find(({ fill }) => !isPlain || ground.contrastWith(fill) > 1.12) ?? surfaces[0];
}

function stripBehind({ box, size, baseline }: PlacedLine): Box {
  const height = size * STRIP_LEADING;
  const y = baseline - (size * CAP_HEIGHT) / EM / 2 - height * 0.48;
  return union([{ ...inset(box, -size * STRIP_PADDING), y, height }, inset(box, 0, -size * 0.08)]);
}

function paintStrips(canvas: Canvas, lines: PlacedLine[], color: string, roundness: number): void {
  const strips = lines.map(stripBehind);
  for (const [index, strip] of strips.entries()) {
    const radius = strip.height * 0.14 * roundness;
    fillBox(canvas, strip, radius, color);
    const next = strips[index + 1];
    if (!next) continue;
    // Joins the two, so that their rounded corners leave no notch.
    const [x, y] = [Math.max(strip.x, next.x), strip.y + strip.height / 2];
    fillBox(
      canvas,
      { x, y, width: Math.min(rightOf(strip), rightOf(next)) - x, height: next.y + next.height / 2 - y },
      0,
      color,
    );
  }
}

/** Paints all that lies behind the words, and gives the colour that the headline takes on it. */
export function paintBacking(picture: Canvas, arrangement: Arrangement, setting: Setting): string {
  const { backing, stack } = arrangement;
  const { grid, colors, subject, roundness } = setting;
  const radius = 3.6 * grid.unit * roundness;
  const night = { fill: colors.deep, ink: WHITE };
  const { brand, paper } = colors;
  switch (backing.kind) {
    case "picture":
      return shade(picture, arrangement, setting);
    case "tint":
      return tint(picture, colors);
    case "strips": {
      const { fill, ink } = surfaceAgainst(picture, stack.bounds, [brand, paper, night]);
      paintStrips(picture, stack.lines, fill, roundness);
      return ink;
    }
    case "card": {
      const { fill, ink } = surfaceAgainst(picture, backing.box, [paper, brand, night]);
      fillBox(picture, backing.box, radius, fill);
      return ink;
    }
    case "page": {
      const { fill, ink } = surfaceAgainst(picture, stack.bounds, [colors[backing.surface], night, brand, paper]);
      mountOnPage(picture, backing.window, backing.isRounded ? radius : 0, subject.frame(backing.window), fill);
      return ink;
    }
  }
}
