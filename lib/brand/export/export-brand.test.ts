import * as fc from "fast-check";
import { compile } from "tailwindcss";
import { describe, expect, it } from "vitest";
import { cleanBrand } from "../clean";
import { DEFAULT_BRAND } from "../defaults";
import { importTokens } from "../import/import-tokens";
import { readLayoutTokens } from "../layout-tokens/read";
import { mergeBrand } from "../merge";
import { exportBrand } from "./export-brand";

const color = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)).map((channels) => `rgb(${channels.join(" ")})`);
const colors = fc.record({ primary: color, secondary: color, background: color, text: color }, { requiredKeys: [] });
const awkward = fc.constantFrom(
  '"; } </style>',
  "{color.red}",
  "$5 var(--x)",
  "a\\b /* c */",
  "Café 用户 🙂",
  "it's !important",
);
const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string(), awkward);
const family = fc.constantFrom("Inter", "Source Sans 3", "苹方", "Amy's Hand", "system-ui", "M PLUS 1p", "A*B");
const pixels = fc.integer({ min: 0, max: 20_000 }).map((value) => value / 100);
const name = fc.constantFrom(
  "sm",
  "md",
  "2xl",
  "Extra Small",
  "100",
  "dark",
  "light",
  "value",
  "unit",
  "radius",
  "body",
  "card",
  "大",
  "0.5",
);
const scale = <Value>(value: fc.Arbitrary<Value>) => fc.dictionary(name, value, { maxKeys: 4 });
const layer = fc
  .tuple(fc.boolean(), fc.integer({ min: -9, max: 9 }), fc.nat(40), fc.nat(100))
  .map(
    ([inset, offset, blur, alpha]) =>
      `${inset ? "inset" : ""} 0 ${offset}px ${blur}px ${-offset}px rgb(9 20 33 / ${alpha}%)`,
  );
const brands = fc
  .record(
    {
      name: text,
      description: text,
      colors,
      darkColors: colors,
      fonts: fc.record({ heading: family, body: family }),
      logoUrl: fc.constant("https://example.com/logo.svg?a=1&b=2"),
      typeScale: scale(fc.record({ fontSize: pixels, lineHeight: pixels }, { requiredKeys: ["fontSize"] })),
      radii: scale(pixels),
      spacing: fc.array(pixels),
      shadows: scale(fc.array(layer, { minLength: 1, maxLength: 3 }).map((layers) => layers.join(", "))),
    },
    { requiredKeys: [] },
  )
  .map((values) => mergeBrand(DEFAULT_BRAND, cleanBrand(values).brand));

const brand = mergeBrand(DEFAULT_BRAND, {
  name: "Acme [x](y)",
  colors: { primary: "#0f766e" },
  radii: { md: 6 },
  typeScale: { lead: { fontSize: 20, lineHeight: 30 } },
});

describe.each(["dtcg", "css", "tailwind", "layout"] as const)("the %s export", (format) => {
  it("imports as the same brand", async () => {
    await fc.assert(
      fc.property(brands, (original) => {
        expect(importTokens([exportBrand(original, format)])).toEqual({ brand: original, warnings: [] });
      }),
      { numRuns: 60 },
    );
  });

  it("imports the changes that were made to the file", () => {
    const { name: file, content } = exportBrand(brand, format);
    const edited = content.replace(/(--brand-radius-md: |"md": |"value": )6(?=px|,)/, "$19");
    expect(importTokens([{ name: file, content: edited }]).brand.radii?.md).toBe(9);
  });
});

it("gives Tailwind a theme that it compiles", async () => {
  const compiler = await compile(`${exportBrand(brand, "tailwind").content}\n@tailwind utilities;`);
  const css = compiler.build(["bg-primary", "text-on-primary", "rounded-md", "font-heading", "text-lead"]);
  expect(css).toContain("--color-primary: #0f766e");
  expect(css.match(/^\.(?:bg|text|rounded|font)-[\w-]+/gm)).toHaveLength(5);
  expect(css).toContain("var(--text-lead--line-height)");
});

it("gives the factory a layout.tokens.json with every required key", () => {
  const read = readLayoutTokens(JSON.parse(exportBrand(brand, "layout").content));
  expect(read).toMatchObject({ missing: [], problems: [], tokens: { radius: { md: 6 } } });
});

it("keeps the brand's name as text in the guide", () => {
  const { content } = exportBrand(brand, "markdown");
  expect(content).toContain("# Brand guide: Acme \\[x\\](y)");
  expect(content).toContain("| `--color-primary` | `#0f766e` |");
});
