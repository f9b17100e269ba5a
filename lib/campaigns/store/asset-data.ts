import * as z from "zod";
import { Layout } from "../results";
import { CopyContent, type Engine, PlatformId } from "../schemas";

const CopyData = CopyContent.extend({
  /** The indexes of the variations that were edited by hand. */
  edited: z.array(z.number()),
  /** How many times copy has been written for the campaign, so that the next take differs. */
  takes: z.number(),
});
export type CopyData = z.infer<typeof CopyData>;

const PictureFile = z.object({ sha256: z.string(), format: z.enum(["jpg", "png"]) });
export type PictureFile = z.infer<typeof PictureFile>;

const PictureData = PictureFile.extend({
  platform: PlatformId,
  placement: z.string(),
  slide: z.number(),
  slides: z.number(),
  width: z.number(),
  height: z.number(),
  warnings: z.array(z.string()),
});
export type PictureData = z.infer<typeof PictureData>;

/** Where a background came from, kept so that a placement which is added later can match the rest. */
const Origin = z.discriminatedUnion("source", [
  z.object({ source: z.literal("artwork"), seed: z.string() }),
  z.object({ source: z.literal("generated"), direction: z.string().optional() }),
  z.object({ source: z.enum(["upload", "url"]), files: z.array(z.object({ name: z.string(), sha256: z.string() })) }),
]);
export type Origin = z.infer<typeof Origin>;

const ImageData = PictureData.extend({ origin: Origin, edited: z.boolean() });
export type ImageData = z.infer<typeof ImageData>;

/** All that decides how a composite looks, besides the brand. With no layout, one is chosen from the picture. */
const Recipe = z.object({
  background: PictureFile,
  headline: z.string(),
  cta: z.string(),
  language: z.string().nullable(),
  product: z.string().optional(),
  layout: Layout.nullable(),
});
export type Recipe = z.infer<typeof Recipe>;

/** What was asked of the whole set of composites. `variation` is an index into the copy. */
const Choices = z.object({ variation: z.number(), layout: Layout.nullable() });
export type Choices = z.infer<typeof Choices>;

const CompositeData = PictureData.extend({
  recipe: Recipe,
  choices: Choices,
  /** The parts of the recipe that were set by hand. */
  edits: Recipe.partial(),
  layout: Layout,
  position: z.string(),
});
export type CompositeData = z.infer<typeof CompositeData>;

export const AssetContent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("copy"), data: CopyData }),
  z.object({ type: z.literal("image"), data: ImageData }),
  z.object({ type: z.literal("mixed_media"), data: CompositeData }),
]);
export type AssetContent = z.infer<typeof AssetContent>;

export type StoredAsset = AssetContent & {
  id: string;
  campaignId: string;
  version: number;
  /** The version that an undo goes back to. */
  undoTo: number | null;
  engine: Engine;
  brandVersion: number;
  createdAt: Date;
};
export type StoredCopy = Extract<StoredAsset, { type: "copy" }>;
export type StoredImage = Extract<StoredAsset, { type: "image" }>;
export type StoredComposite = Extract<StoredAsset, { type: "mixed_media" }>;

/** A campaign has one copy, and one image and one composite for each slide of each placement. */
export const slotAt = (placement: string, slide: number): string => `${placement}/${slide}`;

export function slotOf({ type, data }: AssetContent): string {
  return type === "copy" ? "all" : slotAt(data.placement, data.slide);
}
