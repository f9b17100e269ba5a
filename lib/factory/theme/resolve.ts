import { DEFAULT_BRAND, derivePalette, layoutTokensOf, type LayoutTokens, readLayoutTokens } from "@/lib/brand/core";
import type { BrandKit } from "@/lib/brand/schemas";
import { AppError } from "@/lib/platform/errors";
import { parseJson } from "@/lib/platform/text";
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

/** The defaults, overlaid with the brand and then with the token file. */
export function resolveTheme({ tokens: file, brand: kit }: { tokens?: TokenFile; brand?: BrandKit }) {
  const brand = kit?.brand ?? DEFAULT_BRAND;
  const base = layoutTokensOf(brand);
  const tokens = file ? requireLayoutTokens(parseJson(file.content, file.name), file.name, base) : base;
  const theme: Theme = {
    tokens,
    palette: derivePalette(brand),
    fonts: brand.fonts,
    logo: kit?.logo,
    fontFiles: kit?.fontFiles ?? [],
  };
  const warnings: string[] = [];
  return {
    theme,
    decisions: [
      file ? `Tokens come from ${file.name}.` : "No token file was given, so the brand or the defaults serve.",
    ],
    warnings,
  };
}
