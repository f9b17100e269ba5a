import { parseColor, splitCssList } from "@/lib/brand/core";
import { pixelsOf } from "../reading/design-values";
import { confidenceOf, isElement, lengthOf, tally, type Sighting } from "./nodes";
import type { Button } from "./roles";
import type { PageNode, RenderedPage } from "./tree";

const SPACING_STEPS = 10;

function radiusOf(node: PageNode): number {
  const radius = pixelsOf(node.style["border-top-left-radius"]) ?? Infinity;
  // A pill is often written as 9999px, which would turn a taller control into a lozenge.
  return Math.round(Math.min(radius, node.box.height / 2));
}

function isPanel(node: PageNode): boolean {
  const isDrawn = node.fill || node.style["box-shadow"] !== "none" || lengthOf(node, "border-left-width") > 0;
  const { width, height } = node.box;
  return isElement(node) && Boolean(isDrawn) && width >= 160 && width <= 900 && height >= 100;
}

/** `md` is the radius of buttons, `lg` that of cards, and `sm` that of anything rounded less. */
export function readRadii(page: RenderedPage, buttons: Button[]): Sighting<Record<string, number>> | undefined {
  const commonest = (nodes: PageNode[]) => tally(nodes.map((node) => ({ value: radiusOf(node), node, weight: 1 })))[0];
  const isRounded = (node: PageNode) => isElement(node) && lengthOf(node, "border-top-left-radius") > 0;
  const fields = page.visible.filter(({ tag }) => tag === "input" || tag === "select");
  const control = commonest(buttons.map(({ node, face }) => face ?? node)) ?? commonest(fields);
  const panel = commonest(page.visible.filter((node) => isPanel(node) && isRounded(node)));
  const main = control ?? panel;
  if (!main) return undefined;
  const small = commonest(page.visible.filter((node) => isRounded(node) && radiusOf(node) < main.value));
  const value = { sm: small?.value ?? Math.round(main.value / 2), md: main.value, lg: (panel ?? main).value };
  return { value, node: main.node, confidence: confidenceOf(main.share), note: "The corners of buttons and cards" };
}

export function readSpacing(page: RenderedPage): Sighting<number[]> | undefined {
  const names = ["padding-top", "padding-left", "margin-bottom", "row-gap"] as const;
  const votes = page.visible
    .filter(isElement)
    .flatMap((node) => names.map((name) => ({ value: Math.round(lengthOf(node, name)), node, weight: 1 })));
  const steps = tally(votes.filter(({ value }) => value >= 2 && value <= 160)).slice(0, SPACING_STEPS);
  const [first] = steps;
  if (!first || steps.length < 3) return undefined;
  const value = steps.map((step) => step.value).sort((a, b) => a - b);
  const share = steps.reduce((sum, step) => sum + step.share, 0);
  return { value, node: first.node, confidence: confidenceOf(share * 0.7), note: "The most used paddings and gaps" };
}

/** The layers of a shadow that lift something. Rings, insets and see-through placeholders are dropped. */
function elevationOf(node: PageNode): { css: string; blur: number } | undefined {
  const layers = splitCssList(node.style["box-shadow"] ?? "", ",").flatMap((css) => {
    const [color = "", , , blur] = splitCssList(css, " ");
    const size = pixelsOf(blur) ?? 0;
    return size > 0 && parseColor(color) && !css.includes("inset") ? [{ css, size }] : [];
  });
  if (layers.length === 0) return undefined;
  return { css: layers.map(({ css }) => css).join(", "), blur: Math.max(...layers.map(({ size }) => size)) };
}

export function readShadows(page: RenderedPage): Sighting<Record<string, string>> | undefined {
  const votes = page.visible.flatMap((node) => {
    const elevation = isElement(node) ? elevationOf(node) : undefined;
    return elevation ? [{ value: elevation.css, node, weight: 1 }] : [];
  });
  const used = tally(votes).slice(0, 3);
  const [first] = used;
  if (!first) return undefined;
  const blurOf = ({ node }: { node: PageNode }) => elevationOf(node)?.blur ?? 0;
  const names = used.length === 1 ? ["md"] : ["sm", "md", "lg"];
  const steps = used.toSorted((a, b) => blurOf(a) - blurOf(b)).map(({ value }, index) => [names[index], value]);
  return { value: Object.fromEntries(steps), node: first.node, confidence: 0.75, note: "The most used shadows" };
}
