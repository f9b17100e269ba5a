import { compile } from "tailwindcss";
import { readPackage } from "../targets/packages";
import { fontFaces, fontPackagesOf } from "../theme/fonts";
import type { Theme } from "../theme/schema";
import { tailwindConfig } from "../theme/tailwind-config";
import type { Project } from "./bundle";

const dataUrl = (bytes: Uint8Array) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;

function inlineFonts(theme: Theme): string {
  const packaged = fontPackagesOf(theme).map((font) =>
    String(readPackage(font, "index.css")).replace(/\.\/(files\/[\w.-]+)/g, (_, file: string) =>
      dataUrl(readPackage(font, file)),
    ),
  );
  const own = fontFaces(theme, ".").map(({ name, bytes, rule }) => rule.replace(`./${name}`, dataUrl(bytes)));
  return [...packaged, ...own].join("\n");
}

/** Generated pages use only the template's components, so those hold every class. */
function candidatesIn(project: Project): string[] {
  const sources = [...project].filter(([path]) => /^src\/(components|screens)\//.test(path));
  const texts = sources.map(([, content]) => Buffer.from(content).toString());
  return [...new Set(texts.flatMap((text) => text.split(/["`\s]+/)))].sort();
}

/** The config comes from the theme as data, since the project's tailwind.config.js would have to be run. */
export async function compileStyles(project: Project, theme: Theme): Promise<string> {
  const { build } = await compile(Buffer.from(project.get("src/styles.css") ?? "").toString(), {
    loadModule: async (path, base) => ({ path, base, module: tailwindConfig(theme) }),
    async loadStylesheet(path, base) {
      return { path, base, content: path === "tailwindcss" ? String(readPackage(path, "index.css")) : "" };
    },
  });
  return build(candidatesIn(project)) + inlineFonts(theme);
}
