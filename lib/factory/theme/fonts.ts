import { cssString, fontStack } from "@/lib/brand/core";
import type { Theme } from "./schema";

/** The fonts that an app gets from npm when the brand has no file of them. */
export const FONT_PACKAGES: ReadonlyMap<string, string> = new Map([
  ["Inter", "@fontsource-variable/inter"],
  ["Source Serif 4", "@fontsource-variable/source-serif-4"],
]);

const FORMATS = { woff2: "woff2", woff: "woff", ttf: "truetype", otf: "opentype" };

export function hasFontFile(theme: Theme, family: string): boolean {
  return theme.fontFiles.some((file) => file.family.toLowerCase() === family.toLowerCase());
}

function packageOf(theme: Theme, family: string): string | undefined {
  return hasFontFile(theme, family) ? undefined : FONT_PACKAGES.get(family);
}

export function fontPackagesOf(theme: Theme): string[] {
  return [...new Set(Object.values(theme.fonts).flatMap((family) => packageOf(theme, family) ?? []))];
}

export function fontFamilyOf(theme: Theme, role: keyof Theme["fonts"]): string {
  const family = theme.fonts[role];
  return packageOf(theme, family) ? `${cssString(family)}, ${fontStack(`${family} Variable`)}` : fontStack(family);
}

/** The brand's font files under safe names, each with the rule that loads it from `folder`. */
export function fontFaces(theme: Theme, folder: string) {
  return theme.fontFiles.map((file, index) => {
    const stem =
      file.family
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-")
        .slice(0, 40) ?? "font";
    const name = `${stem}-${index + 1}.${file.format}`;
    const declarations = [
      `font-family: ${cssString(file.family)}`,
      `font-style: ${file.style}`,
      `font-weight: ${/^(\d+( \d+)?|bold)$/.test(file.weight) ? file.weight : "400"}`,
      "font-display: swap",
      `src: url("${folder}/${name}") format("${FORMATS[file.format]}")`,
      ...(file.unicodeRange && /^[u+\da-f?,\s-]+$/i.test(file.unicodeRange)
        ? [`unicode-range: ${file.unicodeRange}`]
        : []),
    ];
    return { name, bytes: file.bytes, rule: `@font-face {\n${declarations.map((line) => `  ${line};\n`).join("")}}\n` };
  });
}
