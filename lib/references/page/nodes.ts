import { parseColor, splitCssList } from "@/lib/brand/core";
import { isIconFont, pixelsOf } from "../reading/design-values";
import type { Finding } from "../reading/reading";
import type { PageNode, StyleName } from "./tree";

/** A finding with the node that shows it best. */
export interface Sighting<Value> extends Finding<Value> {
  node?: PageNode;
}

export function closest(node: PageNode | undefined, test: (node: PageNode) => boolean): PageNode | undefined {
  let current = node;
  while (current && !test(current)) current = current.parent;
  return current;
}

export function descendantsOf(node: PageNode): PageNode[] {
  return node.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

export function isElement(node: PageNode): boolean {
  return /^[a-z]/.test(node.tag);
}

/** Whether a run of text is an icon font's glyph or ligature. */
export function isGlyph(text: PageNode): boolean {
  const [family = ""] = splitCssList(text.style["font-family"] ?? "", ",");
  return isIconFont(family.replaceAll('"', "")) || /^[\s\p{Co}]*$/u.test(text.text);
}

/** The words that a visitor sees in it. */
export function textOf(node: PageNode): string {
  const runs = descendantsOf(node).filter((run) => run.tag === "#text" && run.visible && !isGlyph(run));
  // "Admin<b>LTE</b>" is one word, and two blocks are two.
  const spaced = runs.map(({ text, box }, index) => {
    const before = runs[index - 1]?.box;
    return before && Math.abs(box.x - before.x - before.width) < 1 ? text : ` ${text}`;
  });
  const text = spaced.join("") || (node.tag === "input" ? (node.attributes.value ?? "") : "");
  return text.replace(/\s+/g, " ").trim();
}

export function areaOf({ box }: PageNode): number {
  return box.width * box.height;
}

export function lengthOf(node: PageNode, name: StyleName): number {
  return pixelsOf(node.style[name]) ?? 0;
}

export function colorOf(node: PageNode, name: StyleName): string | undefined {
  return parseColor(node.style[name] ?? "", node.backdrop);
}

/** The colour stops of its background gradients. A faint stop only tints what is behind it, and is left out. */
export function gradientOf(node: PageNode): string[] {
  const layers = splitCssList(node.style["background-image"] ?? "", ",").filter((layer) =>
    /^[\w-]*gradient/.test(layer),
  );
  return layers
    .flatMap((layer) => layer.match(/(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g) ?? [])
    .flatMap((stop) => {
      const [, opaque = stop, alpha = "1"] = /^(rgba\(.*|.*(?=\/))[,/] ?([\d.]+)\)$/.exec(stop) ?? [];
      return Number(alpha) >= 0.5 ? (parseColor(opaque === stop ? stop : `${opaque.trim()})`) ?? []) : [];
    });
}

function stepOf(node: PageNode): string {
  const isPlain = (name: string) => /^[a-z][\w-]{0,40}$/i.test(name);
  const { id = "", class: classes = "" } = node.attributes;
  if (isPlain(id)) return `#${id}`;
  const names = classes.split(/\s+/).filter(isPlain).slice(0, 2);
  const siblings = node.parent?.children.filter(({ tag }) => tag === node.tag) ?? [];
  const position = siblings.length > 1 ? `:nth-of-type(${siblings.indexOf(node) + 1})` : "";
  return [node.tag, ...names].join(".") + position;
}

/** A selector for the node, or for the element that holds it, from the nearest id or from `body`. */
export function selectorFor(node: PageNode): string {
  const steps: string[] = [];
  for (let current = closest(node, isElement); current && isElement(current); current = current.parent) {
    const step = current.tag === "body" ? "body" : stepOf(current);
    steps.unshift(step);
    if (step === "body" || step.startsWith("#")) break;
  }
  return steps.join(" > ");
}

export interface Vote<Value> {
  value: Value;
  weight: number;
  node: PageNode;
}

export interface Tallied<Value> extends Vote<Value> {
  /** Of all the weight cast, from 0 to 1. */
  share: number;
}

/** Sums the votes for each value, heaviest first. Each keeps the node of its heaviest vote. */
export function tally<Value>(votes: Vote<Value>[]): Tallied<Value>[] {
  const sum = (group: Vote<Value>[]) => group.reduce((total, { weight }) => total + weight, 0);
  const total = sum(votes);
  return [...Map.groupBy(votes, ({ value }) => value).values()]
    .map((group) => {
      const heaviest = group.reduce((best, vote) => (vote.weight > best.weight ? vote : best));
      return { ...heaviest, weight: sum(group), share: total > 0 ? sum(group) / total : 0 };
    })
    .sort((first, second) => second.weight - first.weight);
}

/** A confidence from the winner's share of the votes. Nothing read from a page is certain. */
export function confidenceOf(share: number): number {
  return Math.round((0.35 + 0.6 * Math.min(1, share)) * 100) / 100;
}
