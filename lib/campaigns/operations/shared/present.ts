import { fileUrl } from "@/lib/platform/files";
import { isOutdated } from "../../jobs/recipe";
import type { AdCopy, Asset, ImageAsset, MixedMediaAsset } from "../../results";
import type { Finding } from "../../schemas";
import type { PictureData, StoredAsset, StoredComposite, StoredCopy, StoredImage } from "../../store/asset-data";
import type { Creatives } from "../../store/creatives";
import { takeWithin, type Pictures } from "./size";

const ROOM_FOR_WARNINGS = 2000;

export function pictureUrl({ placement, slide, slides, format, sha256 }: PictureData, suffix = ""): Promise<string> {
  const name = `${placement}${slides > 1 ? `-${slide + 1}` : ""}${suffix}.${format}`;
  return fileUrl({ sha256, name, mediaType: format === "png" ? "image/png" : "image/jpeg" });
}

function record({ id, campaignId, version, createdAt, engine, brandVersion, undoTo }: StoredAsset) {
  return {
    id,
    campaignId,
    version,
    createdAt: createdAt.toISOString(),
    engine,
    brandVersion,
    canUndo: undoTo !== null,
  };
}

// A result may hold dozens of pictures, so each leaves out what is false or empty.
function picture({ platform, placement, slide, slides, width, height, warnings }: PictureData) {
  return {
    platform,
    placement,
    dimensions: { width, height },
    ...(slides > 1 && { slide: slide + 1 }),
    ...(warnings.length > 0 && { warnings }),
  };
}

/** `breaches` are the rules that the copy has come to break since it was saved. */
export function presentCopy(asset: StoredCopy, breaches: Finding[] = []): AdCopy {
  const { edited, takes: _takes, ...content } = asset.data;
  const warnings = takeWithin([...breaches, ...content.warnings], ROOM_FOR_WARNINGS);
  return { ...record(asset), ...content, warnings, editedVariations: edited.map((index) => index + 1) };
}

export async function presentImage(asset: StoredImage): Promise<ImageAsset> {
  const { format, origin, edited } = asset.data;
  const url = await pictureUrl(asset.data, "-image");
  return { ...record(asset), ...picture(asset.data), url, format, source: origin.source, ...(edited && { edited }) };
}

async function presentComposite(asset: StoredComposite, outdated = false): Promise<MixedMediaAsset> {
  const { recipe, choices, edits, layout, position } = asset.data;
  const background = { ...asset.data, ...recipe.background };
  return {
    ...record(asset),
    ...picture(asset.data),
    compositeUrl: await pictureUrl(asset.data),
    imageUrl: await pictureUrl(background, "-image"),
    overlayText: { headline: recipe.headline, cta: recipe.cta, position },
    layout,
    variation: choices.variation + 1,
    ...(Object.keys(edits).length > 0 && { edited: true }),
    ...(outdated && { outdated }),
  };
}

export async function presentAsset(asset: StoredAsset): Promise<Asset> {
  if (asset.type === "copy") return presentCopy(asset);
  return asset.type === "image" ? presentImage(asset) : presentComposite(asset);
}

export async function presentPictures({ slots, copy }: Creatives, brandVersion: number): Promise<Pictures> {
  const assets = slots.flatMap((slot) =>
    slot.ad ? [presentComposite(slot.ad, isOutdated(slot, copy?.data, brandVersion))] : [],
  );
  const images = slots.flatMap(({ image }) => (image ? [presentImage(image)] : []));
  return { assets: await Promise.all(assets), images: await Promise.all(images) };
}
