import { parseColor } from "@/lib/brand/core";
import { wordsOf } from "../reading/design-values";
import type { Box } from "../schemas";

export const STYLE_NAMES = [
  "display",
  "position",
  "visibility",
  "opacity",
  "overflow-x",
  "cursor",
  "color-scheme",
  "color",
  "background-color",
  "background-image",
  "background-clip",
  "box-shadow",
  "border-top-left-radius",
  "border-left-width",
  "border-left-color",
  "border-bottom-width",
  "border-bottom-color",
  "font-family",
  "font-size",
  "font-weight",
  "line-height",
  "padding-top",
  "padding-left",
  "margin-bottom",
  "row-gap",
  "fill",
  "stroke",
  "stroke-width",
] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

/** The part of Chromium's `DOMSnapshot.captureSnapshot` that is read. Most numbers are indexes into `strings`. */
export interface Snapshot {
  strings: string[];
  documents: {
    documentURL: number;
    baseURL: number;
    contentHeight?: number;
    nodes: {
      parentIndex?: number[];
      nodeName?: number[];
      nodeValue?: number[];
      backendNodeId?: number[];
      attributes?: number[][];
      currentSourceURL?: { index: number[]; value: number[] };
    };
    layout: { nodeIndex: number[]; styles: number[][]; bounds: number[][] };
  }[];
}

/** An element, a pseudo-element (`::before`) or a run of text (`#text`), with shadow trees flattened. */
export interface PageNode {
  tag: string;
  /** Chromium's own id for it. */
  handle: number;
  attributes: Record<string, string>;
  /** The words of its id and classes. */
  words: string;
  /** For `#text` only. */
  text: string;
  imageUrl?: string;
  parent?: PageNode;
  children: PageNode[];
  /** Empty for a node that has no box. */
  style: Partial<Record<StyleName, string>>;
  box: Box;
  /** Whether it or an ancestor is see-through or collapsed. */
  concealed: boolean;
  visible: boolean;
  /** Its own background colour, as it looks. */
  fill?: string;
  /** The colour behind its content. */
  backdrop: string;
}

export interface RenderedPage {
  url: string;
  baseUrl: string;
  height: number;
  /** All of them, in document order. */
  nodes: PageNode[];
  visible: PageNode[];
  /** The visible runs of text. */
  texts: PageNode[];
}

export const VIEWPORT = { width: 1280, height: 800 };
const DARK_CANVAS = "#121212";
const MAX_DEPTH = 400;

function createNodes({ strings, documents: [document] }: Snapshot): PageNode[] {
  const at = (index: number | undefined) => strings[index ?? -1] ?? "";
  const source = document?.nodes ?? {};
  const nodes = (source.nodeName ?? []).map((name, index): PageNode => {
    const pairs = source.attributes?.[index] ?? [];
    const attributes: Record<string, string> = {};
    for (let pair = 0; pair < pairs.length; pair += 2) attributes[at(pairs[pair])] = at(pairs[pair + 1]);
    const tag = at(name).toLowerCase();
    return {
      tag,
      handle: source.backendNodeId?.[index] ?? 0,
      attributes,
      words: pairs.length > 0 ? wordsOf(`${attributes.id ?? ""} ${attributes.class ?? ""}`) : "",
      text: tag === "#text" ? at(source.nodeValue?.[index]) : "",
      children: [],
      style: {},
      box: { x: 0, y: 0, width: 0, height: 0 },
      concealed: false,
      visible: false,
      backdrop: "#ffffff",
    };
  });
  source.currentSourceURL?.index.forEach((index, position) => {
    const node = nodes[index];
    if (node) node.imageUrl = at(source.currentSourceURL?.value[position]) || undefined;
  });
  document?.layout.nodeIndex.forEach((index, position) => {
    const [node, values] = [nodes[index], document.layout.styles[position]];
    // A pseudo-element is listed twice, first as a box and then as its content.
    if (!node || !values?.length || node.style.display) return;
    const [x = 0, y = 0, width = 0, height = 0] = document.layout.bounds[position] ?? [];
    node.box = { x, y, width, height };
    STYLE_NAMES.forEach((name, column) => (node.style[name] = at(values[column])));
  });
  const depths: number[] = [];
  return nodes.filter((node, index) => {
    const parentIndex = source.parentIndex?.[index] ?? -1;
    const depth = (depths[index] = (depths[parentIndex] ?? 0) + 1);
    if (depth > MAX_DEPTH) return false;
    node.parent = nodes[parentIndex];
    node.parent?.children.push(node);
    return true;
  });
}

function paint(node: PageNode, colorOf: typeof parseColor): void {
  const { parent, style, box, tag } = node;
  const isText = tag === "#text";
  const clips = (style["overflow-x"] ?? "visible") !== "visible" && tag !== "html" && tag !== "body";
  const hides = Number(style.opacity ?? 1) < 0.05 || (clips && Math.min(box.width, box.height) <= 1);
  node.concealed = Boolean(parent?.concealed) || (hides && !isText);
  const isOnPage = box.x + box.width > 0 && box.x < VIEWPORT.width && box.y + box.height > 0;
  node.visible = !node.concealed && style.visibility === "visible" && box.width > 1 && box.height > 1 && isOnPage;

  const isDarkRoot = tag === "html" && /^(?:only )?dark(?: only)?$/.test(style["color-scheme"] ?? "");
  const behind = isDarkRoot ? DARK_CANVAS : (parent?.backdrop ?? node.backdrop);
  const paintsBox = !isText && style["background-clip"] !== "text";
  node.fill = paintsBox ? colorOf(style["background-color"] ?? "", behind) : undefined;
  node.backdrop = node.fill ?? behind;
}

export function buildPage(snapshot: Snapshot): RenderedPage {
  const nodes = createNodes(snapshot);
  // A page repeats a few colours thousands of times.
  const colors = new Map<string, string | undefined>();
  const colorOf: typeof parseColor = (css, backdrop) => {
    const key = css + backdrop;
    if (!colors.has(key)) colors.set(key, parseColor(css, backdrop));
    return colors.get(key);
  };
  for (const node of nodes) paint(node, colorOf);
  const visible = nodes.filter((node) => node.visible);
  const [document] = snapshot.documents;
  return {
    url: snapshot.strings[document?.documentURL ?? -1] ?? "",
    baseUrl: snapshot.strings[document?.baseURL ?? -1] ?? "",
    height: Math.max(VIEWPORT.height, document?.contentHeight ?? 0),
    nodes,
    visible,
    texts: visible.filter((node) => node.text.trim() !== ""),
  };
}
