import type { Brand, PartialBrand } from "@/lib/brand/schemas";

export const COLOR_ROLES = ["primary", "secondary", "background", "text"] as const;
export type ColorRole = (typeof COLOR_ROLES)[number];

type TextPath = "name" | "description" | `${"colors" | "darkColors"}.${ColorRole}` | `fonts.${"heading" | "body"}`;
type Values = Record<TextPath, string> & Required<Pick<Brand, "typeScale" | "radii" | "spacing" | "shadows">>;
export type BrandPath = keyof Values;

export interface Evidence {
  /** From 0 to 1. */
  confidence: number;
  selector?: string;
  /** Why the value was chosen, in a few words. */
  note?: string;
  /** The session's element whose crop shows it. */
  elementId?: string;
}

export interface Finding<Value> extends Evidence {
  value: Value;
}

/** What one or more sessions say about a brand, value by value. */
export type Reading = { [Path in BrandPath]?: Finding<Values[Path]> };

/** A newer finding replaces an older one unless it is this much less certain. */
const RECENCY = 0.15;

export function findingsOf(reading: Reading): [BrandPath, Finding<unknown>][] {
  return Object.entries(reading).filter(([, finding]) => finding) as [BrandPath, Finding<unknown>][];
}

/** Records a finding unless the reading has one at least as certain. */
export function consider<Path extends BrandPath>(reading: Reading, path: Path, finding: Reading[Path]): void {
  if (finding && finding.confidence > (reading[path]?.confidence ?? 0)) reading[path] = finding;
}

/**
 * The findings of a newer session that stand against those of all sessions before it.
 * Folding sessions in one at a time keeps the cost of a save the same however many there are.
 */
export function prevailing(known: Reading, newer: Reading): Reading {
  return Object.fromEntries(
    findingsOf(newer).filter(([path, { confidence }]) => confidence + RECENCY >= (known[path]?.confidence ?? 0)),
  );
}

export function foldReadings(readings: Reading[]): Reading {
  return readings.reduce((known, newer) => ({ ...known, ...prevailing(known, newer) }), {});
}

export function brandOf(reading: Reading): PartialBrand {
  const brand: Record<string, unknown> = {};
  for (const [path, { value }] of findingsOf(reading)) {
    const [key = path, part] = path.split(".");
    brand[key] = part ? Object.assign({}, brand[key], { [part]: value }) : value;
  }
  return brand;
}
