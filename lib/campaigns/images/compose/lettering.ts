import { contrastRatio, ensureContrast, isDark } from "@/lib/brand/core";
import { blendLayer, type Canvas, fillBox, measureGround } from "../canvas";
import { openSvg, toCanvas } from "../codec";
import { type AdColors, CONTRAST_FLOOR, CONTRAST_GOAL, type Surface, WHITE } from "../colors";
import { type Box, clamp, inset, pixelsOf, type Size, union } from "../geometry";
import { lineSvg, type PlacedLine } from "../text/block";
import type { Setting } from "./arrange";
import type { Logo } from "./logo";
import type { Button, Signature, Stack } from "./stack";

interface Ornament {
  box: Box;
  svg: string;
}

interface Tracing {
  boxes: Box[];
  area: Box;
  shape: Promise<Canvas>;
}

const MAX_CONTRAST = 21;

/** The brand's colour where it stands out from what is behind the button, and otherwise the headline's. */
function buttonSurface(canvas: Canvas, box: Box, ink: string, { brand, deep, primary }: AdColors): Surface {
  const ground = measureGround(canvas, [box]);
  const isBusy = contrastRatio(ground.darkest, ground.lightest) > 2;
  if (ground.contrastWith(brand.fill) >= (brand.ink === WHITE ? 2 : 1.35)) return brand;
  const fill = isBusy || ground.contrastWith(ink) >= 2 ? ink : isDark(ink) ? WHITE : deep;
  const [plain, enough] = isDark(fill) ? [WHITE, 8] : [deep, 3.25];
  const label = contrastRatio(primary, fill) >= enough ? primary : plain;
  return { fill, ink: ensureContrast(label, [fill], CONTRAST_GOAL + 0.4) };
}

function arrowSvg({ x, y, width }: Box, pointsLeft: boolean): string {
  const pose = `translate(${x + width / 2} ${y + width / 2}) scale(${pointsLeft ? -width : width} ${width})`;
  const pen = `fill="none" stroke="black" stroke-width=".16" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path transform="${pose}" ${pen} d="M-.46 0H.44M.06-.39.45 0 .06.39"/>`;
}

/**
 * Makes sure that the signature shows. A logo of one colour is printed in the words' colour if its own would vanish;
 * any other logo keeps its colours, and gets a plate.
 */
function dressSignature(canvas: Canvas, { box }: Signature, logo: Logo | undefined, ink: string, colors: AdColors) {
  const ground = measureGround(canvas, [box]);
  const shows = (color: string) => logo?.visibilityOn(color) ?? 1;
  const legible = [ink, WHITE, colors.deep].find((color) => ground.contrastWith(color) >= CONTRAST_FLOOR);
  const visibility = Math.min(shows(ground.darkest), shows(ground.lightest));
  const plate =
    shows(WHITE) + 0.2 >= shows(colors.deep) ? { fill: WHITE, ink: colors.deep } : { fill: colors.deep, ink: WHITE };
  if (legible && visibility >= Math.min(0.8, shows(plate.fill) - 0.1)) return { ink: legible };
  if (legible && logo?.isOneColor) return { ink: legible, logoColor: legible };
  return { ink: plate.ink, plate: plate.fill };
}

/** A plate that starts and ends where the signature did, with the signature made smaller inside it. */
function ontoPlate({ box, logo, name }: Signature): Signature {
  const plate = inset(box, 0, -box.height * 0.14);
  const fit = clamp(1 - (plate.height * 0.56) / box.width, 0.66, 0.86);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const shrink = (part: Box) => ({
    x: x + (part.x - x) * fit,
    y: y + (part.y - y) * fit,
    width: part.width * fit,
    height: part.height * fit,
  });
  return {
    box: plate,
    logo: logo && shrink(logo),
    name: name && { ...name, box: shrink(name.box), size: name.size * fit, baseline: y + (name.baseline - y) * fit },
  };
}

/** Starts sharp drawing the outlines of some words on its own thread. Their colour is chosen when they are painted. */
export async function traceWords(lines: PlacedLine[], size: Size, ornament?: Ornament): Promise<Tracing> {
  const boxes = lines.map(({ box }) => box);
  const area = pixelsOf(inset(union(ornament ? [...boxes, ornament.box] : boxes), -2), size);
  const svg = lines.map(lineSvg).join("") + (ornament?.svg ?? "");
  return { boxes, area, shape: toCanvas(await openSvg(svg, area)) };
}

/** Paints words, and gives the lowest contrast between them and any pixel that was behind them. */
async function paintWords(canvas: Canvas, { boxes, area, shape }: Tracing, ink: string): Promise<number> {
  const contrast = measureGround(canvas, boxes).contrastWith(ink);
  blendLayer(canvas, (await shape).data, area, ink);
  return contrast;
}

async function paintButton(
  canvas: Canvas,
  { box, label, arrow }: Button,
  ink: string,
  { content, colors, roundness }: Setting,
) {
  const surface = buttonSurface(canvas, box, ink, colors);
  fillBox(canvas, box, box.height * (roundness === 1 ? 0.5 : 0.3 * roundness), surface.fill);
  const ornament = arrow && { box: arrow, svg: arrowSvg(arrow, content.cta.rightToLeft) };
  return paintWords(canvas, await traceWords([label], canvas, ornament), surface.ink);
}

async function paintSignature(
  canvas: Canvas,
  signature: Signature,
  ink: string,
  { content, colors, roundness }: Setting,
) {
  const dress = dressSignature(canvas, signature, content.logo, ink, colors);
  const { box, logo, name } = dress.plate ? ontoPlate(signature) : signature;
  if (dress.plate) fillBox(canvas, box, box.height * 0.24 * roundness, dress.plate);
  const area = logo && pixelsOf(logo, canvas);
  const [contrast, layer] = await Promise.all([
    name && traceWords([name], canvas).then((tracing) => paintWords(canvas, tracing, dress.ink)),
    area && content.logo?.render(area),
  ]);
  if (area && layer) blendLayer(canvas, layer, area, dress.logoColor);
  return contrast;
}

/** Paints the signature, headline and button, and gives the lowest contrast among their words. */
export async function paintLettering(
  canvas: Canvas,
  { signature, button }: Stack,
  headline: Tracing,
  ink: string,
  setting: Setting,
) {
  const contrasts = await Promise.all([
    paintWords(canvas, headline, ink),
    button && paintButton(canvas, button, ink, setting),
    signature && paintSignature(canvas, signature, ink, setting),
  ]);
  return Math.min(MAX_CONTRAST, ...contrasts.filter((contrast) => contrast !== undefined));
}
