export {
  AA_GRAPHIC,
  AA_TEXT,
  contrastRatio,
  ensureContrast,
  hexOf,
  isDark,
  mixColors,
  parseColor,
  readableOn,
  type Tone,
  toneOf,
} from "./color";
export { cssString, fontStack, splitCssList } from "./css-text";
export { DEFAULT_BRAND } from "./defaults";
export { parseLooseJson, startsAsJson, withoutFence } from "./loose-json";
export { mergeBrand } from "./merge";
export { derivePalette, type Palette, type Shades, type ThemeColors } from "./palette";
export { heightOf } from "./shadows";
export { sanitizeSvg } from "./svg";
export { layoutTokensOf } from "./layout-tokens/from-brand";
export { readLayoutTokens } from "./layout-tokens/read";
export { DEFAULT_LAYOUT_TOKENS, type LayoutTokens } from "./layout-tokens/tokens";
export { importTokens } from "./import/import-tokens";
export { isLayoutTokens } from "./import/read-layout";
export { exportBrand } from "./export/export-brand";
export { cleanBrand } from "./clean";
export { valueAt, withValue } from "./objects";
export { COLOR_ROLES, FONT_ROLES } from "./parts";
export { applyEdit } from "./versions/edit";
