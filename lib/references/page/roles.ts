import { areaOf, closest, descendantsOf, gradientOf, isElement, lengthOf, textOf } from "./nodes";
import { VIEWPORT, type PageNode, type RenderedPage } from "./tree";

export interface Button {
  node: PageNode;
  /** The node that paints its face: itself, or a layer inside it. Absent for an outlined or bare button. */
  face?: PageNode;
}

export function isHeading({ tag, attributes }: PageNode): boolean {
  return /^h[1-6]$/.test(tag) || attributes.role === "heading";
}

export function isNavigation({ tag, attributes, words }: PageNode): boolean {
  if (tag === "html" || tag === "body") return false;
  const named = /\b(?:navbar|topbar|sidebar|sidenav|masthead|(?:site|app|main|layout) header)\b|^header\b/.test(words);
  return named || /^(?:header|nav)$/.test(tag) || /^(?:banner|navigation)$/.test(attributes.role ?? "");
}

export function isCode({ tag }: PageNode): boolean {
  return /^(?:pre|code|kbd|samp)$/.test(tag);
}

export function isAboveTheFold({ box }: PageNode): boolean {
  return box.y < VIEWPORT.height;
}

function isControl({ tag, attributes, style, parent }: PageNode): boolean {
  if (tag === "input") return attributes.type === "submit" || attributes.type === "button";
  if (/^a$|button$/.test(tag) || attributes.role === "button") return true;
  return style.cursor === "pointer" && parent?.style.cursor !== "pointer";
}

function faceOf(node: PageNode): PageNode | undefined {
  const layers = [node, ...descendantsOf(node)].filter((layer) => layer.visible && layer.tag !== "#text");
  return layers.find((layer) => (layer.fill || gradientOf(layer).length > 0) && areaOf(layer) > 0.8 * areaOf(node));
}

/** Whatever looks and acts like a button, whichever element it is made of. */
export function findButtons(page: RenderedPage): Button[] {
  const buttons = new Map<PageNode, Button>();
  for (const node of page.visible) {
    const { width, height } = node.box;
    if (!isElement(node) || !isControl(node) || height < 22 || height > 100 || width < 40 || width > 640) continue;
    if (closest(node, (outer) => buttons.has(outer) || "disabled" in outer.attributes)) continue;
    const face = faceOf(node);
    const isOutlined = lengthOf(node, "border-left-width") > 0 && lengthOf(node, "border-bottom-width") > 0;
    const label = face || isOutlined ? textOf(node) : "";
    if (/\p{L}/u.test(label) && label.length <= 60) buttons.set(node, { node, face });
  }
  return [...buttons.values()];
}
