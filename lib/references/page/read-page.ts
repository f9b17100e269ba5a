import { isDark, parseColor } from "@/lib/brand/core";
import { familyName, wordsOf } from "../reading/design-values";
import type { BrandPath, ColorRole, Reading } from "../reading/reading";
import { accentVotes, ROLE_WEIGHTS, type AccentVote } from "./accent-votes";
import { chooseAccents, type ColorHints } from "./accents";
import { metaOf, readDescription, readName } from "./identity";
import type { BrandMark } from "./logo";
import type { Sighting } from "./nodes";
import { findButtons, type Button } from "./roles";
import { readRadii, readShadows, readSpacing } from "./scales";
import { readBackground, readText } from "./surfaces";
import type { PageNode, RenderedPage } from "./tree";
import { readTypography } from "./typography";

/** A page in one theme. */
export interface Rendering {
  page: RenderedPage;
  /** The CSS variables in force on `body`. */
  variables: [name: string, value: string][];
  mark: BrandMark;
}

export type PageReading = { [Path in BrandPath]?: Reading[Path] & { node?: PageNode } };
type Colors = Partial<Record<ColorRole, Sighting<string>>>;

function hintsOf({ page, variables }: Rendering): ColorHints {
  const named = (pattern: RegExp) =>
    variables.flatMap(([name, value]) => {
      const role = wordsOf(name).replace(/ (?:colou?r|base|main|default|[56]00)\b/g, "");
      // shadcn/ui and others keep bare channels in their variables.
      return pattern.test(role) ? (parseColor(value) ?? parseColor(`hsl(${value})`) ?? []) : [];
    });
  const themeColor = parseColor(metaOf(page, "theme-color") ?? "");
  return {
    primary: [
      ...named(/(?<!\b(?:text|bg|background|on|border) )\b(?:primary|brand)$/),
      ...(themeColor ? [themeColor] : []),
    ],
    secondary: named(/(?<!\b(?:text|bg|background|on|border) )\b(?:secondary|accent)$/),
  };
}

function readColors(rendering: Rendering, buttons: Button[], logoColor: string | undefined): Colors {
  const { page, mark } = rendering;
  const background = readBackground(page);
  const behind = background?.value ?? "#ffffff";
  const text = readText(page, behind);
  const votes = accentVotes(page, buttons, mark.holder);
  const node = mark.picture?.value;
  const logoVotes: AccentVote[] =
    node && logoColor ? [{ role: "the logo", value: logoColor, node, weight: ROLE_WEIGHTS["the logo"] }] : [];
  const { primary, secondary } = chooseAccents([...votes, ...logoVotes], hintsOf(rendering), behind);
  const ink = text && { ...text, confidence: 0.35, note: "The page has no accent, so its text colour" };
  return { primary: primary ?? ink, secondary, background, text };
}

function underPaths(group: "colors" | "darkColors", colors: Colors): PageReading {
  return Object.fromEntries(Object.entries(colors).map(([role, sighting]) => [`${group}.${role}`, sighting]));
}

function readDarkTheme(dark: Rendering, light: Colors, logoColor: string | undefined): Colors {
  const colors = readColors(dark, findButtons(dark.page), logoColor);
  const turnsDark =
    colors.background && isDark(colors.background.value) && !isDark(light.background?.value ?? "#ffffff");
  if (!turnsDark || !colors.text) return {};
  return { ...colors, secondary: light.secondary && colors.secondary };
}

export interface PageEvidence {
  light: Rendering;
  /** Absent where asking for a dark theme changed nothing. */
  dark?: Rendering;
  /** The main colour of a logo that is an image file. */
  logoColor?: string;
}

/** What a designer would note about a page, with the families as its `@font-face` rules spell them. */
export function readPage({ light, dark, logoColor }: PageEvidence): { reading: PageReading; families: string[] } {
  const { page, mark } = light;
  const buttons = findButtons(page);
  const colors = readColors(light, buttons, logoColor);
  const { heading, body, typeScale } = readTypography(page);
  const reading: PageReading = {
    name: readName(page, mark),
    description: readDescription(page),
    ...underPaths("colors", colors),
    ...underPaths("darkColors", dark ? readDarkTheme(dark, colors, logoColor) : {}),
    "fonts.heading": heading && { ...heading, value: familyName(heading.value) },
    "fonts.body": body && { ...body, value: familyName(body.value) },
    typeScale,
    radii: readRadii(page, buttons),
    spacing: readSpacing(page),
    shadows: readShadows(page),
  };
  return { reading, families: [heading, body].flatMap((font) => font?.value ?? []) };
}
