import { wordsOf } from "../clean";
import { cssString, fontStack } from "../css-text";
import { type Palette, type ThemeColors, derivePalette } from "../palette";
import type { Brand } from "../schemas";
import { type OwnToken, ownTokensOf } from "./own-tokens";

const TAILWIND_GROUPS = ["font", "text", "leading", "radius", "shadow"];

export function colorVariable(role: string): string {
  return `--color-${wordsOf(role).join("-")}`;
}

function block(selector: string, lines: string[]): string[] {
  return [`${selector} {`, ...lines.map((line) => `  ${line}`), "}"];
}

function cssValue(token: OwnToken): string {
  if (token.type === "dimension") return `${token.value}px`;
  return token.type === "fontFamily" ? fontStack(token.value) : token.value;
}

function ownBlock(brand: Brand): string[] {
  const texts = Object.entries({ name: brand.name, description: brand.description, logo: brand.logoUrl });
  return [
    "/* The brand's own values. An import reads these, and derives the rest again. */",
    ...block(":root", [
      ...texts.flatMap(([name, text]) => (text ? [`--brand-${name}: ${cssString(text)};`] : [])),
      ...ownTokensOf(brand).map((token) => `--brand-${token.group}-${token.name}: ${cssValue(token)};`),
    ]),
  ];
}

function themeLines(theme: ThemeColors): string[] {
  return Object.entries(theme).map(([role, hex]) => `${colorVariable(role)}: ${hex};`);
}

function colorLines(palette: Palette): string[] {
  const shades = Object.entries(palette.shades).flatMap(([name, steps]) =>
    Object.entries(steps).map(([step, hex]) => `--color-${name}-${step}: ${hex};`),
  );
  return [...themeLines(palette[palette.scheme]), ...shades];
}

function otherThemeBlock(palette: Palette): string[] {
  const other = palette.scheme === "light" ? "dark" : "light";
  return block(`.${other}, [data-theme="${other}"]`, [`color-scheme: ${other};`, ...themeLines(palette[other])]);
}

function sheet(...blocks: string[][]): string {
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export function exportCss(brand: Brand): string {
  const palette = derivePalette(brand);
  const derived = block(":root", [`color-scheme: ${palette.scheme};`, ...colorLines(palette)]);
  return sheet(ownBlock(brand), derived, otherThemeBlock(palette));
}

/** A Tailwind 4 theme. The spacing is left out of it, since Tailwind's keys are multiples of one unit. */
export function exportTailwind(brand: Brand): string {
  const palette = derivePalette(brand);
  const utilities = ownTokensOf(brand)
    .filter(({ group }) => TAILWIND_GROUPS.includes(group))
    .map(
      ({ group, name }) =>
        `${group === "leading" ? `--text-${name}--line-height` : `--${group}-${name}`}: var(--brand-${group}-${name});`,
    );
  return sheet(
    ['/* Import this file after `@import "tailwindcss";`. */'],
    ownBlock(brand),
    block("@theme", [...colorLines(palette), "--font-sans: var(--brand-font-body);", ...utilities]),
    otherThemeBlock(palette),
  );
}
