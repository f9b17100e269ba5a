// static/: all that a browser loads, so that the app needs no Node and no CDN.
import { compile } from "tailwindcss";
import { readPackage } from "../targets/packages";
import { fontFaces, fontPackagesOf } from "../theme/fonts";
import type { Theme } from "../theme/schema";
import { tailwindConfig } from "../theme/tailwind-config";

type Files = [path: string, content: string | Uint8Array][];

/** The words of `class` attributes and arguments. Tailwind passes over those that are Jinja's. */
function candidatesIn(template: ReadonlyMap<string, string>): string[] {
  const words = new Set<string>();
  for (const [name, content] of template) {
    if (!name.endsWith(".html")) continue;
    for (const [, classes = ""] of content.matchAll(/\bclass="([^"]*)"/g)) {
      const plain = classes.replace(/\{\{.*?\}\}/g, (code) => ` ${code.match(/(?<=')[^']*(?=')/g)?.join(" ") ?? ""} `);
      for (const word of plain.split(/\s+/)) words.add(word);
    }
  }
  return [...words].sort();
}

/** Generated pages use only macros, so the template holds every class. */
export async function compileStyles(template: ReadonlyMap<string, string>, theme: Theme): Promise<string> {
  const { build } = await compile(template.get("styles.css") ?? "", {
    loadModule: async (id, base) => ({ path: id, base, module: tailwindConfig(theme) }),
    loadStylesheet: async (id, base) => ({ path: id, base, content: String(readPackage("tailwindcss", "index.css")) }),
  });
  return build(candidatesIn(template));
}

/** htmx, the fonts, and the licences of what is copied. */
export function vendoredFiles(theme: Theme): Files {
  const faces = fontFaces(theme, "./fonts");
  const files: Files = faces.map(({ name, bytes }) => [`static/fonts/${name}`, bytes]);
  const rules = faces.map(({ rule }) => rule);
  for (const font of fontPackagesOf(theme)) {
    const sheet = String(readPackage(font, "index.css")).replace(/\.\/files\/([\w.-]+)/g, (_, name: string) => {
      files.push([`static/fonts/${name}`, readPackage(font, `files/${name}`)]);
      return `./fonts/${name}`;
    });
    rules.push(`${sheet.trim()}\n`);
  }
  const licences = ["htmx.org", ...fontPackagesOf(theme)].map(
    (name) => `${name}\n\n${String(readPackage(name, "LICENSE")).trim()}\n`,
  );
  return [
    ...files,
    ["static/fonts.css", rules.join("\n") || "/* @font-face rules go here. */\n"],
    ["static/htmx.min.js", String(readPackage("htmx.org", "dist/htmx.min.js"))],
    ["static/LICENSES.txt", licences.join("\n\n")],
  ];
}
