import { cleanBrand } from "../clean";
import { SCALES } from "../parts";
import { DEFAULT_BRAND } from "../defaults";
import { layoutTokensOf } from "../layout-tokens/from-brand";
import { readLayoutTokens } from "../layout-tokens/read";
import { DEFAULT_LAYOUT_TOKENS, type LayoutTokens } from "../layout-tokens/tokens";
import { mergeBrand } from "../merge";
import { type JsonObject, isObject, isSame, mapValues, valueAt } from "../objects";

const LAYOUT_KEYS = [
  "spacing",
  "breakpoints",
  "layout",
  "elevation",
  "radius",
  "typography",
  "motion",
  "behaviour",
  "behavior",
];
const NOT_IN_A_BRAND = ["breakpoints", "layout", "behaviour", "motion"] as const;

/** Whether a document is a `layout.tokens.json`, whole or in part, rather than tokens in another format. */
export function isLayoutTokens(json: unknown): boolean {
  if (Array.isArray(valueAt(json, "spacing", "scale"))) return true;
  if (!isObject(json) || /"\$?value":/.test(JSON.stringify(json))) return false;
  const keys = Object.keys(json).filter((key) => !key.startsWith("$"));
  const known = keys.filter((key) => LAYOUT_KEYS.includes(key));
  const holdsNothingElse = known.length === keys.length && NOT_IN_A_BRAND.some((key) => key in json);
  return known.length >= 4 || holdsNothingElse || isObject(valueAt(json, "layout", "container"));
}

function scalesOf(tokens: LayoutTokens) {
  return {
    typeScale: tokens.typography.scale,
    radii: tokens.radius,
    spacing: tokens.spacing.scale,
    shadows: mapValues(tokens.elevation, (level) => level.shadow),
  };
}

const PLACES = {
  typeScale: ["typography", "scale"],
  radii: ["radius"],
  spacing: ["spacing", "scale"],
  shadows: ["elevation"],
};

/** The brand values of a `layout.tokens.json`, not yet cleaned. */
export function readLayoutBrand(json: JsonObject, file: string): { values: JsonObject; warnings: string[] } {
  const { tokens, problems } = readLayoutTokens(json);
  const scales = scalesOf(tokens);
  // An export fills the gaps in a brand's scales, and records the scales themselves under `brandScales`.
  const recorded = isObject(json.brandScales) ? cleanBrand(json.brandScales).brand : undefined;
  const exported = recorded && scalesOf(layoutTokensOf(mergeBrand(DEFAULT_BRAND, recorded)));
  const read = SCALES.map((key) => {
    if (exported && isSame(exported[key], scales[key])) return [key, recorded[key]];
    const declared = Object.entries(scales[key]).filter(([name]) => valueAt(json, ...PLACES[key], name) !== undefined);
    return [key, Object.fromEntries(declared)];
  });
  const unused = NOT_IN_A_BRAND.filter((key) => !isSame(tokens[key], DEFAULT_LAYOUT_TOKENS[key]));
  const warnings = problems.map(
    ({ pointer, expected }) => `${file}: ${pointer} was skipped, because it is not ${expected}.`,
  );
  if (unused.length > 0) {
    warnings.push(
      `${file}: a brand does not keep ${unused.join(", ")}. To use them, give this file when you generate an app.`,
    );
  }
  return { values: { ...json, ...Object.fromEntries(read) }, warnings };
}
