import type { Palette, ThemeColors } from "@/lib/brand/core";
import { print } from "../code/print";
import { literal } from "../code/syntax";
import { fontFamilyOf } from "./fonts";
import type { Theme } from "./schema";

const COLOR_NAMES: Partial<Record<string, string>> = {
  text: "foreground",
  mutedText: "muted-foreground",
  inputBorder: "input",
};

// Beyond these, a brand's pill shape would cut into the text of inputs and cards.
const MAX_CONTROL_RADIUS = 18;
const MAX_CARD_RADIUS = 24;

const px = (size: number) => `${size}px`;

function mapValues<From, To>(values: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, convert(value)]));
}

function colorsOf({ light, dark, shades, scheme }: Palette): Record<string, string> {
  const roles = (Object.keys(light) as (keyof ThemeColors)[]).map((role) => [
    COLOR_NAMES[role] ?? role.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    light[role] === dark[role] ? light[role] : `light-dark(${light[role]}, ${dark[role]})`,
  ]);
  const steps = Object.entries(shades.primary).map(([step, color]) => [`primary-${step}`, color]);
  // A logo is drawn for the brand's own background, so in the other theme it brings that along.
  const logo =
    scheme === "light" ? `light-dark(transparent, ${light.background})` : `light-dark(${dark.background}, transparent)`;
  return Object.fromEntries([...roles, ["logo", logo], ...steps]);
}

function extensionsOf(theme: Theme) {
  const { spacing, breakpoints, layout, elevation, radius, typography, behaviour, motion } = theme.tokens;
  const { minCardWidth, maxColumns, gutter } = layout.grid;
  const columns = Math.max(1, Math.round(maxColumns));
  const cardWidth = `max(${px(minCardWidth)}, (100% - ${px(gutter * (columns - 1) + 1)}) / ${columns})`;
  return {
    colors: colorsOf(theme.palette),
    fontFamily: { sans: fontFamilyOf(theme, "body"), heading: fontFamilyOf(theme, "heading") },
    fontSize: mapValues(typography.scale, (style) => [px(style.fontSize), px(style.lineHeight)]),
    // Tailwind cannot order breakpoints of mixed units, so its own largest is restated in pixels.
    screens: mapValues(
      { "2xl": 1536, ...breakpoints, table: behaviour.collapseThreshold, cards: behaviour.listFallbackWidth },
      px,
    ),
    spacing: {
      ...mapValues({ ...spacing.scale } as Record<number, number>, px),
      gutter: px(gutter),
      "page-x": px(layout.container.paddingX),
      "page-y": px(layout.container.paddingY),
      control: px(36),
      row: px(48),
      header: px(56),
      sidebar: px(256),
    },
    maxWidth: { page: px(layout.container.maxWidth) },
    gridTemplateColumns: { cards: `repeat(auto-fill, minmax(min(100%, ${cardWidth}), 1fr))` },
    borderRadius: mapValues(
      { control: Math.min(radius.md, MAX_CONTROL_RADIUS), card: Math.min(radius.lg, MAX_CARD_RADIUS), ...radius },
      px,
    ),
    boxShadow: mapValues(elevation, (level) => level.shadow),
    transitionDuration: mapValues(
      { DEFAULT: motion.fast, fast: motion.fast, normal: motion.normal, slow: motion.slow },
      (time) => `${time}ms`,
    ),
    transitionTimingFunction: { DEFAULT: motion.easing, standard: motion.easing },
    animation: {
      "fade-in": `fade-in ${motion.normal}ms ${motion.easing}`,
      "pop-in": `pop-in ${motion.fast}ms ${motion.easing}`,
      "slide-in": `slide-in ${motion.slow}ms ${motion.easing}`,
    },
    keyframes: {
      "fade-in": { from: { opacity: "0" } },
      "pop-in": { from: { opacity: "0", transform: "scale(0.97)" } },
      "slide-in": { from: { transform: "translateX(-100%)" } },
    },
  };
}

export function tailwindConfig(theme: Theme) {
  return { theme: { extend: extensionsOf(theme) } };
}

export function emitTailwindConfig(theme: Theme): string {
  return [
    "// The design tokens. A colour that differs between the two themes is written light-dark(light, dark).",
    '/** @type {import("tailwindcss").Config} */',
    `${print(["export default ", literal(tailwindConfig(theme))])};\n`,
  ].join("\n");
}
