import * as z from "zod";
import { BRAND_PATHS } from "./parts";

const HexColor = z.string().regex(/^#[0-9a-f]{6}$/, "Expected a lowercase #rrggbb colour");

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

const FontFace = z.object({
  family: z.string(),
  weight: z.string().describe('As in @font-face: "400", or "100 900" for a variable font'),
  style: z.enum(["normal", "italic"]),
  unicodeRange: z.string().optional(),
  format: z.enum(["woff2", "woff", "ttf", "otf"]),
});
export type FontFace = z.infer<typeof FontFace>;

export interface BrandFontFile extends FontFace {
  bytes: Uint8Array;
}

/** A brand with the bytes of its files: all that a pure core needs to dress an app or an ad. */
export interface BrandKit {
  brand: Brand;
  logo?: { mediaType: string; bytes: Uint8Array };
  fontFiles: BrandFontFile[];
}

const PartialBrand = Brand.extend({
  colors: BrandColors.partial(),
  fonts: Brand.shape.fonts.partial(),
}).partial();
/** What one source, such as a page or a token file, says about a brand. */
export type PartialBrand = z.infer<typeof PartialBrand>;

export const ExportFormat = z.enum(["dtcg", "css", "tailwind", "layout", "markdown"]);
export type ExportFormat = z.infer<typeof ExportFormat>;

export const BrandPath = z.enum(BRAND_PATHS);
export type BrandPath = z.infer<typeof BrandPath>;

const BrandVersion = z.number().int().min(0).describe("Rises with each change; 0 is the default brand");
export const BaseVersion = z.number().int().min(0).optional().describe("The version you read; refused if it is old");

export const ProposalId = z.string().optional().describe("The proposal you read; refused if a newer one has come");

export const BrandResult = z.object({ brand: Brand, version: BrandVersion });
export type BrandResult = z.infer<typeof BrandResult>;

export interface StoredImage {
  sha256: string;
  mediaType: string;
}

const Evidence = z.object({
  selector: z.string().optional().describe("The element that it was read from"),
  confidence: z.number().optional().describe("From 0 to 1"),
  note: z.string().optional().describe("Why it was chosen"),
});
export type Evidence = z.infer<typeof Evidence> & { crop?: StoredImage };
export type BrandEvidence = Partial<Record<BrandPath, Evidence>>;

export const ChangeKind = z.enum(["edit", "import", "reference", "restore"]);
export type ChangeKind = z.infer<typeof ChangeKind>;

/** Where a value came from. */
const Origin = Evidence.extend({
  kind: ChangeKind.describe("`edit` marks a hand edit, which no reference replaces"),
  source: z.string().optional().describe("The site or the files"),
  cropUrl: z.string().optional().describe("A picture of the element"),
});
export type Origin = z.infer<typeof Origin>;

export const BrandDetails = BrandResult.extend({
  fontFiles: z.array(FontFace.extend({ url: z.string() })).describe("The files of the heading and body fonts"),
  origins: z.partialRecord(BrandPath, Origin).describe("Where each value came from; absent for a default"),
  proposal: z
    .object({
      id: z.string(),
      source: z.string().describe("The reference that made it"),
      brand: PartialBrand.describe("The values that it found"),
      changes: z
        .array(z.object({ path: BrandPath, handEdited: z.boolean(), origin: Origin }))
        .describe("Those that differ from the brand's"),
    })
    .optional()
    .describe("A change that a reference suggests"),
});
export type BrandDetails = z.infer<typeof BrandDetails>;

const Color = z.string().max(200).optional();
const Colors = z.strictObject({ primary: Color, secondary: Color, background: Color, text: Color });
const Family = z.string().max(500).optional();
const Length = z.union([z.number(), z.string()]);

/** The Brand's own shape, with every part optional and loosely written. */
export const BrandEdit = z.object({
  name: z.string().optional().describe("The product or company"),
  description: z.string().optional().describe("What it does, in a sentence"),
  colors: Colors.optional().describe("Any CSS colours"),
  darkColors: Colors.optional().describe("The dark theme's; those left out are derived"),
  fonts: z.strictObject({ heading: Family, body: Family }).optional().describe("Font families"),
  logoUrl: z.string().optional().describe("An image to copy: an http(s) or data URL"),
  typeScale: z
    .record(z.string(), z.union([z.object({ fontSize: Length, lineHeight: Length.optional() }), Length]))
    .optional()
    .describe("In pixels: {body: {fontSize: 16, lineHeight: 24}}"),
  radii: z.record(z.string(), Length).optional().describe("In pixels: {sm: 4, md: 8, lg: 12}"),
  spacing: z.array(Length).optional().describe("The whole scale, in pixels"),
  shadows: z.record(z.string(), z.string()).optional().describe("CSS box shadows by name"),
  reset: z.array(z.string()).max(200).optional().describe("Parts to clear first: logo, colors.secondary, radii.sm"),
});
export type BrandEdit = z.infer<typeof BrandEdit>;
