import { AA_GRAPHIC, contrastRatio, isDark } from "@/lib/brand/core";
import { vividness } from "../reading/design-values";
import {
  closest,
  colorOf,
  confidenceOf,
  gradientOf,
  isGlyph,
  lengthOf,
  tally,
  type Sighting,
  type Vote,
} from "./nodes";
import { isCode, isHeading, isNavigation } from "./roles";
import { VIEWPORT, type PageNode, type RenderedPage } from "./tree";

const ROW_HEIGHT = 40;
const MAX_ROWS = 150;
/** Sections in other colours are decoration while the page's own colour shows this often. */
const CANVAS_SHARE = 0.15;

function isSheet(node: PageNode): boolean {
  const isCard = lengthOf(node, "border-top-left-radius") > 0 || node.style["box-shadow"] !== "none";
  const coversMiddle = node.box.x < VIEWPORT.width / 2 && node.box.x + node.box.width > VIEWPORT.width / 2;
  return node.tag !== "#text" && coversMiddle && node.box.width >= (isCard ? 0.98 : 0.65) * VIEWPORT.width;
}

/** The colour that the content sits on, read down the middle of the page. Cards and pictures do not count. */
export function readBackground(page: RenderedPage): Sighting<string> | undefined {
  const body = page.nodes.find(({ tag }) => tag === "body");
  if (!body) return undefined;
  const paintOf = (node: PageNode) => gradientOf(node)[0] ?? node.fill;
  const isPicture = (node: PageNode) => node !== body && node.style["background-image"]?.includes("url(");
  const sheets = page.visible.filter((node) => isSheet(node) && (paintOf(node) || isPicture(node)));
  const canvas = paintOf(body) ?? body.backdrop;
  const votes: Vote<string>[] = [];
  for (let y = ROW_HEIGHT / 2; y < Math.min(page.height, MAX_ROWS * ROW_HEIGHT); y += ROW_HEIGHT) {
    const top = sheets.findLast(({ box, tag }) => tag !== "html" && box.y <= y && y < box.y + box.height) ?? body;
    const value = paintOf(top) ?? canvas;
    if (!isPicture(top)) votes.push({ value, node: top, weight: vividness(value) > 0.5 ? 0.4 : 1 });
  }
  const ranked = tally(votes);
  const own = ranked.find(({ value, share }) => value === canvas && share >= CANVAS_SHARE);
  const [first] = ranked;
  // A dark app in a wrapper leaves the browser's white showing below its end.
  const winner =
    own && (body.fill || own.share > 0.4 || isDark(canvas) === isDark(first?.value ?? canvas)) ? own : first;
  const { value = canvas, node = body, share = 0 } = winner ?? {};
  return { value, node, confidence: confidenceOf(share), note: "Behind most of the content" };
}

/** The runs of text, weighted so that running prose counts most. */
export function proseOf(page: RenderedPage): { node: PageNode; weight: number }[] {
  return page.texts
    .filter((node) => !isGlyph(node) && !closest(node, isCode))
    .map((node) => {
      const isLabel = closest(node, (outer) => isHeading(outer) || outer.tag === "a" || outer.tag === "button");
      const emphasis = isLabel
        ? 0.05
        : closest(node, ({ tag }) => tag === "p")
          ? 1
          : closest(node, isNavigation)
            ? 0.2
            : 0.5;
      return { node, weight: Math.min(300, node.text.trim().replace(/\s+/g, " ").length) * emphasis };
    });
}

/** The colour of body text on the page's background. */
export function readText(page: RenderedPage, background: string): Sighting<string> | undefined {
  const body = page.nodes.find(({ tag }) => tag === "body");
  const inherited = body && colorOf(body, "color");
  const readable = (hex: string | undefined): hex is string =>
    hex !== undefined && contrastRatio(hex, background) >= AA_GRAPHIC - 0.5;
  const prose = proseOf(page);
  const ranked = tally(
    prose.flatMap(({ node, weight }) => {
      const value = colorOf(node, "color");
      return readable(value) ? [{ value, node, weight }] : [];
    }),
  );
  // Captions in a muted grey often outnumber the text that they are muted from.
  const own = ranked.find(({ value, share }) => value === inherited && (value !== "#000000" || share > 0.2));
  const winner = own ?? ranked.find(({ value }) => vividness(value) < 0.5) ?? ranked[0];
  const isScarce = (winner?.weight ?? 0) <= 0.15 * prose.reduce((sum, { weight }) => sum + weight, 0);
  if (!own && isScarce && readable(inherited))
    return { value: inherited, node: body, confidence: 0.4, note: "Set on the page" };
  return (
    winner && { value: winner.value, node: winner.node, confidence: confidenceOf(winner.share), note: "Body text" }
  );
}
