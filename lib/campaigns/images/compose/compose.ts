import type { Brand, BrandKit } from "@/lib/brand/schemas";
import { AppError } from "@/lib/platform/errors";
import type { Placement } from "../../platforms";
import { encodeUnderCap, type Picture } from "../codec";
import { adColors } from "../colors";
import { clamp, gridOf } from "../geometry";
import type { LayoutId } from "../layouts";
import { findSubject } from "../subject";
import { setParagraph } from "../text/paragraph";
import { coverPlacement } from "../upload";
import { arrange, chooseLayout, type Position } from "./arrange";
import { paintBacking } from "./backing";
import { paintLettering, traceWords } from "./lettering";
import { logoOf } from "./logo";
import type { Content, Stack } from "./stack";

export interface AdRequest {
  placement: Placement;
  background: Uint8Array;
  kit: BrandKit;
  headline: string;
  /** The button's words. Empty for no button. */
  cta: string;
  /** Chosen to suit the picture when absent. */
  layout?: LayoutId;
  slide?: number;
}

export interface Composite extends Picture {
  layout: LayoutId;
  position: Position;
  /** The lowest WCAG contrast between any of the words and a pixel behind them. */
  contrast: number;
  /** The families that the words were drawn in. */
  fonts: string[];
}

const MAX_LENGTH = { headline: 600, button: 200 };
const MAX_NAME_LENGTH = 60;
/** A logo this wide is taken to spell the brand's name already. */
const WORDMARK_ASPECT = 1.6;

/** From 0 for square corners to 1 for a brand with round ones, or with none on record. */
function roundnessOf({ radii }: Brand): number {
  const radius = radii?.md ?? Object.values(radii ?? {})[0];
  return radius === undefined ? 1 : clamp(radius / 12, 0, 1);
}

async function contentOf({
  kit,
  headline,
  cta,
}: AdRequest): Promise<Content & { warnings: string[]; fonts: string[] }> {
  const { name = "", fonts } = kit.brand;
  const style = { files: kit.fontFiles, context: headline + cta + name };
  const heading = { ...style, family: fonts.heading, weight: 750 };
  const { logo, warnings } = await logoOf(kit);
  const showsName = (logo?.aspect ?? 0) < WORDMARK_ASPECT && name.length <= MAX_NAME_LENGTH;
  const paragraphs = await Promise.all([
    setParagraph(headline, heading),
    setParagraph(cta, { ...style, family: fonts.body, weight: 620 }),
    setParagraph(showsName ? name : "", heading),
  ]);
  return {
    headline: paragraphs[0],
    cta: paragraphs[1],
    name: paragraphs[2].text ? paragraphs[2] : undefined,
    logo,
    warnings: [...warnings, ...paragraphs.flatMap((paragraph) => paragraph.warnings)],
    fonts: [...new Set(paragraphs.flatMap((paragraph) => paragraph.families))],
  };
}

function refuseOverlong(field: keyof typeof MAX_LENGTH, text: string): void {
  if (text.length <= MAX_LENGTH[field]) return;
  throw new AppError(
    "VALIDATION_ERROR",
    `The ${field} has ${text.length} characters, and a picture holds ${MAX_LENGTH[field]}.`,
    {
      suggestions: ["Shorten it, and move the rest to the body text."],
    },
  );
}

function legibilityWarnings({ lines, button }: Stack, { frame, width, height, label }: Placement): string[] {
  // A banner is shown pixel for pixel, and any other picture at about a phone's width.
  const smallest = frame === "banner" ? 9 : Math.min(width, height * 1.4) / 40;
  return Object.entries({ headline: lines[0], button: button?.label })
    .filter(([, line]) => line && line.size < smallest)
    .map(([field]) => `The ${field} is hard to read on ${label} at this length. Shorten it.`);
}

/** Decodes the background, and settles where everything goes on it. */
export async function planAd(request: AdRequest) {
  const { placement, kit } = request;
  refuseOverlong("headline", request.headline);
  refuseOverlong("button", request.cta);
  const [background, content] = await Promise.all([
    coverPlacement(request.background, placement, "The background"),
    contentOf(request),
  ]);
  const grid = gridOf(placement, content.headline.rightToLeft);
  const { canvas, faces } = background;
  const subject = findSubject(canvas, faces);
  const setting = { grid, content, subject, colors: adColors(kit.brand), roundness: roundnessOf(kit.brand) };
  const layout = request.layout ?? chooseLayout(setting, request.slide ?? 0);
  return {
    canvas,
    setting,
    layout,
    arrangement: arrange(layout, setting),
    fonts: content.fonts,
    warnings: [...content.warnings, ...background.warnings],
  };
}

/** One finished ad: a background with the brand's signature, a headline and a button. */
export async function composeAd(request: AdRequest): Promise<Composite> {
  const { placement } = request;
  const { canvas, setting, layout, arrangement, fonts, warnings } = await planAd(request);
  const { stack, position } = arrangement;

  const headline = await traceWords(stack.lines, placement);
  const ink = paintBacking(canvas, arrangement, setting);
  const contrast = await paintLettering(canvas, stack, headline, ink, setting);
  const picture = await encodeUnderCap(canvas, placement);
  return {
    ...picture,
    layout,
    position,
    contrast: Math.floor(contrast * 100) / 100,
    fonts,
    warnings: [...new Set([...warnings, ...legibilityWarnings(stack, placement), ...picture.warnings])],
  };
}
