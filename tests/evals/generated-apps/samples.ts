import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Target } from "../../../lib/factory/schemas";
import { TARGETS } from "../../support/generated-app";
import type { Figure } from "../../support/measure";

/** The OpenAPI samples; or, with `EVAL_SAMPLES=gitea,netbox`, those whose names begin so. */
export function openApiSamples(samplesFolder: string): { name: string; bytes: Buffer }[] {
  const folder = path.join(samplesFolder, "openapi");
  const wanted = (process.env.EVAL_SAMPLES ?? "").split(",");
  return readdirSync(folder)
    .filter((name) => /\.(json|ya?ml)$/.test(name) && wanted.some((start) => name.startsWith(start)))
    .map((name) => ({ name, bytes: readFileSync(path.join(folder, name)) }));
}

/** The figures of both targets; or, with `EVAL_TARGET=htmx`, of that one. */
export async function forEachTarget(measure: (target: Target) => Promise<Figure[]>): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const target of TARGETS.filter((each) => each === (process.env.EVAL_TARGET ?? each))) {
    for (const figure of await measure(target)) figures.push({ ...figure, name: `${target}: ${figure.name}` });
  }
  return figures;
}
