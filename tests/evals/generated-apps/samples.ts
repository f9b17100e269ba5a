import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The OpenAPI samples; or, with `EVAL_SAMPLES=gitea,netbox`, those whose names begin so. */
export function openApiSamples(samplesFolder: string): { name: string; bytes: Buffer }[] {
  const folder = path.join(samplesFolder, "openapi");
  const wanted = (process.env.EVAL_SAMPLES ?? "").split(",");
  return readdirSync(folder)
    .filter((name) => /\.(json|ya?ml)$/.test(name) && wanted.some((start) => name.startsWith(start)))
    .map((name) => ({ name, bytes: readFileSync(path.join(folder, name)) }));
}
