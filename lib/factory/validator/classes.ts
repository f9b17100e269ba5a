import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { __unstable__loadDesignSystem as loadDesignSystem, type Config } from "tailwindcss";
import { packagePath } from "@/lib/platform/package-root";
import type { Finding } from "./finding";

/** A `className` string, the arguments of a class-joining call, or an `@apply` rule. */
const CLASS_LISTS = /className="([^"]*)"|\b(?:clsx|cn)\(((?:"[^"]*"|\([^()]*\)|[^()"])*)\)|@apply ([^;]+);/g;
const MARKER = /^(group|peer)(\/[\w-]+)?$/;

function classesIn(text: string): string[] {
  return [...text.matchAll(CLASS_LISTS)].flatMap(([, attribute, call = "", applied]) => {
    // In a call, a string that is compared or used as a key is no class.
    const strings = [...call.matchAll(/([=!]== |\[|\()?"([^"]*)"/g)].flatMap(([, before, content = ""]) =>
      before ? [] : [content],
    );
    return (attribute ?? applied ?? strings.join(" ")).split(/\s+/).filter(Boolean);
  });
}

/** Every class that the code uses is one that Tailwind makes from the generated config, or that a style sheet defines. */
export async function checkClasses(files: Map<string, string>, config: Config): Promise<Finding[]> {
  const firstUses = new Map<string, string>();
  const defined = new Set<string>();
  for (const [path, text] of files) {
    if (path.endsWith(".css"))
      for (const [, name = ""] of text.matchAll(/\.([a-z][\w-]*)[^;{}]*\{/g)) defined.add(name);
    if (!/\.(tsx|css)$/.test(path) || !/className|@apply/.test(text)) continue;
    for (const name of classesIn(text)) if (!firstUses.has(name)) firstUses.set(name, path);
  }
  const defaults = readFileSync(createRequire(packagePath("package.json")).resolve("tailwindcss/theme.css"), "utf8");
  const system = await loadDesignSystem(`${defaults}\n@config "tokens";`, {
    loadModule: async (path, base) => ({ path, base, module: config }),
  });
  const names = [...firstUses.keys()].filter((name) => !defined.has(name) && !MARKER.test(name));
  return system
    .getClassOrder(names)
    .filter(([, order]) => order === null)
    .map(([name]) => ({
      check: "classes",
      subject: firstUses.get(name) ?? "",
      problem: `The class ${name} is not in the Tailwind config.`,
      fix: "Add the token that it needs, or use a class that the config has.",
    }));
}
