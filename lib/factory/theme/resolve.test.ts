import { describe, expect, test } from "vitest";
import type { BrandKit } from "@/lib/brand/schemas";
import { fontFaces } from "./fonts";
import { resolveTheme } from "./resolve";
import { emitTailwindConfig, tailwindConfig } from "./tailwind-config";

const EMPTY = { spacing: {}, breakpoints: {}, layout: {}, elevation: {}, radius: {}, typography: {}, motion: {} };

const KIT: BrandKit = {
  brand: {
    colors: { primary: "#4e6ef2", background: "#fffdf7", text: "#222222" },
    fonts: { heading: "Lora", body: "Inter" },
    radii: { md: 999 },
  },
  fontFiles: [],
};

const withTokens = (json: object, brand?: BrandKit) =>
  resolveTheme({ tokens: { name: "layout.tokens.json", content: JSON.stringify(json) }, brand });
const configOf = (json: object) => tailwindConfig(withTokens({ ...EMPTY, ...json }).theme).theme.extend;

describe("layout.tokens.json", () => {
  test("reaches the Tailwind config, from numbers and CSS lengths alike", () => {
    expect(
      configOf({
        spacing: { scale: [0, "0.25rem", 10] },
        breakpoints: { md: "50rem" },
        layout: { container: { maxWidth: 1100, paddingX: "20px" } },
        elevation: {
          flat: { shadow: "none" },
          low: { shadow: "0 1px 1px #0003" },
          high: { shadow: "0 9px 9px #0003" },
        },
        radius: { md: 3 },
        typography: { scale: { base: { fontSize: "1rem", lineHeight: 1.5 } } },
        behavior: { listFallbackWidth: 480 },
        motion: { durations: { fast: "0.1s" }, easing: [0, 0, 0.2, 1] },
      }),
    ).toMatchObject({
      spacing: { 1: "4px", 2: "10px", "page-x": "20px" },
      screens: { md: "800px", table: "800px", cards: "480px" },
      maxWidth: { page: "1100px" },
      boxShadow: { card: "0 1px 1px #0003", overlay: "0 9px 9px #0003" },
      borderRadius: { control: "3px" },
      fontSize: { base: ["16px", "24px"], body: ["16px", "24px"] },
      transitionDuration: { fast: "100ms", normal: "200ms" },
      transitionTimingFunction: { DEFAULT: "cubic-bezier(0, 0, 0.2, 1)" },
    });
  });

  test("halts when a required key is missing, and names it", () => {
    expect(() => withTokens({ ...EMPTY, motion: undefined, radius: undefined })).toThrow(
      expect.objectContaining({
        code: "INVALID_TOKENS",
        details: expect.objectContaining({ missing: ["radius", "motion"] }),
      }),
    );
  });

  test.each([
    ["/radius/md", { radius: { md: "round" } }],
    ["/elevation/low/shadow", { elevation: { low: { shadow: "none; } body { display: none" } } }],
    ["/motion/easing", { motion: { easing: "url(//example.com/a)" } }],
  ])("points at an unusable value: %s", (pointer, json) => {
    expect(() => configOf(json)).toThrow(pointer);
  });
});

test("the brand's colours stay exactly as they are, and a pill radius spares the inputs", () => {
  const { theme, decisions, warnings } = resolveTheme({ brand: KIT });
  for (const color of Object.values(KIT.brand.colors)) expect(emitTailwindConfig(theme)).toContain(color);
  expect(tailwindConfig(theme).theme.extend.borderRadius).toMatchObject({ md: "999px", control: "18px" });
  expect(decisions[0]).toMatch(/No token file.*the brand/);
  expect(warnings).toEqual([expect.stringContaining("Lora")]);
});

test("a token file of another format overrides the brand where it speaks", () => {
  const { theme } = withTokens({ color: { primary: { $type: "color", $value: "#C2410C" } } }, KIT);
  expect(theme.palette.light).toMatchObject({ primary: "#c2410c", background: "#fffdf7" });
});

test("a font's name cannot leave its rule or its folder", () => {
  const family = '../x"; } body {';
  const fontFiles = [{ family, weight: "400;}", style: "normal", format: "woff2", bytes: new Uint8Array(1) } as const];
  const { theme } = resolveTheme({
    brand: { brand: { ...KIT.brand, fonts: { heading: family, body: family } }, fontFiles },
  });
  const [face] = fontFaces(theme, "./fonts");
  expect(face?.name).toBe("x-body-1.woff2");
  expect(face?.rule.replace(/"[^"]*"/g, "").match(/[{}]/g)).toEqual(["{", "}"]);
});
