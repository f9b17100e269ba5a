import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/platform/package-root";

export interface LabelledBrief {
  id: string;
  brief: string;
  expect: {
    budget: { amount: number; currency: string; period: string } | null;
    platforms: string[];
    ageRange: [number, number] | null;
    countries: string[];
    kpis: string[];
    missing: string[];
  };
  /** Words that a headline must hold, or null where the brief names no product or the label is unsure. */
  product?: string | null;
}

const FIXTURES = packagePath("tests/evals/fixtures");

/** Briefs that a model wrote and labelled for this project. */
export const OWN_BRIEFS = readdirSync(FIXTURES)
  .filter((file) => /^briefs-.*\.jsonl$/.test(file))
  .map((file) => path.join(FIXTURES, file));

export function loadBriefs(file: string): LabelledBrief[] {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
