import { planStills, type Still } from "../images";
import type { CampaignParameters } from "../schemas";
import {
  slotAt,
  slotOf,
  type Choices,
  type Origin,
  type StoredAsset,
  type StoredComposite,
  type StoredCopy,
  type StoredImage,
} from "./asset-data";
import { loadAssets } from "./assets";
import type { Campaign } from "./campaigns";

/** One picture that the campaign's platforms call for, with what has been made for it so far. */
export interface Slot extends Still {
  /** The product's name, which signs the ad of a project whose brand has no name or logo yet. */
  product?: string;
  image?: StoredImage;
  ad?: StoredComposite;
}

export interface Creatives {
  copy?: StoredCopy;
  slots: Slot[];
  /** Where the set of images came from, if there is one. */
  origin?: Origin;
  /** What the user should know of the plan: that a video became stills, say. */
  notes: string[];
}

/** Pictures for a platform that has been dropped are left out. They are still stored, and return with it. */
export function arrangeCreatives(parameters: CampaignParameters, assets: StoredAsset[]): Creatives {
  const images = new Map(assets.filter((asset) => asset.type === "image").map((asset) => [slotOf(asset), asset]));
  const ads = new Map(assets.filter((asset) => asset.type === "mixed_media").map((asset) => [slotOf(asset), asset]));
  const { stills, notes } = planStills(parameters);
  const slots = stills.map((still) => {
    const slot = slotAt(still.placement.id, still.slide);
    // A single picture becomes the first slide when its placement turns into a carousel, and the other way about.
    const placed = <Asset extends StoredImage | StoredComposite>(asset: Asset | undefined): Asset | undefined =>
      asset && { ...asset, data: { ...asset.data, slides: still.slides } };
    const ad = still.composite ? placed(ads.get(slot)) : undefined;
    return { ...still, product: parameters.productName ?? undefined, image: placed(images.get(slot)), ad };
  });
  const ofTheSet = [...slots.map((slot) => slot.image), ...images.values()].find(
    (image) => image?.data.edited === false,
  );
  return { copy: assets.find((asset) => asset.type === "copy"), slots, origin: ofTheSet?.data.origin, notes };
}

/** What was last asked of the whole set of ads. */
export function choicesIn(slots: Slot[]): Choices {
  return slots.find((slot) => slot.ad)?.ad?.data.choices ?? { variation: 0, layout: null };
}

export const countUnmade = (slots: Slot[]): number =>
  slots.filter((slot) => !(slot.composite ? slot.ad : slot.image)).length;

export async function loadCreatives(campaign: Campaign): Promise<Creatives> {
  return arrangeCreatives(campaign.reading.parameters, await loadAssets(campaign.id));
}
