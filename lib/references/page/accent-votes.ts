import { contrastRatio } from "@/lib/brand/core";
import { DEFAULT_LINK_COLORS } from "../reading/design-values";
import { areaOf, closest, colorOf, descendantsOf, gradientOf, isGlyph, lengthOf, textOf, type Vote } from "./nodes";
import { isAboveTheFold, isCode, isHeading, isNavigation, type Button } from "./roles";
import { VIEWPORT, type PageNode, type RenderedPage } from "./tree";

/** What one use of a colour in each role says for it being the brand's. */
export const ROLE_WEIGHTS = {
  buttons: 10,
  "the logo": 7,
  bands: 6,
  headings: 4,
  links: 3.5,
  outlines: 3.5,
  details: 1,
};
export type AccentRole = keyof typeof ROLE_WEIGHTS;

export interface AccentVote extends Vote<string> {
  role: AccentRole;
  /** Whether it is one of a gradient's colours. */
  isStop?: boolean;
}

const STATUS = /\b(?:success|danger|warning|error|info|alert|destructive|delete|negative|positive|badge|toast)\b/;
const OTHER_BRAND =
  /\b(?:facebook|twitter|google|linkedin|instagram|youtube|whatsapp|discord|pinterest|paypal|social|advert|sponsor)\b/;
const ASIDE_LABEL = /^(?:delete|remove|cancel)\b|\bapp store\b/;
const BROWSER_BUTTON = /^#(?:efefef|f0f0f0|6b6b6b)$/;
const SCREEN = VIEWPORT.width * VIEWPORT.height;

/** Class names are weak evidence: they can say that a colour is a status, or another company's, or the main one. */
export function trustIn(node: PageNode): number {
  const words = `${node.words} ${node.parent?.words ?? ""} ${node.attributes.role ?? ""}`;
  if (OTHER_BRAND.test(words)) return 0.1;
  if (STATUS.test(words)) return 0.35;
  if (/\b(?:primary|cta)\b/.test(node.words)) return 1.4;
  return /\bsecondary\b/.test(node.words) ? 0.6 : 1;
}

function votesFor(role: AccentRole, node: PageNode, colors: (string | undefined)[], strength = 1): AccentVote[] {
  const weight = ROLE_WEIGHTS[role] * strength * trustIn(node) * (isAboveTheFold(node) ? 1.25 : 1);
  // A gradient's stops share one vote, and its first stop leads.
  const stops = [...new Set(colors)].filter((color) => color !== undefined);
  return stops.map((value, index) => ({
    role,
    node,
    value,
    isStop: stops.length > 1,
    weight: weight * (stops.length > 1 ? 0.8 / (index + 1) : 1),
  }));
}

function paintOf(node: PageNode): (string | undefined)[] {
  const stops = node.style["background-clip"] === "text" ? [] : gradientOf(node);
  return stops.length > 0 ? stops : [node.fill];
}

function inkOf(text: PageNode): (string | undefined)[] {
  const painted = closest(text.parent, (node) => node.style["background-clip"] === "text");
  return painted ? gradientOf(painted) : [colorOf(text, "color")];
}

/** A chat or feedback launcher floats in a lower corner, often in its vendor's colour. */
function isWidget({ style, box }: PageNode): boolean {
  return style.position === "fixed" && box.y > 0.6 * VIEWPORT.height && box.width < 0.35 * VIEWPORT.width;
}

/** Whether a button's words or place show that its colour is a status, or another company's. */
export function isAside(button: PageNode): boolean {
  const label = textOf(button).toLowerCase();
  return OTHER_BRAND.test(label) || ASIDE_LABEL.test(label) || closest(button, isWidget) !== undefined;
}

function buttonVotes({ node, face }: Button): AccentVote[] {
  const paint = face ? paintOf(face) : [];
  const behind = node.parent?.backdrop ?? node.backdrop;
  const standsOut = paint.some((hex) => hex && !BROWSER_BUTTON.test(hex) && contrastRatio(hex, behind) > 1.15);
  const size = Math.min(1.3, Math.max(0.7, node.box.height / 42)) * (isAside(node) ? 0.15 : 1);
  const label = descendantsOf(node).find((run) => run.visible && run.text.trim() !== "") ?? node;
  return [
    ...(standsOut ? votesFor("buttons", node, paint, size) : []),
    ...votesFor("outlines", node, [colorOf(label, "color")], standsOut ? 0.2 : size),
  ];
}

function textVotes(text: PageNode, logo: PageNode | undefined): AccentVote[] {
  const holder = text.parent;
  if (!holder || closest(holder, isCode)) return [];
  const ink = inkOf(text).filter((hex) => hex && !DEFAULT_LINK_COLORS.has(hex));
  if (closest(holder, (node) => node === logo)) return votesFor("the logo", holder, ink, 0.7);
  if (isGlyph(text)) return votesFor("details", holder, ink);
  if (closest(holder, isHeading)) return votesFor("headings", holder, ink, lengthOf(text, "font-size") >= 28 ? 1 : 0.5);
  if (closest(holder, ({ tag }) => tag === "a")) return votesFor("links", holder, ink);
  return votesFor("details", holder, ink, 0.5);
}

function boxVotes(node: PageNode, logo: PageNode | undefined): AccentVote[] {
  const { box, tag } = node;
  const isShape = /^(?:path|circle|rect|polygon|polyline|ellipse|line|use)$/.test(tag);
  const paint = isShape ? [colorOf(node, "fill"), colorOf(node, "stroke")] : paintOf(node);
  if (paint.some(Boolean) && closest(node, (outer) => outer === logo)) return votesFor("the logo", node, paint, 0.7);
  if (isShape) return votesFor("details", node, paint, 0.5);
  if (tag === "::before" && !node.fill) return votesFor("details", node, [colorOf(node, "color")], 0.5);

  const spansPage = box.width > 0.7 * VIEWPORT.width || (box.height > 0.8 * VIEWPORT.height && box.width > 50);
  if (spansPage && box.height >= 36 && paint.some(Boolean)) {
    const size = Math.min(1.2, 0.5 + areaOf(node) / SCREEN);
    return votesFor("bands", node, paint, closest(node, isNavigation) ? Math.max(1.2, size) : size);
  }
  const rules = (["left", "bottom"] as const).filter((side) => lengthOf(node, `border-${side}-width`) >= 2);
  const lines = rules.map((side) => colorOf(node, `border-${side}-color`));
  return [
    ...votesFor("details", node, paint, areaOf(node) > 0.03 * SCREEN ? 2 : 1),
    ...votesFor("details", node, lines),
  ];
}

/** Every use of a colour on the page, weighted by the role of what wears it. */
export function accentVotes(page: RenderedPage, buttons: Button[], logo: PageNode | undefined): AccentVote[] {
  const inButtons = new Set(buttons.flatMap(({ node }) => (node === logo ? [] : [node, ...descendantsOf(node)])));
  return [
    ...buttons.filter(({ node }) => node !== logo).flatMap(buttonVotes),
    ...page.texts.filter((text) => !inButtons.has(text)).flatMap((text) => textVotes(text, logo)),
    ...page.visible
      .filter((node) => node.tag !== "#text" && !inButtons.has(node))
      .flatMap((node) => boxVotes(node, logo)),
  ];
}
