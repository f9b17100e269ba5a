import { parseColor, sanitizeSvg } from "@/lib/brand/core";
import { descendantsOf, isElement } from "./nodes";
import type { PageNode, RenderedPage } from "./tree";

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** What the page's style sheets gave the node, since they do not travel with the drawing. */
function computedAttributes(node: PageNode): Record<string, string> {
  const attributes: Record<string, string> = {};
  const names = ["color", "fill", "stroke", "stroke-width", "opacity"] as const;
  const fonts = node.tag === "text" ? (["font-family", "font-size", "font-weight"] as const) : [];
  for (const name of [...names, ...fonts]) {
    const value = node.style[name];
    // Image libraries know neither oklch() nor a reference that names the page.
    const plain = value?.replace(/url\("[^"#]*(#[^"]*)"\)/, "url($1)");
    if (plain) attributes[name] = /^(?:ok|lab|lch|color)/.test(plain) ? (parseColor(plain) ?? "none") : plain;
  }
  return attributes;
}

function markupOf(node: PageNode, overrides: Record<string, string> = {}, extra = ""): string {
  if (!isElement(node)) return escapeXml(node.text);
  const { class: _class, style, ...own } = node.attributes;
  // Inside <defs> or <symbol>, paint is inherited from wherever the shape is used.
  const isDrawn = node.visible || (node.style.display !== undefined && node.parent?.visible && node.tag !== "symbol");
  if (node.tag === "use") {
    for (const name of ["href", "xlink:href"]) if (own[name]) own[name] = own[name].replace(/^[^#]*#/, "#");
  }
  const attributes = { ...own, ...(isDrawn ? computedAttributes(node) : style && { style }), ...overrides };
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeXml(value)}"`);
  return `<${node.tag}${written.join("")}>${extra}${node.children.map((child) => markupOf(child)).join("")}</${node.tag}>`;
}

/** The file that an inline `<svg>` takes its drawing from, if that is not the page itself. */
export function spriteUrlOf(svg: PageNode, page: RenderedPage): string | undefined {
  const uses = descendantsOf(svg).filter(({ tag }) => tag === "use");
  const file = uses.map(({ attributes }) => (attributes.href ?? attributes["xlink:href"])?.split("#")[0]).find(Boolean);
  return file ? URL.parse(file, page.baseUrl)?.href : undefined;
}

/** An inline `<svg>` as a file that looks the same, with the symbols and gradients that it borrows. */
export function standaloneSvg(svg: PageNode, page: RenderedPage, sprite = ""): string | undefined {
  const parts = [svg, ...descendantsOf(svg)];
  const references = parts.flatMap(({ attributes, style }) => [...Object.values(attributes), style.fill ?? ""]);
  const ids = new Set(references.map((value) => /(?:^|url\(["']?)#([^"')]+)/.exec(value)?.[1]));
  const borrowed = page.nodes.filter(
    (node) => node.attributes.id && ids.has(node.attributes.id) && !parts.includes(node),
  );
  const size = { width: String(Math.round(svg.box.width)), height: String(Math.round(svg.box.height)) };
  const viewBox = svg.attributes.viewBox ?? `0 0 ${size.width} ${size.height}`;
  const definitions = borrowed.map((node) => markupOf(node)).join("") + sprite;
  return sanitizeSvg(markupOf(svg, { ...size, viewBox }, definitions && `<defs>${definitions}</defs>`));
}
