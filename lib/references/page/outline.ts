import { firstFamily } from "../reading/design-values";
import type { Box, OutlineItem } from "../schemas";
import { areaOf, closest, colorOf, gradientOf, isElement, lengthOf, selectorFor, textOf } from "./nodes";
import { VIEWPORT, type PageNode, type RenderedPage } from "./tree";

const MAX_ITEMS = 1200;

/** The part of a box that lies on a screenshot of this height, in whole pixels. */
export function clip({ x, y, width, height }: Box, pageHeight: number): Box | undefined {
  const [left, top] = [Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y))];
  const [right, bottom] = [Math.min(VIEWPORT.width, Math.ceil(x + width)), Math.min(pageHeight, Math.ceil(y + height))];
  return right > left && bottom > top ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

export function describeNode(node: PageNode, box: Box): OutlineItem {
  const isSmall = areaOf(node) < 200_000;
  const styles = {
    color: colorOf(node, "color"),
    "background-color": gradientOf(node)[0] ?? node.fill,
    "font-family": firstFamily(node.style["font-family"] ?? ""),
    "font-size": node.style["font-size"],
    "font-weight": node.style["font-weight"],
    "border-radius": lengthOf(node, "border-top-left-radius") > 0 ? node.style["border-top-left-radius"] : undefined,
  };
  return {
    selector: selectorFor(node),
    tag: node.tag,
    text: (isSmall && textOf(node).slice(0, 80)) || undefined,
    box,
    styles: Object.fromEntries(Object.entries(styles).flatMap(([name, value]) => (value ? [[name, value]] : []))),
  };
}

function isWorthPicking(node: PageNode): boolean {
  if (!isElement(node) || closest(node.parent, ({ tag }) => tag === "svg")) return false;
  return (
    /^(?:a|button|input|select|textarea|img|svg|canvas|video|header|nav|section|footer|form|table|body)$/.test(
      node.tag,
    ) ||
    node.fill !== undefined ||
    node.style["background-image"] !== "none" ||
    lengthOf(node, "border-left-width") > 0 ||
    node.children.some(({ text }) => text.trim() !== "")
  );
}

/** The elements that a click on the screenshot can land on. */
export function outlineOf(page: RenderedPage, height: number): OutlineItem[] {
  return page.visible
    .filter(isWorthPicking)
    .flatMap((node) => {
      const box = clip(node.box, height);
      return box ? [{ node, box }] : [];
    })
    .slice(0, MAX_ITEMS)
    .map(({ node, box }) => describeNode(node, box));
}
