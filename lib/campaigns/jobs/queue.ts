import type { Queue } from "@/lib/platform/queue";
import type { Choices, Origin, Recipe } from "../store/asset-data";

export interface ImagesTask {
  kind: "images";
  origin: Origin;
  replaceEdits: boolean;
}

export interface CompositesTask {
  kind: "composites";
  /** For a campaign that has no images yet. */
  origin: Origin;
  choices: Partial<Choices>;
  replaceEdits: boolean;
}

export interface EditTask {
  kind: "edit";
  assetId: string;
  baseVersion: number;
  edits: Partial<Pick<Recipe, "headline" | "cta" | "layout">>;
  origin?: Origin;
}

export type ImageTask = ImagesTask | CompositesTask | EditTask;

export interface ImageJob {
  /** Of its `CampaignImageJob` row. */
  id: string;
  campaignId: string;
  userId: string;
  task: ImageTask;
}

/** A job's result is its notices; its pictures are in the store. An image service can take minutes. */
export const imageQueue: Queue<ImageJob, string[]> = { name: "campaign-images", timeLimitSeconds: 600 };
