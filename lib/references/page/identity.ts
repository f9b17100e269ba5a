import { firstText, isObject } from "../session/session";
import type { BrandMark } from "./logo";
import { closest, lengthOf, textOf, type Sighting } from "./nodes";
import { isHeading } from "./roles";
import type { PageNode, RenderedPage } from "./tree";

const GENERIC_NAME =
  /^(?:(?:home|landing|start)(?: ?page)?|index|default|welcome|dashboard|overview|about(?: us)?|pricing|blog|contact|log ?in|sign in|document|untitled|logo|brand|image|…|\.+)$/i;

const sourceOf = (node: PageNode | undefined) => node?.children.map(({ text }) => text).join("") ?? "";
const tidy = (text: string | undefined) => text?.replace(/\s+/g, " ").trim() ?? "";

export function metaOf(page: RenderedPage, name: string): string | undefined {
  const tags = page.nodes.filter(({ tag, attributes }) => {
    return tag === "meta" && (attributes.name ?? attributes.property)?.toLowerCase() === name;
  });
  return firstText(...tags.map(({ attributes }) => attributes.content));
}

export function titleOf(page: RenderedPage): string {
  return tidy(sourceOf(page.nodes.find(({ tag, parent }) => tag === "title" && parent?.tag === "head")));
}

function structuredName(page: RenderedPage): string | undefined {
  const scripts = page.nodes.filter(({ attributes }) => attributes.type === "application/ld+json");
  const items = scripts.flatMap((script): unknown[] => {
    try {
      return [JSON.parse(sourceOf(script))].flat().flatMap((item) => item?.["@graph"] ?? item);
    } catch {
      // Browsers ignore broken structured data too.
      return [];
    }
  });
  const owner = items.filter(isObject).find((item) => /Organization|Corporation|WebSite/.test(String(item["@type"])));
  return firstText(owner?.name);
}

/** "Pricing | Acme" and "Acme – Rockets for all" both hold the name; the host or the mark tells which part it is. */
function nameInTitle(page: RenderedPage, markText: string): string | undefined {
  const squeeze = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const parts = titleOf(page)
    .split(/\s+[-–—·•»/]\s+|\s*[|｜]\s*|:\s+/)
    .filter((part) => squeeze(part) && !GENERIC_NAME.test(part));
  const labels = new URL(page.url).hostname.split(".");
  const known = parts.find((part) => labels.includes(squeeze(part)) || squeeze(part) === squeeze(markText));
  return known ?? (markText ? undefined : parts.find((part) => part.length <= 30));
}

export function readName(page: RenderedPage, { picture, holder }: BrandMark): Sighting<string> | undefined {
  const { alt, "aria-label": label } = { ...holder?.attributes, ...picture?.value.attributes };
  const markText = [holder && textOf(holder), alt, label]
    .map((text) =>
      tidy(text?.replace(/\b(?:logo|home ?page|home)\b/gi, "")).replace(/^[\s\p{Pd},:]+|[\s\p{Pd},:]+$/gu, ""),
    )
    .find((text) => text.length > 1 && text.length <= 40 && !GENERIC_NAME.test(text));
  const sources: [string | undefined, number, string, string?][] = [
    [metaOf(page, "og:site_name"), 0.95, "The page's site name", 'meta[property="og:site_name"]'],
    [structuredName(page), 0.9, "The page's structured data", 'script[type="application/ld+json"]'],
    [metaOf(page, "application-name"), 0.85, "The page's application name", 'meta[name="application-name"]'],
    [nameInTitle(page, markText ?? ""), markText ? 0.85 : 0.6, "The page's title", "title"],
    [markText, 0.75, "The mark at the top of the page"],
  ];
  const [value, confidence = 0, note, selector] = sources.find(([text]) => firstText(text)) ?? [];
  return value
    ? { value: tidy(value).slice(0, 80), confidence, note, selector, node: selector ? undefined : holder }
    : undefined;
}

export function readDescription(page: RenderedPage): Sighting<string> | undefined {
  for (const [name, attribute] of [
    ["description", "name"],
    ["og:description", "property"],
  ] as const) {
    const value = tidy(metaOf(page, name)).slice(0, 300);
    if (value)
      return { value, confidence: 0.9, selector: `meta[${attribute}="${name}"]`, note: "The page's description" };
  }
  const headline = page.visible.find(
    (node) => isHeading(node) && node.box.y < 700 && lengthOf(node, "font-size") >= 30,
  );
  const lead = page.visible.find((node) => {
    const gap = headline ? node.box.y - headline.box.y - headline.box.height : -1;
    return (
      node.tag === "p" && gap >= 0 && gap < 120 && !closest(node, ({ tag }) => tag === "a") && textOf(node).length >= 30
    );
  });
  return (
    lead && { value: textOf(lead).slice(0, 300), node: lead, confidence: 0.5, note: "The line under the headline" }
  );
}
