import {
  DEFAULT_BRAND,
  derivePalette,
  fontStack,
  importTokens,
  isLayoutTokens,
  mergeBrand,
  layoutTokensOf,
  type LayoutTokens,
  readLayoutTokens,
} from "@/lib/brand/core";
import type { BrandKit } from "@/lib/brand/schemas";
import { AppError } from "@/lib/platform/errors";
import { parseJson } from "@/lib/platform/text";
import { FONT_PACKAGES, hasFontFile } from "./fonts";
import type { Theme } from "./schema";

interface TokenFile {
  name: string;
  content: string;
}

function requireLayoutTokens(json: unknown, file: string, base: LayoutTokens): LayoutTokens {
  const { tokens, missing, problems } = readLayoutTokens(json, base);
  if (missing.length > 0) {
    throw new AppError("INVALID_TOKENS", `${file} lacks required keys: ${missing.join(", ")}.`, {
      details: { file, missing },
      suggestions: [
        `Add ${missing.map((key) => `"${key}"`).join(", ")} at the top level. An empty object takes the defaults.`,
        "Or give no token file, and the brand or the defaults serve.",
      ],
    });
  }
  if (problems.length > 0) {
    const pointers = problems.map((problem) => problem.pointer).join(", ");
    throw new AppError("INVALID_TOKENS", `${file} has values that cannot be used, at ${pointers}.`, {
      details: { file, problems },
      suggestions: problems.map(({ pointer, expected }) => `Make ${pointer} ${expected}.`),
    });
  }
  return tokens;
}

function layoutJsonOf({ name, content }: TokenFile): unknown {
  if (!/^\s*[[{]/.test(content)) return undefined;
  const json = parseJson(content, name);
  return isLayoutTokens(json) ? json : undefined;
}

function fontWarnings(theme: Theme): string[] {
  return [...new Set(Object.values(theme.fonts))]
    .filter((family) => !FONT_PACKAGES.has(family) && fontStack(family).startsWith('"') && !hasFontFile(theme, family))
    .map((family) => `There is no file of the font ${family}, so it shows only where it is installed.`);
}

/** The defaults, overlaid with the brand and then with the token file. */
export function resolveTheme({ tokens: file, brand: kit }: { tokens?: TokenFile; brand?: BrandKit }) {
  const layoutJson = file && layoutJsonOf(file);
  const base = kit?.brand ?? DEFAULT_BRAND;
  const layout = file && layoutJson ? requireLayoutTokens(layoutJson, file.name, layoutTokensOf(base)) : undefined;
  const imported = file && importTokens([file]);
  const brand = imported ? mergeBrand(base, imported.brand) : base;
  const families = Object.values(brand.fonts).map((family) => family.toLowerCase());
  const theme: Theme = {
    tokens: layout ?? layoutTokensOf(brand),
    palette: derivePalette(brand),
    fonts: brand.fonts,
    logo: kit?.logo,
    fontFiles: kit?.fontFiles.filter(({ family }) => families.includes(family.toLowerCase())) ?? [],
  };
  const fallback = kit ? "the brand" : "the defaults";
  const decisions = [
    file
      ? `Design tokens come from ${file.name}, and what it leaves out from ${fallback}.`
      : `No token file was given, so design tokens come from ${fallback}.`,
    `The primary colour is ${brand.colors.primary}; headings are in ${brand.fonts.heading} and text in ${brand.fonts.body}.`,
  ];
  return { theme, decisions, warnings: [...(imported?.warnings ?? []), ...fontWarnings(theme)] };
}
