import { AA_TEXT, contrastRatio, ensureContrast, isDark } from "@/lib/brand/core";
import { blendLayer, type Canvas, fillBox, measureGround } from "../canvas";
import { openSvg, toCanvas } from "../codec";
import { type AdColors, CONTRAST_GOAL, type Surface, WHITE } from "../colors";
import { type Box, inset, pixelsOf, union } from "../geometry";
import { lineSvg, type PlacedLine } from "../text/block";
import type { Setting } from "./arrange";
import type { Logo } from "./logo";
import type { Signature, Stack } from "./stack";

interface Words {
  lines: PlacedLine[];
  ink: string;
}

/** The brand's colour where it stands out from what is behind the button, and otherwise the headline's. */
function buttonSurface(canvas: Canvas, box: Box, ink: string, { brand, deep, primary }: AdColors): Surface {
  const ground = measureGround(canvas, [box]);
  const isBusy = contrastRatio(ground.darkest, ground.lightest) > 2;
  if (ground.contrastWith(brand.fill) >= (brand.ink === WHITE ? 2.4 : 1.35)) return brand;
  const fill = isBusy || ground.contrastWith(ink) >= 2 ? ink : isDark(ink) ? WHITE : deep;
  const [plain, enough] = isDark(fill) ? [WHITE, 8] : [deep, 3.25];
  const label = contrastRatio(primary, fill) >= enough ? primary : plain;
  return { fill, ink: ensureContrast(label, [fill], CONTRAST_GOAL + 0.4) };
}

function arrowSvg({ x, y, width }: Box, color: string, pointsLeft: boolean): string {
  const pose = `translate(${x + width / 2} ${y + width / 2}) scale(${pointsLeft ? -width : width} ${width})`;
  const pen = `fill="none" stroke="${color}" stroke-width=".16" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path transform="${pose}" ${pen} d="M-.46 0H.44M.06-.39.45 0 .06.39"/>`;
}

/**
 * Makes sure that the signature shows. A logo of one colour is printed in the words' colour if its own would vanish;
 * any other logo keeps its colours, and gets a plate.
 */
function dressSignature(canvas: Canvas, { box }: Signature, logo: Logo | undefined, ink: string, colors: AdColors) {
  const ground = measureGround(canvas, [box]);
  const shows = (color: string) => logo?.visibilityOn(color) ?? 1;
  const legible = [ink, WHITE, colors.deep].find((color) => ground.contrastWith(color) >= AA_TEXT + 0.1);
  const visibility = Math.min(shows(ground.darkest), shows(ground.lightest));
  const plate =
    shows(WHITE) + 0.2 >= shows(colors.deep) ? { fill: WHITE, ink: colors.deep } : { fill: colors.deep, ink: WHITE };
  if (legible && visibility >= Math.min(0.8, shows(plate.fill) - 0.1)) return { ink: legible };
  if (legible && logo?.isOneColor) return { ink: legible, logoColor: legible };
  return { ink: plate.ink, plate: plate.fill };
}

/** Shrinks the signature a little and moves it in, so that its plate starts where the headline does. */
function plateFor({ box }: Signature, stack: Stack, unit: number): { plate: Box; shift: number } {
  const padding = Math.min(1.5 * unit, box.height * 0.3);
  const slack = stack.bounds.width - box.width;
  const align = slack > 1 ? (box.x - stack.bounds.x) / slack : 0.5;
  const shift = padding * 1.4 * (1 - 2 * align);
  return { plate: inset({ ...box, x: box.x + shift }, -padding * 1.4, -padding), shift };
}

async function paintSvg(canvas: Canvas, svg: string, boxes: Box[]): Promise<void> {
  const area = pixelsOf(inset(union(boxes), -2), canvas);
  blendLayer(canvas, (await toCanvas(await openSvg(svg, area))).data, area);
}

/** Paints the signature, headline and button, and gives the lowest contrast between a word and a pixel behind it. */
export async function paintLettering(canvas: Canvas, stack: Stack, ink: string, setting: Setting, roundness: number) {
  const { content, colors, grid } = setting;
  const { signature, button } = stack;
  const words: Words[] = [{ lines: stack.lines, ink }];
  const painting: (() => Promise<void>)[] = [];

  if (button) {
    const surface = buttonSurface(canvas, button.box, ink, colors);
    fillBox(canvas, button.box, button.box.height * (roundness === 1 ? 0.5 : 0.3 * roundness), surface.fill);
    words.push({ lines: [button.label], ink: surface.ink });
    const { arrow } = button;
    if (arrow) painting.push(() => paintSvg(canvas, arrowSvg(arrow, surface.ink, content.cta.rightToLeft), [arrow]));
  }
  if (signature) {
    const dress = dressSignature(canvas, signature, content.logo, ink, colors);
    const { plate, shift } = dress.plate ? plateFor(signature, stack, grid.unit) : { plate: undefined, shift: 0 };
    if (plate && dress.plate) fillBox(canvas, plate, plate.height * 0.24 * roundness, dress.plate);
    const moved = (box: Box) => ({ ...box, x: box.x + shift });
    if (signature.name) words.push({ lines: [{ ...signature.name, box: moved(signature.name.box) }], ink: dress.ink });
    const { logo } = content;
    if (logo && signature.logo) {
      const area = pixelsOf(moved(signature.logo), canvas);
      painting.push(async () => blendLayer(canvas, await logo.render(area), area, dress.logoColor));
    }
  }

  const boxesOf = ({ lines }: Words) => lines.map(({ box }) => box);
  const contrast = Math.min(...words.map((each) => measureGround(canvas, boxesOf(each)).contrastWith(each.ink)));
  await Promise.all([
    ...words.map((each) => paintSvg(canvas, each.lines.map((line) => lineSvg(line, each.ink)).join(""), boxesOf(each))),
    ...painting.map((paint) => paint()),
  ]);
  return contrast;
}
