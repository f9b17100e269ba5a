import * as z from "zod";

export const HexColor = z.string().regex(/^#[0-9a-f]{6}$/, "Expected a lowercase #rrggbb colour");

export const BrandColors = z.object({
  primary: HexColor.describe("The colour of main buttons and links"),
  secondary: HexColor.optional().describe("A second accent"),
  background: HexColor.describe("The page's background"),
  text: HexColor.describe("Body text"),
});

export const Brand = z.object({
  name: z.string().optional().describe("The product or company"),
  description: z.string().optional().describe("What it does, in a sentence"),
  colors: BrandColors,
  darkColors: BrandColors.partial().optional().describe("The dark theme's own colours; the rest are derived"),
  fonts: z.object({
    heading: z.string().describe("The font family of headings"),
    body: z.string().describe("The font family of body text"),
  }),
  logoUrl: z.string().optional().describe("Where the logo can be fetched"),
  typeScale: z
    .record(z.string(), z.object({ fontSize: z.number(), lineHeight: z.number().optional() }))
    .optional()
    .describe("Text sizes and line heights in pixels, by name"),
  radii: z.record(z.string(), z.number()).optional().describe("Corner radii in pixels, by name (sm, md, lg)"),
  spacing: z.array(z.number()).optional().describe("The spacing scale in pixels, ascending"),
  shadows: z.record(z.string(), z.string()).optional().describe("CSS box shadows, by name (sm, md, lg)"),
});
export type Brand = z.infer<typeof Brand>;

export interface BrandFontFile {
  family: string;
  /** As in `@font-face`: "400", or "100 900" for a variable font. */
  weight: string;
  style: "normal" | "italic";
  unicodeRange?: string;
  format: "woff2" | "woff" | "ttf" | "otf";
  bytes: Uint8Array;
}

/** A brand with the bytes of its files: all that a pure core needs to dress an app or an ad. */
export interface BrandKit {
  brand: Brand;
  logo?: { mediaType: string; bytes: Uint8Array };
  fontFiles: BrandFontFile[];
}

export const PartialBrand = Brand.extend({
  colors: BrandColors.partial(),
  fonts: Brand.shape.fonts.partial(),
}).partial();
/** What one source, such as a page or a token file, says about a brand. */
export type PartialBrand = z.infer<typeof PartialBrand>;

export const ExportFormat = z.enum(["dtcg", "css", "tailwind", "layout", "markdown"]);
export type ExportFormat = z.infer<typeof ExportFormat>;
