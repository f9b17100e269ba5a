import type { Slot } from "../../model/operations";
import type { Route, Use } from "../plan";
import { isTree, own, valueAt, withValue } from "./json";
import type { Scope } from "./store";

export interface SampleRequest {
  route: Route;
  query: URLSearchParams;
  /** What the form held, without its wrapper. */
  payload: unknown;
  /** All the values in one place of the request. */
  all(slot: Slot | undefined): string[];
}

interface Matcher {
  route: Route;
  names: string[];
  pattern: RegExp;
  literalLength: number;
}

function matcherOf(route: Route): Matcher {
  const parts = route.path.replace(/\?.*/s, "").split(/\{([^}]+)\}/);
  const [literals, names] = [0, 1].map((parity) => parts.filter((_, at) => at % 2 === parity)) as [string[], string[]];
  const source = parts.map((part, at) =>
    at % 2 === 0 ? part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") : route.greedy.includes(part) ? "(.+)" : "([^/]+)",
  );
  return { route, names, pattern: new RegExp(`^${source.join("")}$`), literalLength: literals.join("").length };
}

function bodyOf(body: RequestInit["body"]): unknown {
  if (body instanceof URLSearchParams || body instanceof FormData) {
    return [...new Set(body.keys())].reduce((tree: unknown, name) => {
      const values = body.getAll(name);
      return withValue(tree, name.split(/[[\]]+/).filter(Boolean), values.length > 1 ? values : values[0]);
    }, {});
  }
  try {
    return typeof body === "string" ? JSON.parse(body) : undefined;
  } catch {
    return body;
  }
}

/** Reads a request back into the operation and the values that the app's client made it from. */
export function requestReader(routes: Route[]): (url: string, init: RequestInit) => SampleRequest | undefined {
  const matchers = routes.map(matcherOf).sort((a, b) => b.literalLength - a.literalLength);
  return (url, init) => {
    const headers = new Headers(init.headers);
    const method = headers.get("x-proxy-method") ?? init.method ?? "GET";
    const [path = "", search] = url.split(/\?(.*)/s);
    const found = matchers.find(({ route, pattern }) => route.method === method && pattern.test(path));
    if (!found) return undefined;
    const { route, names, pattern } = found;
    const inPath = pattern.exec(path)?.slice(1).map(decodeURIComponent) ?? [];
    const query = new URLSearchParams(search);
    const body = bodyOf(init.body);
    function all(slot: Slot | undefined): string[] {
      if (!slot) return [];
      const { name } = slot;
      const places = {
        path: () => inPath[names.indexOf(name)],
        query: () => query.getAll(name),
        header: () => headers.get(name),
        body: () => (isTree(body) ? own(body, name) : undefined),
      };
      return [places[slot.in]() ?? []].flat().map(String);
    }
    return { route, query, all, payload: valueAt(body, route.wrapper) };
  };
}

/** The route parameters that a request carries for a use; nothing if it lacks one. */
function scopeFor(request: SampleRequest, use: Use): Scope | undefined {
  const entries = use.arguments.flatMap(({ routeParam, prefix = "", ...slot }) =>
    routeParam ? [[routeParam, request.all(slot)[0]?.slice(prefix.length)]] : [],
  );
  return entries.every(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
}

export interface Meaning {
  use: Use;
  scope: Scope;
}

/** Of an operation's uses, those that account for the most of the request. */
export function meaningsOf(request: SampleRequest): Meaning[] {
  const possible = request.route.uses.flatMap((use) => {
    const scope = scopeFor(request, use);
    return scope ? [{ use, scope }] : [];
  });
  const weightOf = ({ scope }: Meaning) => Object.keys(scope).length;
  const most = Math.max(...possible.map(weightOf));
  return possible.filter((meaning) => weightOf(meaning) === most);
}
