import { DEFAULT_BRAND } from "../defaults";
import { isSame, valueAt } from "../objects";
import { BRAND_PATHS } from "../parts";
import type {
  Brand,
  BrandEvidence,
  BrandPath,
  ChangeKind,
  Evidence,
  FontFace,
  PartialBrand,
  StoredImage,
} from "../schemas";

export interface StoredFont extends FontFace {
  sha256: string;
}

export interface StoredOrigin extends Evidence {
  kind: ChangeKind;
  source?: string;
}

/** All that one version holds. Its brand has no `logoUrl`, since links are signed when they are asked for. */
export interface BrandState {
  brand: Brand;
  logo?: StoredImage;
  fontFiles: StoredFont[];
  origins: Partial<Record<BrandPath, StoredOrigin>>;
}

/** New values for some parts of a brand. */
export interface BrandChange {
  brand: PartialBrand;
  logo?: StoredImage;
  fontFiles?: StoredFont[];
  evidence?: BrandEvidence;
}

export const DEFAULT_STATE: BrandState = { brand: DEFAULT_BRAND, fontFiles: [], origins: {} };

export function partOf({ brand, logo }: BrandChange, path: BrandPath): unknown {
  return path === "logo" ? logo : valueAt(brand, ...path.split("."));
}

export function pathsIn(change: BrandChange): BrandPath[] {
  return BRAND_PATHS.filter((path) => partOf(change, path) !== undefined);
}

export function differs(first: BrandChange, second: BrandChange, path: BrandPath): boolean {
  return !isSame(partOf(first, path), partOf(second, path));
}

export function isSameFamily(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

/** The files of other families stay in the state, so that going back to a font finds its files again. */
export function fontFilesInUse({ brand, fontFiles }: BrandState): StoredFont[] {
  return fontFiles.filter((file) => Object.values(brand.fonts).some((family) => isSameFamily(family, file.family)));
}
