// What the campaign operations return. Safe for the browser.
import * as z from "zod";
import { LAYOUT_IDS } from "./images/layouts";
import * as base from "./schemas";

export const Layout = z.enum(LAYOUT_IDS);

export const PictureSource = z.enum(["artwork", "generated", "upload", "url"]);
export type PictureSource = z.infer<typeof PictureSource>;

export const CampaignStatus = z
  .enum(["needs_input", "ready", "confirmed"])
  .describe("needs_input: something is missing, or a finding is an error. ready: it can be confirmed");
export type CampaignStatus = z.infer<typeof CampaignStatus>;

export const Outcome = z.object({
  saved: z.boolean().describe("False when the database failed during the call; the notices say what to do"),
  notices: z.array(z.string()).describe("What the user should be told"),
});
export type Outcome = z.infer<typeof Outcome>;

export const CampaignState = base.Review.extend({
  campaignId: z.string(),
  name: z.string(),
  status: CampaignStatus,
  version: z.number().int(),
  parameters: base.CampaignParameters.extend({
    id: z.string(),
    userId: z.string().nullable().describe("The advertiser: the user who made the campaign"),
    createdAt: z.iso.datetime(),
    updatedAt: z.iso.datetime(),
  }),
  evidence: z.array(base.Evidence),
  engine: base.Engine,
  pageUrl: z.string().describe("The campaign in the dashboard"),
});
export type CampaignState = z.infer<typeof CampaignState>;

export const CampaignResult = CampaignState.extend(Outcome.shape);
export type CampaignResult = z.infer<typeof CampaignResult>;

const Provenance = z.object({
  engine: base.Engine,
  brandVersion: z.number().int().describe("0 is the default brand"),
  canUndo: z.boolean(),
});

const Picture = Provenance.extend({
  slide: z.number().int().optional().describe("Its place in a carousel, from 1"),
  warnings: z.array(z.string()).optional(),
});

export const AdCopy = base.AdCopy.extend(Provenance.shape).extend({
  editedVariations: z.array(z.number().int()).describe("The variations that were edited by hand, from 1"),
});
export type AdCopy = z.infer<typeof AdCopy>;

export const ImageAsset = base.ImageAsset.extend(Picture.shape).extend({
  source: PictureSource,
  edited: z.boolean().optional().describe("It was chosen by hand, so new images leave it alone"),
});
export type ImageAsset = z.infer<typeof ImageAsset>;

export const MixedMediaAsset = base.MixedMediaAsset.extend(Picture.shape).extend({
  layout: Layout,
  variation: z.number().int().describe("The variation of the copy that it goes with, from 1"),
  edited: z.boolean().optional().describe("It has hand edits, which are kept when it is composed again"),
  outdated: z.boolean().optional().describe("The copy, image or brand has changed since; call generateMixedMedia"),
});
export type MixedMediaAsset = z.infer<typeof MixedMediaAsset>;

export const Asset = z.union([AdCopy, ImageAsset, MixedMediaAsset]);
export type Asset = z.infer<typeof Asset>;

/** What a page or a card needs to show assets as their platforms would. */
export const AdSetting = z.object({
  advertiser: z.string(),
  logoUrl: z.string().nullable(),
  site: z.string().nullable().describe("The landing page's host"),
  platforms: z.array(base.PlatformId),
  imageService: z.boolean().describe("Whether an image service is configured"),
});
export type AdSetting = z.infer<typeof AdSetting>;

const NextCursor = z.string().optional().describe("There are more pictures: pass this to getCampaign as cursor");

const Creatives = Outcome.extend({ campaignId: z.string(), pageUrl: z.string(), setting: AdSetting });

export const CopyResult = Creatives.extend({ copy: AdCopy, engine: base.Engine });
export type CopyResult = z.infer<typeof CopyResult>;

export const ImagesResult = Creatives.extend({
  images: z.array(ImageAsset),
  engine: base.Engine,
  nextCursor: NextCursor,
});
export type ImagesResult = z.infer<typeof ImagesResult>;

const ChosenLayout = Layout.nullable().describe("The layout asked for all the ads; null suits one to each picture");

export const MixedMediaResult = Creatives.extend({
  layout: ChosenLayout,
  assets: z.array(MixedMediaAsset),
  copy: AdCopy,
  images: z.array(ImageAsset).optional().describe("For platforms whose ads have no text on the image"),
  nextCursor: NextCursor,
});
export type MixedMediaResult = z.infer<typeof MixedMediaResult>;

export const CampaignDetail = CampaignState.extend({
  projectId: z.string(),
  brief: z.array(z.string()).describe("The brief, then each answer; long ones are cut"),
  setting: AdSetting,
  copy: AdCopy.nullable(),
  assets: z.array(MixedMediaAsset).describe("The composites"),
  images: z.array(ImageAsset),
  layout: ChosenLayout,
  unmade: z.number().int().describe("How many of the ads that its platforms call for have not been made"),
  usage: z.object({
    calls: z.number().int(),
    inputTokens: z.number(),
    outputTokens: z.number(),
    costUsd: z.number().nullable().describe("The sum of the costs that providers reported"),
  }),
  drawing: z.boolean().describe("Whether image work is queued or running"),
  nextCursor: NextCursor,
});
export type CampaignDetail = z.infer<typeof CampaignDetail>;

export const AssetResult = Outcome.extend({ version: z.number().int(), asset: Asset });
export type AssetResult = z.infer<typeof AssetResult>;

export const AssetVersion = z.object({
  version: z.number().int(),
  change: z.string().describe("What was done, in words"),
  author: z.string().nullable(),
  createdAt: z.iso.datetime(),
  brandVersion: z.number().int(),
  headline: z.string().optional(),
  url: z.string().optional(),
});
export type AssetVersion = z.infer<typeof AssetVersion>;

/** Counting further would make a long history slow to list. */
export const MOST_COUNTED = 1000;

export const CampaignSummary = z.object({
  id: z.string(),
  name: z.string(),
  projectId: z.string(),
  userId: z.string().nullable(),
  status: CampaignStatus,
  platforms: z.array(base.PlatformId),
  budget: base.Budget.omit({ split: true }).nullable(),
  kpis: z.array(z.string()),
  ads: z.number().int().describe("How many composites it has"),
  thumbnailUrl: z.string().nullable(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type CampaignSummary = z.infer<typeof CampaignSummary>;

export const ExportResult = z.object({
  downloadUrl: z.string().describe("The ZIP"),
  fileName: z.string(),
  files: z.array(z.string()),
  needs: z
    .array(z.object({ field: z.enum(["landingUrl", "keywords"]), question: z.string() }))
    .describe("Ask the user these and export again: their cells are blank until then"),
  accountFields: z
    .array(z.object({ file: z.string(), column: z.string(), hint: z.string() }))
    .describe("The cells to fill in from the ad account before importing"),
  warnings: z.array(z.string()),
});
export type ExportResult = z.infer<typeof ExportResult>;
