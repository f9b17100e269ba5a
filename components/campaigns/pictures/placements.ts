import { PLATFORMS, type Placement } from "@/lib/campaigns/platforms";
import type { ImageAsset, MixedMediaAsset } from "@/lib/campaigns/results";

export type Picture = ImageAsset | MixedMediaAsset;

export function placementOf({ platform, placement: id, dimensions }: Picture): Omit<Placement, "maxBytes"> {
  const { placements, byFormat = {} } = PLATFORMS[platform];
  const all = [...placements, ...Object.values(byFormat).flatMap((rules) => rules.placements)];
  const safeZone = { top: 0, right: 0, bottom: 0, left: 0 };
  // An old result in a chat's history may name a placement that the table has since dropped.
  return all.find((known) => known.id === id) ?? { id, platform, label: id, frame: "feed", ...dimensions, safeZone };
}

export const sizeOf = ({ dimensions }: Picture): string => `${dimensions.width} × ${dimensions.height}`;

/** "Instagram, square feed", with its slide where it has one. */
export function titleOf(picture: Picture): string {
  const slide = picture.slide ? `, slide ${picture.slide}` : "";
  return `${PLATFORMS[picture.platform].name}: ${placementOf(picture).label}${slide}`;
}
