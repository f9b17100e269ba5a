import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { packagePath } from "@/lib/platform/package-root";

const folders = new Map<string, string>();

/** A file of one of our own dependencies. */
export function readPackage(name: string, file: string): Buffer {
  const folder =
    folders.get(name) ?? path.dirname(createRequire(packagePath("package.json")).resolve(`${name}/package.json`));
  folders.set(name, folder);
  return readFileSync(path.join(folder, file));
}
