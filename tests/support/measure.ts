import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

/** One line of `npm run bench` or `npm run eval`. `met` is absent where there is no target. */
export interface Figure {
  name: string;
  value: string;
  target?: string;
  met?: boolean;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * Runs the default export of each `NAME.KIND.ts` in `folder` (or of those named), prints its figures,
 * and sets exit code 1 if a target is missed.
 */
export async function runSuites(folder: string, kind: string, names: string[], samples?: string): Promise<void> {
  const suffix = `.${kind}.ts`;
  const known = readdirSync(folder)
    .filter((file) => file.endsWith(suffix))
    .map((file) => file.slice(0, -suffix.length));
  const unknown = names.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    console.error(`No ${kind} is named ${unknown.join(", ")}. Choose from: ${known.join(", ")}.`);
    process.exit(2);
  }
  for (const name of names.length > 0 ? names : known) {
    console.log(`\n${name}`);
    try {
      const suite = await import(pathToFileURL(path.join(folder, name + suffix)).href);
      const figures: Figure[] = await suite.default(samples);
      for (const { name: label, value, target, met } of figures) {
        const verdict = met === undefined ? "    " : met ? "met " : "MISS";
        console.log(`  ${verdict}  ${label}: ${value}${target ? ` (target: ${target})` : ""}`);
        if (met === false) process.exitCode = 1;
      }
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    }
  }
}
