import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contrastRatio, parseColor, readableOn, toneOf } from "./color";
import { derivePalette, type ThemeColors } from "./palette";

const hex = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`);
const anyColor = fc.oneof(hex, fc.constantFrom("#000000", "#ffffff", "#767676", "#777777", "#ffff00", "#0000ff"));
const roles = { primary: anyColor, secondary: anyColor, background: anyColor, text: anyColor };
const brands = fc.record({
  colors: fc.record(roles, { requiredKeys: ["primary", "background", "text"] }),
  darkColors: fc.record(roles, { requiredKeys: [] }),
});

type Pair = [text: keyof ThemeColors, background: keyof ThemeColors];
const GROUNDS = ["background", "surface", "muted"] as const;
const ACCENTS = [
  ["primary", "onPrimary"],
  ["secondary", "onSecondary"],
  ["danger", "onDanger"],
  ["success", "onSuccess"],
  ["warning", "onWarning"],
] as const;
const TEXT_PAIRS: Pair[] = [
  ...GROUNDS.flatMap((ground): Pair[] => [
    ["text", ground],
    ["mutedText", ground],
  ]),
  ...ACCENTS.flatMap(([name, on]): Pair[] => [
    [on, name],
    [on, `${name}Hover`],
    ["text", `${name}Soft`],
    ...[...GROUNDS, `${name}Soft` as const].map((ground): Pair => [`${name}Text`, ground]),
  ]),
];
const OUTLINE_PAIRS = GROUNDS.flatMap((ground): Pair[] => [
  ["ring", ground],
  ["inputBorder", ground],
]);

const failing = (theme: ThemeColors, pairs: Pair[], minimum: number) =>
  pairs.filter(([text, ground]) => contrastRatio(theme[text], theme[ground]) < minimum);

describe("derivePalette", () => {
  it("meets WCAG AA in both themes for any brand", async () => {
    await fc.assert(
      fc.property(brands, (brand) => {
        const { light, dark } = derivePalette(brand);
        for (const theme of [light, dark]) {
          expect(failing(theme, TEXT_PAIRS, 4.5)).toEqual([]);
          expect(failing(theme, OUTLINE_PAIRS, 3)).toEqual([]);
          expect(Object.values(theme).filter((color) => !/^#[0-9a-f]{6}$/.test(color))).toEqual([]);
        }
      }),
      { numRuns: 300 },
    );
  });

  it("keeps the brand's own values, and gives shades that run from light to dark", async () => {
    await fc.assert(
      fc.property(brands, ({ colors }) => {
        const palette = derivePalette({ colors });
        const { text, ...kept } = colors;
        expect(palette[palette.scheme]).toMatchObject(
          contrastRatio(text, colors.background) >= 4.5 ? { ...colors } : kept,
        );
        const shades = Object.values(palette.shades.primary);
        expect(shades).toContain(colors.primary);
        const lightness = shades.map((shade) => toneOf(shade).lightness);
        expect(lightness).toEqual(lightness.toSorted((a, b) => b - a));
      }),
    );
  });

  it("turns a black button white in the dark theme", () => {
    const { dark } = derivePalette({ colors: { primary: "#111111", background: "#ffffff", text: "#111111" } });
    expect(contrastRatio(dark.primary, dark.background)).toBeGreaterThan(12);
  });
});

describe("parseColor", () => {
  it.each([
    ["#ABC", "#aabbcc"],
    [" RebeccaPurple ", "#663399"],
    ["rgb(78, 110, 242)", "#4e6ef2"],
    ["hsl(120deg 100% 25%)", "#008000"],
    ["hwb(0 0% 0%)", "#ff0000"],
    ["oklch(62.8% 0.2577 29.23)", "#ff0000"],
    ["lab(100 0 0)", "#ffffff"],
    ["color(display-p3 0 1 0)", "#00ff00"],
    ["color-mix(in srgb, red 20%, blue)", "#3300cc"],
    ["light-dark(white, black)", "#ffffff"],
    ["rgb(0 0 0 / 20%)", "#cccccc"],
  ])("reads %s", (css, expected) => expect(parseColor(css)).toBe(expected));

  it.each([
    "transparent",
    "#0000",
    "rgba(9, 9, 9, 0)",
    "",
    "100",
    "rgb(1,",
    "currentcolor",
    "constructor",
    "url(a.png)",
  ])("finds no colour in %j", (css) => expect(parseColor(css)).toBeUndefined());
});

it("readableOn prefers the given colour only where it can be read", () => {
  expect(readableOn("#ffffff", ["#0000ff"])).toBe("#0000ff");
  expect(readableOn("#000080", ["#0000ff"])).toBe("#ffffff");
  expect(contrastRatio("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
});
