import { describe, expect, it } from "vitest";
import type { Session } from "../session/session";
import { readSession } from "./read-session";
import { brandOf, foldReadings } from "./reading";

const read = (fields: Partial<Session>) => readSession({ version: "1.0", source_url: "x", timestamp: "x", ...fields });
const picks = (...colors: [hex: string, context?: string][]) =>
  read({ colors: colors.map(([hex, context], index) => ({ id: `c${index}`, hex, context })) });

describe("picked colours", () => {
  it.each<[string, [string, string?][], string | undefined]>([
    ["a label over repeats", [["#ff455b"], ["#ff455b"], ["#4E6EF2", "Our primary blue"]], "#4e6ef2"],
    ["the most picked, with no labels", [["#ff455b"], ["#008060"], ["#008060"]], "#008060"],
    [
      "a button over a dark header",
      [
        ["#111827", "Header background"],
        ["#f60", "Sign-up button"],
      ],
      "#ff6600",
    ],
    [
      "no primary text, hover or error colour",
      [
        ["#18191c", "Primary text"],
        ["#0050c0", "Primary hover"],
        ["#f00", "Error"],
      ],
      undefined,
    ],
    ["no grey, transparent or unstyled link", [["#000"], ["#ff000000", "primary"], ["#0000ee"]], undefined],
  ])("give as primary %s", (_case, colors, primary) => {
    expect(brandOf(picks(...colors)).colors?.primary).toBe(primary);
  });
});

describe("design tokens", () => {
  it("are recognised by the words in their names, whatever the shape", () => {
    const design_tokens = {
      palette: {
        brand: { 100: "#e0e7ff", 500: { value: "oklch(0.527 0.137 150.1)" } },
        text_primary: "rgb(24, 25, 28)",
        bgPrimary: "ivory",
      },
      dark: { background: "#101010" },
      typography: {
        headingFont: "'Cal Sans', serif",
        icon_font: "Font Awesome 6",
        body: { "font-family": "Karla", "font-size": "1rem", "line-height": 1.5 },
      },
      "border-radius": { button: "8px", avatar: "50%" },
      spacing: { section: "3rem", gap: 8 },
    };
    expect(brandOf(read({ design_tokens }))).toEqual({
      colors: { primary: "#15803d", text: "#18191c", background: "#fffff0" },
      darkColors: { background: "#101010" },
      fonts: { heading: "Cal Sans", body: "Karla" },
      typeScale: { body: { fontSize: 16, lineHeight: 24 } },
      radii: { button: 8 },
      spacing: [8, 48],
    });
  });
});

describe("the styles of elements", () => {
  it("give a button's fill and the fonts, but no white text without its background", () => {
    const part = (element_name: string, tag: string, styles: object) => ({
      element_name,
      element_details: { tag, styles },
    });
    const discovered_elements = [
      part("title", "h1", { fontFamily: "Fraunces" }),
      part("lead", "p", { color: "rgb(255, 255, 255)", "font-family": '"Mona Sans", Arial' }),
      part("primary-button", "a", { color: "#fff", backgroundColor: "rgb(26, 127, 55)" }),
    ];
    expect(brandOf(read({ areas: [{ id: "area-1", discovered_elements }] }))).toEqual({
      colors: { primary: "#1a7f37" },
      fonts: { heading: "Fraunces", body: "Mona Sans" },
    });
  });
});

describe("several sessions", () => {
  it("keep a stated colour against a later guess, and give way to a later statement", () => {
    const [stated, guess, restated] = [picks(["#4e6ef2", "primary"]), picks(["#ff455b"]), picks(["#008060", "brand"])];
    expect(brandOf(foldReadings([stated, guess])).colors?.primary).toBe("#4e6ef2");
    expect(brandOf(foldReadings([stated, guess, restated])).colors?.primary).toBe("#008060");
  });
});
