import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/platform/package-root";
import { cleanText } from "@/lib/platform/text";

/** Our own tests, and what running the template in place would leave there. */
const NOT_SOURCE = /^(node_modules|dist|\..*|package-lock\.json|.*\.test\.ts)$/;

let cached: ReadonlyMap<string, string> | undefined;

function readFolder(folder: string, prefix: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry): [string, string][] => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return readFolder(file, `${prefix}${entry.name}/`);
      return [[prefix + entry.name, cleanText(readFileSync(file, "utf8"))]];
    });
}

/** The files of templates/react, by path. */
export function templateFiles(): ReadonlyMap<string, string> {
  return (cached ??= new Map(readFolder(packagePath("templates", "react"), "")));
}
