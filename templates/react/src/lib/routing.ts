import { useSyncExternalStore } from "react";
import { useMatches, useParams } from "react-router";
import { type PageRoute, useApp } from "./config";
import { isScalar } from "./values";

export interface Crumb {
  label: string;
  to: string;
}

/** A link with its values escaped, as in path`/users/${user.id}`. There is none if a value is missing. */
export function path(parts: TemplateStringsArray, ...values: unknown[]): string | undefined {
  if (!values.every((value) => isScalar(value) && value !== "")) return undefined;
  return String.raw({ raw: parts }, ...values.map((value) => encodeURIComponent(String(value))));
}

export function useRouteParams<Name extends string>(): Record<Name, string> {
  return useParams() as Record<Name, string>;
}

// The names of the records that have been opened, by path, so that breadcrumbs can say more than an id.
let recordTitles = new Map<string, string>();
const listeners = new Set<() => void>();

export function rememberTitle(to: string, title: string): void {
  if (recordTitles.get(to) === title) return;
  recordTitles = new Map(recordTitles).set(to, title);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The pages from the top down to the present one. */
export function useTrail(): Crumb[] {
  const { routes } = useApp();
  const params = useParams();
  const titles = useSyncExternalStore(subscribe, () => recordTitles);
  const trail: Crumb[] = [];
  let route = useMatches().at(-1)?.handle as PageRoute | undefined;
  while (route) {
    const { path: pattern, title, parent } = route;
    const to = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ""));
    const key = params[/:(\w+)$/.exec(pattern)?.[1] ?? ""];
    trail.unshift({ to, label: titles.get(to) ?? (key ? `${title} ${key}` : title) });
    route = routes.find((candidate) => candidate.path === parent);
  }
  return trail;
}

export function useParentPath(): string {
  return useTrail().at(-2)?.to ?? "/";
}
