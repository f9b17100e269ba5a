import { isDeepStrictEqual } from "node:util";
import { callToActionOn } from "../platforms";
import type { Choices, CompositeData, CopyData, PictureFile, Recipe, StoredComposite } from "../store/asset-data";
import type { Slot } from "../store/creatives";

export type Plan = Pick<CompositeData, "recipe" | "choices" | "edits">;

const cycle = (list: string[], index: number): string => list[index % list.length] ?? "";

/** A composite as the copy and its image now make it, under any hand edits. A carousel gives each slide a variation. */
export function recipeFor(
  { placement, slide, product }: Pick<Slot, "placement" | "slide" | "product">,
  parts: { copy: CopyData; image: PictureFile; choices: Choices; edits: Partial<Recipe> },
): Recipe {
  const { copy, image, choices, edits } = parts;
  return {
    background: { sha256: image.sha256, format: image.format },
    headline: cycle(copy.headlines, choices.variation + slide),
    // A carousel has one button for all its slides.
    cta: callToActionOn(placement.platform, cycle(copy.callsToAction, choices.variation)).label,
    language: copy.language,
    ...(product && { product }),
    layout: choices.layout,
    ...edits,
  };
}

/** Whether composing the ad to this plan would change nothing. */
export function isCurrent(ad: StoredComposite | undefined, plan: Plan, brandVersion: number): boolean {
  if (ad?.brandVersion !== brandVersion) return false;
  const { recipe, choices, edits } = ad.data;
  return isDeepStrictEqual({ recipe, choices, edits }, plan);
}

/** Whether the copy, the image or the brand has moved on since the slot's ad was composed. */
export function isOutdated(slot: Slot, copy: CopyData | undefined, brandVersion: number): boolean {
  const { ad, image } = slot;
  if (!ad || !image || !copy) return false;
  const { choices, edits } = ad.data;
  const recipe = recipeFor(slot, { copy, image: image.data, choices, edits });
  return !isCurrent(ad, { recipe, choices, edits }, brandVersion);
}
