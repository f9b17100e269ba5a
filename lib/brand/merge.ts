import { AA_GRAPHIC, contrastRatio, readableOn } from "./color";
import { compact } from "./objects";
import type { Brand, PartialBrand } from "./schemas";

/** `base` with what `found` says. Colours and fonts are replaced one by one, and each scale as a whole. */
export function mergeBrand(base: Brand, found: PartialBrand): Brand {
  const colors = { ...base.colors, ...compact(found.colors) };
  // A new background on its own must not leave the old text unreadable.
  if (found.colors?.background && !found.colors.text && contrastRatio(colors.text, colors.background) < AA_GRAPHIC) {
    colors.text = readableOn(colors.background);
  }
  const darkColors = { ...base.darkColors, ...compact(found.darkColors) };
  return {
    ...base,
    ...compact(found),
    colors,
    fonts: { ...base.fonts, ...compact(found.fonts) },
    ...(Object.keys(darkColors).length > 0 && { darkColors }),
  };
}
