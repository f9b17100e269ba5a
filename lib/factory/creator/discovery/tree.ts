import { camel, kebab, singular, snake } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import type { RouteParam } from "../draft";
import { withCallsAsPaths, type Segment } from "./segments";

/** One segment of the API's paths, shared by all the paths that pass through it. */
export interface PathNode {
  text: string;
  isParam: boolean;
  parent?: PathNode;
  children: PathNode[];
  endpoints: Endpoint[];
  /** Every parameter from the root down to and including this node. */
  params: RouteParam[];
  /** The literals from the root down to this node, without a prefix such as `/api/v1`. */
  trail: string[];
  route: string;
}

type Located = [Endpoint, Segment[]];

const TECHNICAL_PREFIX = /^(apis?|rest|public|v\d[\w.]*|[\d.-]+)$/i;
const GENERIC_NAME = /^(id\d*|pk|sid|gid|uid|uuid|guid|key|name|slug|index|number|code)$/;

function paramsAt(paths: Located[], depth: number, parent: PathNode): RouteParam[] {
  // A path that ends here names the parameter for what it is in this record.
  const ordered = paths.toSorted(([, a], [, b]) => a.length - b.length);
  const [endpoint, segments] = ordered[0] ?? [];
  const params = [...parent.params];
  for (const [index, wire] of (segments?.[depth]?.params ?? []).entries()) {
    const noun = parent.trail.at(-1) ?? "";
    const wanted = camel(GENERIC_NAME.test(snake(wire)) ? `${singular(noun)} ${wire}` : wire, "key");
    let name = wanted;
    for (let count = 2; params.some((param) => param.name === name); count++) name = `${wanted}${count}`;
    const wireNames = [...new Set(ordered.flatMap(([, path]) => path[depth]?.params[index] ?? []))];
    const declared = endpoint?.parameters.find((parameter) => parameter.in === "path" && parameter.name === wire);
    params.push({ name, wireNames, noun, type: declared?.type, description: declared?.description });
  }
  return params;
}

function isPrefix(text: string, paths: Located[], siblings: Located[], depth: number): boolean {
  if (paths.some(([, segments]) => segments[depth + 1]?.params.length)) return TECHNICAL_PREFIX.test(text);
  if (TECHNICAL_PREFIX.test(text)) return paths.length * 2 >= siblings.length;
  const next = new Set(paths.map(([, segments]) => segments[depth + 1]?.text));
  const hasDepth = paths.filter(([, segments]) => segments.length > depth + 2).length * 3 >= paths.length;
  return paths.length === siblings.length && !next.has(undefined) && hasDepth;
}

/** `/pets` and `/pet/{id}` are one resource, so the singular's paths join the plural's. */
function joinSingulars(groups: Map<string, Located[]>, depth: number): Map<string, Located[]> {
  const hasItems = (paths: Located[]) => paths.some(([, segments]) => segments[depth + 1]?.params.length);
  const isRead = (paths: Located[]) =>
    paths.some(([{ method }, segments]) => method === "GET" && segments.length === depth + 1);
  for (const [text, many] of groups) {
    const one = singular(text) === text ? undefined : groups.get(singular(text));
    if (!one || !hasItems(one) || isRead(one) || hasItems(many) || !isRead(many)) continue;
    many.push(...one);
    groups.delete(singular(text));
  }
  return groups;
}

function grow(node: PathNode, paths: Located[], depth: number): PathNode {
  node.endpoints = paths.filter(([, segments]) => segments.length === depth).map(([endpoint]) => endpoint);
  const deeper = paths.filter(([, segments]) => segments.length > depth);
  for (const [text, group] of joinSingulars(
    Map.groupBy(deeper, ([, segments]) => segments[depth]?.text ?? ""),
    depth,
  )) {
    const isParam = text.includes("{}");
    const params = isParam ? paramsAt(group, depth, node) : node.params;
    const isSilent = isParam || (node.route === "" && isPrefix(text, group, deeper, depth));
    const step = isParam
      ? params.slice(node.params.length).map(({ name }) => `/:${name}`)
      : isSilent
        ? []
        : [`/${kebab(text, "r")}`];
    const trail = isSilent ? node.trail : [...node.trail, text];
    const child = {
      text,
      isParam,
      parent: node,
      children: [],
      endpoints: [],
      params,
      trail,
      route: node.route + step.join(""),
    };
    node.children.push(grow(child, group, depth + 1));
  }
  return node;
}

export function buildTree(endpoints: Endpoint[]): PathNode {
  const root = { text: "", isParam: false, children: [], endpoints: [], params: [], trail: [], route: "" };
  return grow(root, [...withCallsAsPaths(endpoints)], 0);
}

export const methodAt = (node: PathNode | undefined, ...methods: string[]): Endpoint | undefined =>
  node?.endpoints.find(({ method }) => methods.includes(method));

/** The node that names one record of the collection at `node`. It may take several segments: `{owner}/{repo}`. */
export function itemBelow(node: PathNode): PathNode | undefined {
  const item = node.children.find(({ text }) => text === "{}") ?? node.children.find(({ isParam }) => isParam);
  const isPassage = item?.endpoints.length === 0 && item.children.every(({ isParam }) => isParam);
  return isPassage ? itemBelow(item) : item;
}
