import { cleanBrand } from "../clean";
import { DEFAULT_BRAND } from "../defaults";
import { mergeBrand } from "../merge";
import { type JsonObject, compact, withValue } from "../objects";
import type { BrandPath } from "../schemas";
import {
  type BrandChange,
  type BrandState,
  type StoredFont,
  type StoredOrigin,
  differs,
  isSameFamily,
  partOf,
  pathsIn,
} from "./state";

const MOST_FONT_FILES = 64;
const ACCENTS = ["primary", "secondary"] as const;

/** Takes values away: a required one goes back to its default. A path may name a whole group or one step of a scale. */
export function resetPaths(state: BrandState, paths: string[]): BrandState {
  const values = paths.reduce<JsonObject>((brand, path) => withValue(brand, path.split("."), undefined), state.brand);
  const isReset = (path: string) => paths.some((reset) => path === reset || path.startsWith(`${reset}.`));
  return {
    brand: mergeBrand(DEFAULT_BRAND, cleanBrand(values).brand),
    logo: isReset("logo") ? undefined : state.logo,
    fontFiles: isReset("fontFiles") ? [] : state.fontFiles,
    origins: Object.fromEntries(Object.entries(state.origins).filter(([path]) => !isReset(path))),
  };
}

/** A dark accent that was read along with the old light one would keep the old brand alive in the dark theme. */
function staleDarkAccents(state: BrandState, change: BrandChange, paths: BrandPath[]): BrandPath[] {
  return ACCENTS.filter((role) => paths.includes(`colors.${role}`) && differs(state, change, `colors.${role}`))
    .map((role) => `darkColors.${role}` as const)
    .filter((path) => state.origins[path]?.kind !== "edit");
}

/** `state` with the change's values at `paths`. A value that it already had from somewhere keeps that origin. */
export function applyChange(
  state: BrandState,
  change: BrandChange,
  origin: StoredOrigin,
  paths = pathsIn(change),
): BrandState {
  // An edit that sends the whole brand back repeats the old dark accent without choosing it.
  const stale = staleDarkAccents(state, change, paths).filter(
    (path) => !paths.includes(path) || (origin.kind === "edit" && !differs(state, change, path)),
  );
  const base = resetPaths(state, stale);
  const taken = paths.filter((path) => !stale.includes(path) && (differs(base, change, path) || !base.origins[path]));
  const values = taken.reduce<JsonObject>((brand, path) => withValue(brand, path.split("."), partOf(change, path)), {});
  const found = cleanBrand(values).brand;
  // Merging mends a text colour that a new background makes unreadable, unless it is given one.
  if (state.origins["colors.text"]?.kind === "edit" || paths.includes("colors.text")) {
    found.colors = { text: base.brand.colors.text, ...found.colors };
  }
  const origins = taken.map((path) => [path, { ...compact(origin), ...change.evidence?.[path] }]);
  return {
    brand: mergeBrand(base.brand, found),
    logo: taken.includes("logo") ? change.logo : base.logo,
    fontFiles: base.fontFiles,
    origins: { ...base.origins, ...Object.fromEntries(origins) },
  };
}

export function addFontFiles(state: BrandState, files: StoredFont[]): BrandState {
  const faceOf = ({ family, weight, style, unicodeRange }: StoredFont) =>
    [family.toLowerCase(), weight, style, unicodeRange].join();
  const byFace = new Map([...state.fontFiles, ...files].map((file) => [faceOf(file), file]));
  return { ...state, fontFiles: [...byFace.values()].slice(-MOST_FONT_FILES) };
}

/** Takes a reference's values at `paths`, and its font files for each family in use that has none yet. */
export function applyReference(state: BrandState, change: BrandChange, source: string, paths: BrandPath[]): BrandState {
  const next = applyChange(state, change, { kind: "reference", source }, paths);
  const bare = Object.values(next.brand.fonts).filter(
    (family) => !next.fontFiles.some((file) => isSameFamily(file.family, family)),
  );
  return addFontFiles(
    next,
    change.fontFiles?.filter((file) => bare.some((family) => isSameFamily(file.family, family))) ?? [],
  );
}

/** A colour that was set by hand also shields its dark counterpart, which would otherwise show the reference's. */
export function isHandEdited({ origins }: BrandState, path: BrandPath): boolean {
  const light = ACCENTS.find((role) => path === `darkColors.${role}`);
  return origins[path]?.kind === "edit" || (light !== undefined && origins[`colors.${light}`]?.kind === "edit");
}

export function differingPaths(state: BrandState, change: BrandChange): BrandPath[] {
  return pathsIn(change).filter((path) => differs(state, change, path));
}
