import { wordsOf } from "../reading/design-values";
import { closest, descendantsOf, isElement, textOf, type Sighting } from "./nodes";
import { isNavigation } from "./roles";
import { VIEWPORT, type PageNode, type RenderedPage } from "./tree";

const NAMED_AS_LOGO = /\b(?:logo\w*|\w*logo|brand|wordmark|site (?:title|name))\b/;
const NAMED_AS_OTHER =
  /\b(?:avatar|profile|user|flag|partners?|clients?|customers?|sponsors?|badge|menu icon|toggler?|hamburger|search|cart|social|github|twitter)\b/;
const HEADER_HEIGHT = 220;

function labelOf(node: PageNode): string {
  const { alt = "", title = "", src = "", "aria-label": label = "" } = node.attributes;
  const file = src.startsWith("data:") ? "" : (src.split("?")[0]?.split("/").at(-1) ?? "");
  return `${node.words} ${wordsOf(`${alt} ${title} ${label} ${file}`)}`;
}

function leadsHome({ tag, attributes }: PageNode, page: RenderedPage): boolean {
  const target = tag === "a" && attributes.href ? URL.parse(attributes.href, page.baseUrl) : null;
  if (!target || target.origin !== new URL(page.url).origin || attributes.href?.startsWith("#")) return false;
  return (
    /^\/(?:[a-z]{2}(?:-[a-z]{2})?\/?)?$|\/(?:index|home)(?:\.\w+)?$/i.test(target.pathname) || attributes.href === "./"
  );
}

/** The node and the few around it that may name it. */
function surroundings(node: PageNode): PageNode[] {
  const nodes: PageNode[] = [];
  for (let outer: PageNode | undefined = node; outer && nodes.length < 4; outer = outer.parent) {
    if (outer !== node && (outer.box.width > VIEWPORT.width / 2 || outer.box.height > HEADER_HEIGHT)) break;
    nodes.push(outer);
  }
  return nodes;
}

export function backgroundImageOf(node: PageNode): string | undefined {
  return /^url\("(.*)"\)$/.exec(node.style["background-image"] ?? "")?.[1]?.replaceAll('\\"', '"');
}

function isPicture(node: PageNode): boolean {
  const { width, height } = node.box;
  const isImage = node.tag === "img" || node.tag === "svg" || (node.tag !== "#text" && backgroundImageOf(node));
  return Boolean(isImage) && height >= 12 && height <= HEADER_HEIGHT && width >= 16 && width <= 520;
}

function scoreOf(picture: PageNode, page: RenderedPage): number {
  const around = surroundings(picture);
  const { x, y, width, height } = picture.box;
  const link = around.find(({ tag }) => tag === "a");
  const isNamed = around.some((node) => NAMED_AS_LOGO.test(labelOf(node)));
  const isHomeLink = link !== undefined && leadsHome(link, page);
  const isAtTop = y < HEADER_HEIGHT;
  const isInHeader = isAtTop && closest(picture, isNavigation) !== undefined;
  // The icon of a "Home" menu item leads home too, but it is small and square, and it has fellows.
  const isIcon = width <= 26 && width / height < 1.4;
  const isMenuItem = around.some(({ tag }) => tag === "li") || /^(?:home|dashboard)$/i.test(link ? textOf(link) : "");
  // A row of customers' logos.
  const hasFellows = around.some(
    ({ parent }) =>
      parent &&
      !isNavigation(parent) &&
      parent.box.height < HEADER_HEIGHT &&
      descendantsOf(parent).filter(isPicture).length >= 3,
  );
  const opensHeader = isInHeader && x < VIEWPORT.width / 4 && y < 100 && !isIcon;
  return (
    (isNamed ? 3 : 0) +
    (isHomeLink ? 3 : 0) +
    (opensHeader ? 3 : isInHeader ? 1 : 0) +
    (isAtTop ? 1 : y < VIEWPORT.height ? 0 : -2) -
    (isIcon && isMenuItem && !isNamed ? 3 : 0) -
    (hasFellows && !isInHeader && !isHomeLink ? 3 : 0) -
    (around.some((node) => node.tag === "button" || NAMED_AS_OTHER.test(labelOf(node))) ? 3 : 0)
  );
}

export interface BrandMark {
  /** The image or drawing, where there is one. */
  picture?: Sighting<PageNode>;
  /** The link or block that holds the picture, the name, or both. */
  holder?: PageNode;
}

/** The site's own mark. It has to be named as one or lead home, from the top of the page: any icon will not do. */
export function findBrandMark(page: RenderedPage): BrandMark {
  const [best] = page.visible
    .filter((node) => isPicture(node) && !closest(node.parent, ({ tag }) => tag === "svg"))
    .map((node) => ({ node, score: scoreOf(node, page) }))
    .filter(({ score }) => score >= 4)
    .sort((first, second) => second.score - first.score);
  const isHolder = (node: PageNode) => NAMED_AS_LOGO.test(node.words) || leadsHome(node, page);
  if (best) {
    const { node, score } = best;
    const confidence = Math.min(0.95, Math.round(30 + score * 7) / 100);
    const picture = { value: node, node, confidence, note: "The mark at the top of the page" };
    return { picture, holder: surroundings(node).findLast(isHolder) ?? node };
  }
  const holder = page.visible.find((node) => {
    const { y, width, height } = node.box;
    if (!isElement(node) || y > HEADER_HEIGHT || width > 520 || height > 120 || !isHolder(node)) return false;
    const isPlainLink = !NAMED_AS_LOGO.test(node.words) && closest(node, ({ tag }) => tag === "li" || tag === "p");
    return (
      !isPlainLink && descendantsOf(node).some(({ visible }) => visible) && !/^(?:home|dashboard|)$/i.test(textOf(node))
    );
  });
  return { holder };
}
