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
export { mergeBrand } from "./merge";
export { derivePalette, type Palette, SHADE_STEPS, type Shades, type ThemeColors } from "./palette";
export { sanitizeSvg } from "./svg";
