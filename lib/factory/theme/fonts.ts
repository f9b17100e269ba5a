import { cssString, fontStack } from "@/lib/brand/core";
import type { Theme } from "./schema";

/** The default font, which an app gets from npm when the brand has no file of it. */
export const PACKAGED_FONT = { family: "Inter", face: "Inter Variable", package: "@fontsource-variable/inter" };

const FORMATS = { woff2: "woff2", woff: "woff", ttf: "truetype", otf: "opentype" };

export function hasFontFile(theme: Theme, family: string): boolean {
  return theme.fontFiles.some((file) => file.family.toLowerCase() === family.toLowerCase());
}

export function usesPackagedFont(theme: Theme): boolean {
  return Object.values(theme.fonts).includes(PACKAGED_FONT.family) && !hasFontFile(theme, PACKAGED_FONT.family);
}

export function fontFamilyOf(theme: Theme, role: keyof Theme["fonts"]): string {
  const family = theme.fonts[role];
  if (family !== PACKAGED_FONT.family || !usesPackagedFont(theme)) return fontStack(family);
  return `${cssString(family)}, ${fontStack(PACKAGED_FONT.face)}`;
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
