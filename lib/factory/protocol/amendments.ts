import type * as z from "zod";
import type { Overrides } from "../model/overrides";

/** Overrides as a person writes them: any part may be absent. */
export type Amendments = z.input<typeof Overrides>;

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);

/** Each of these is one value: half of one paging style and half of another would be neither. */
const WHOLE_VALUES = new Set(["paging", "search", "sort", "total"]);
const isBranch = (path: string[], value: unknown): value is Tree =>
  isTree(value) && !(path.length === 3 && WHOLE_VALUES.has(path[2] ?? ""));

function mergeAt(path: string[], below: unknown, above: unknown): unknown {
  if (above === undefined) return below;
  if (!isBranch(path, below) || !isBranch(path, above)) return above;
  const merged = new Map(Object.entries(below));
  for (const [key, value] of Object.entries(above)) merged.set(key, mergeAt([...path, key], merged.get(key), value));
  return Object.fromEntries(merged);
}

/** Later layers win. Objects merge, and lists replace. */
export function mergeOverrides<T extends object>(...layers: (T | undefined)[]): T {
  return layers.reduce<unknown>((below, above) => mergeAt([], below, above), {}) as T;
}

/** Each single setting, as JSON by its dotted path. */
export function settingsIn(overrides: unknown, path: string[] = []): Map<string, string> {
  if (overrides === undefined) return new Map();
  if (!isBranch(path, overrides)) return new Map([[path.join("."), JSON.stringify(overrides)]]);
  return new Map(Object.entries(overrides).flatMap(([key, value]) => [...settingsIn(value, [...path, key])]));
}

export const describeSettings = (overrides: unknown): string =>
  [...settingsIn(overrides)].map(([path, value]) => `${path} = ${value}`).join("; ");
