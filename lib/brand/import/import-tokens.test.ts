import { describe, expect, it } from "vitest";
import { importTokens } from "./import-tokens";

function read(files: Record<string, object | string>) {
  const entries = Object.entries(files);
  return importTokens(
    entries.map(([name, body]) => ({ name, content: typeof body === "string" ? body : JSON.stringify(body) })),
  );
}
const brandOf = (body: object | string) => read({ tokens: body }).brand;
const token = ($value: unknown, $type?: string) => ({ $value, $type });

describe("large design systems", () => {
  it("takes the system's own colours over a surface's or a product's", () => {
    const css = `:root { --ds-page-primary: #fff; --ds-vault-foreground: #c22; --ds-foreground-primary: #333;
      --ds-action: #1060ff; --ds-radius-default: 3px; --ds-radius-pill: 64px }`;
    expect(brandOf(css)).toEqual({
      colors: { primary: "#1060ff", background: "#ffffff", text: "#333333" },
      radii: { md: 3, pill: 64 },
    });
  });

  it("passes over a primary colour that cannot be seen on the background", () => {
    expect(brandOf({ background: "#111111", primary: "#ffffff0d", accent: "#e11d48" }).colors?.primary).toBe("#e11d48");
  });

  it("prefers the ordinary theme to a high-contrast one that follows it", () => {
    const { brand } = read({
      "light.json": { primary: "#0969da" },
      "light.high-contrast.json": { primary: "#023b95" },
    });
    expect(brand.colors?.primary).toBe("#0969da");
  });

  it("says so when a palette names no primary colour", () => {
    const palette = Object.fromEntries(
      [..."abcdefghijklmn"].map((name, index) => [name, `hsl(${index * 25} 80% 50%)`]),
    );
    expect(read({ palette: { ...palette, radius: "4px" } }).warnings).toEqual([
      expect.stringContaining("No token is named"),
    ]);
  });
});

describe("formats", () => {
  it("reads DTCG colour objects, $root, pointers, $extends and group types", () => {
    const brand = brandOf({
      base: { $type: "color", teal: { 600: token({ colorSpace: "srgb", components: [0, 0.4, 0.4] }) } },
      template: { background: token({ colorSpace: "hsl", components: ["none", 0, 100] }) },
      color: {
        $extends: "{template}",
        primary: { $root: token("{base.teal.600}"), hover: token("#000000") },
        text: { $ref: "#/base/teal/600/$value" },
      },
      radius: { $type: "dimension", 100: token({ value: 0.25, unit: "rem" }), 200: token({ value: 8, unit: "px" }) },
    });
    expect(brand).toEqual({
      colors: { primary: "#006666", background: "#ffffff", text: "#006666" },
      radii: { sm: 4, md: 8 },
    });
  });

  it("reads Tokens Studio's sets, arithmetic, modifiers and shadows", () => {
    const darken = { "studio.tokens": { modify: { type: "darken", value: "0.5", space: "srgb" } } };
    const brand = brandOf({
      global: {
        blue: { value: "#0000fe", type: "color" },
        unit: { value: "3 + 1", type: "dimension" },
        corner: { md: { value: "roundTo({unit} * 1.5^2)", type: "borderRadius" } },
        faces: { heading: { value: "Sora", type: "fontFamilies" }, body: { value: "Karla", type: "fontFamilies" } },
        lift: { value: { x: 0, y: "{unit}", blur: 8, spread: 0, color: "rgba({blue}, 0.2)" }, type: "boxShadow" },
      },
      "mode/light": { accent: { value: "$blue", type: "color" } },
      "mode/dark": { accent: { value: "{blue}", type: "color", $extensions: darken } },
      $metadata: { tokenSetOrder: ["global", "mode/light", "mode/dark"] },
    });
    expect(brand).toEqual({
      colors: { primary: "#0000fe" },
      darkColors: { primary: "#00007f" },
      fonts: { heading: "Sora", body: "Karla" },
      radii: { md: 9 },
      shadows: { md: "0 4px 8px rgba(0, 0, 254, 0.2)" },
    });
  });

  it("reads Style Dictionary's older form, with comments, across files in either order", () => {
    const base = `// The palette\n{ color: { plum: { value: "#663399" }, }, size: { font: { base: { value: "1" } } } }`;
    const theme = { color: { brand: { primary: { value: "{color.plum.value}" } } } };
    const expected = { brand: { colors: { primary: "#663399" }, typeScale: { base: { fontSize: 16 } } }, warnings: [] };
    expect(read({ base, theme })).toEqual(expected);
    expect(read({ theme, base })).toEqual(expected);
  });

  it("keeps Figma's file for each mode apart", () => {
    const mode = (name: string, page: string) => ({
      Surface: token(page, "color"),
      $extensions: { "com.figma.modeName": name },
    });
    const shape = { Small: { $value: 4, $type: "number", $extensions: { "com.figma.scopes": ["CORNER_RADIUS"] } } };
    expect(read({ a: mode("Light", "#fafafa"), b: mode("Dark", "#101010"), shape }).brand).toEqual({
      colors: { background: "#fafafa" },
      darkColors: { background: "#101010" },
      radii: { sm: 4 },
    });
  });

  it("reads the answer of Figma's variables API", () => {
    const variables = {
      v1: { id: "v1", name: "red/500", resolvedType: "COLOR", valuesByMode: { day: { r: 1, g: 0, b: 0, a: 1 } } },
      v2: {
        id: "v2",
        name: "color/primary",
        resolvedType: "COLOR",
        valuesByMode: { day: { type: "VARIABLE_ALIAS", id: "v1" }, night: { r: 1, g: 0.6, b: 0.6, a: 1 } },
      },
    };
    const modes = [
      { modeId: "day", name: "Light" },
      { modeId: "night", name: "Dark" },
    ];
    expect(brandOf({ meta: { variables, variableCollections: { c: { modes } } } })).toEqual({
      colors: { primary: "#ff0000" },
      darkColors: { primary: "#ff9999" },
    });
  });

  it("reads a list of variables, each with its mode", () => {
    const entry = (mode: string, value: string) => ({ name: "color/primary", type: "COLOR", mode, value });
    expect(brandOf([entry("light", "#000080"), entry("dark", "#8080ff")])).toEqual({
      colors: { primary: "#000080" },
      darkColors: { primary: "#8080ff" },
    });
  });

  it("reads CSS variables by theme, and prefers the page's to a component's", () => {
    const brand = brandOf(`\uFEFF/* --primary: red; */\r\n@import url(//example.com/a;b);
      :root { --hue: 240; --primary: var(--hue) 100% 50%; --primary-foreground: #fff; --secondary: #f4f4f5;
        --background: light-dark(white, black); --foreground: var(--ink, #222) !important;
        --font-mono: Menlo; --font-sans: "Open Sans", sans-serif; --radius: .5rem; --radius-sm: calc(var(--radius) - 2px) }
      @media (prefers-color-scheme: dark) { :root:not(.light) { --hue: 120 } }
      .banner { --primary: pink } .btn-dark { --text: grey; --radius-lg: 40px }`);
    expect(brand).toEqual({
      colors: { primary: "#0000ff", background: "#ffffff", text: "#222222" },
      darkColors: { primary: "#00ff00", background: "#000000" },
      fonts: { heading: "Open Sans", body: "Open Sans" },
      radii: { sm: 6, md: 8 },
    });
  });

  it("reads a layout.tokens.json, and says what a brand does not keep", () => {
    const { brand, warnings } = read({
      "layout.tokens.json": {
        spacing: { scale: [0, "0.25rem"] },
        breakpoints: { md: 900 },
        radius: { md: "6px" },
        colors: { primary: "teal" },
      },
    });
    expect(brand).toEqual({ colors: { primary: "#008080" }, radii: { md: 6 }, spacing: [0, 4] });
    expect(warnings).toEqual([expect.stringContaining("does not keep breakpoints")]);
  });
});

describe("roles", () => {
  it.each([
    ["a prefix", { acme: { color: { primary: "#123456" } }, text: { primary: "#000000" } }],
    ["a ramp", { primary: { 100: "#eeeeff", 500: "#123456", 900: "#000011" } }],
    ["shades called light and dark", { palette: { primary: { light: "#99aaff", main: "#123456", dark: "#000033" } } }],
    ["a semantic name beside a ramp", { brand: { 500: "#777777" }, background: { brand: "#123456" } }],
  ])("finds the primary colour in %s", (_, tokens) => {
    const { colors, darkColors } = brandOf(tokens);
    expect([colors?.primary, darkColors]).toEqual(["#123456", undefined]);
  });

  it("reads a brand group as the four roles", () => {
    const colors = { primary: "#123456", secondary: "#aa0000", background: "#fafafa", text: "#111111" };
    expect(brandOf({ brand: colors })).toEqual({ colors });
  });

  it("takes a scale from the largest group, and not from a component", () => {
    expect(brandOf({ radius: { sm: 2, md: 4 }, toggle: { radius: { md: 99 } } })).toEqual({ radii: { sm: 2, md: 4 } });
  });

  it("passes over a file with no tokens in a set", () => {
    expect(read({ "$themes.json": [], a: { primary: "red" } }).warnings).toEqual(["$themes.json holds no tokens."]);
  });

  it("takes a name from any file's extension", () => {
    expect(brandOf({ primary: token("red"), $extensions: { launchloom: { name: "Acme" } } }).name).toBe("Acme");
  });

  it("says so when it has to guess", () => {
    const { brand, warnings } = read({ tokens: { ash: "#888888", ocean: "#0055cc", error: "#ff0000" } });
    expect(brand.colors).toEqual({ primary: "#0055cc" });
    expect(warnings).toEqual([expect.stringContaining("ocean was taken")]);
  });

  it("lets a later file override an earlier one, and says so", () => {
    expect(read({ a: { primary: "red" }, b: { primary: "blue" } })).toEqual({
      brand: { colors: { primary: "#0000ff" } },
      warnings: ["b overrides a for primary."],
    });
  });
});

describe("faults", () => {
  it("names a cycle and a missing alias, and imports the rest", () => {
    const { brand, warnings } = read({
      "t.json": { primary: token("#112233"), a: token("{b}"), b: token("{a}"), c: token("{no.such}") },
    });
    expect(brand).toEqual({ colors: { primary: "#112233" } });
    expect(warnings).toEqual([
      "t.json: these aliases form a cycle: a → b → a.",
      "t.json: c refers to no.such, which is not defined.",
    ]);
  });

  it("names a value that is not of its type", () => {
    const { warnings } = read({
      t: { primary: token("red"), text: token("#12345"), gap: token("n/a", "spacing"), pad: token("4 8", "spacing") },
    });
    expect(warnings).toEqual([
      't: text was skipped, because "#12345" is not a colour.',
      't: gap was skipped, because "n/a" is not a length.',
    ]);
  });

  it("reads text that is still in its code fence", () => {
    expect(brandOf('```json\n{"primary": "red"}\n```\n')).toEqual({ colors: { primary: "#ff0000" } });
  });

  it("finishes on aliases that double at each step", () => {
    const doubling = Array.from({ length: 50 }, (_, step) => [`t${step}`, token([`{t${step + 1}}`, `{t${step + 1}}`])]);
    const { warnings } = read({ t: { ...Object.fromEntries(doubling), t50: token("x"), primary: token("red") } });
    expect(warnings).toEqual([expect.stringContaining("too many aliases")]);
  });

  it("follows a chain of 64 tokens, and no longer one", () => {
    const chainOf = (length: number) => {
      const aliases = Array.from({ length: length - 2 }, (_, step) => [`t${step}`, token(`{t${step + 1}}`)]);
      return read({
        t: {
          primary: token("blue"),
          text: token("{t0}"),
          ...Object.fromEntries(aliases),
          [`t${length - 2}`]: token("red"),
        },
      });
    };
    expect(chainOf(64)).toMatchObject({ brand: { colors: { text: "#ff0000" } }, warnings: [] });
    expect(chainOf(65).warnings).toContainEqual(expect.stringContaining("too many aliases"));
    expect(chainOf(65).brand.colors?.text).toBeUndefined();
  });

  it("passes over groups below level 32", () => {
    const textAt = (level: number) => {
      const groups = `${'{"color":'.repeat(level - 1)}{"text": "#112233"}${"}".repeat(level - 1)}`;
      return brandOf(`{"primary": "red", "color": ${groups}}`).colors?.text;
    };
    expect([textAt(32), textAt(33)]).toEqual(["#112233", undefined]);
  });

  it("keeps the first 32 steps of a scale", () => {
    const shadow = Object.fromEntries(Array.from({ length: 33 }, (_, n) => [n + 1, token(`0 1px ${n + 1}px #000`)]));
    const kept = Object.values(brandOf({ shadow }).shadows ?? {});
    expect([kept.length, kept.some((value) => value.includes("33px"))]).toEqual([32, false]);
  });

  it.each([
    [":root { --primary: var(--gone) }", /tokens: --primary refers to --gone/],
    ['{\n"primary": }', /tokens is not valid JSON/],
    [" \n", /tokens is empty/],
    ['{"gap": {"value": {"value": 1, "unit": {"toString": 1}}}}', /key called "toString"/],
    ["Dear diary", /tokens holds no design tokens/],
    ['{"openapi": "3.1.0"}', /is an OpenAPI document/],
    [`${'{"a":'.repeat(300)}1${"}".repeat(300)}`, /levels deep/],
  ])("refuses file %#, and says why", (content, message) => expect(() => brandOf(content)).toThrow(message));
});
