import { AA_GRAPHIC, contrastRatio, readableOn } from "./color";
import type { Brand, PartialBrand } from "./schemas";

function defined<Value extends object>(value: Value | undefined): Partial<Value> {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([, entry]) => entry !== undefined)) as Partial<Value>;
}

/** `base` with what `found` says. Colours and fonts are replaced one by one, and each scale as a whole. */
export function mergeBrand(base: Brand, found: PartialBrand): Brand {
  const colors = { ...base.colors, ...defined(found.colors) };
  if (found.colors?.background && !found.colors.text && contrastRatio(colors.text, colors.background) < AA_GRAPHIC) {
    colors.text = readableOn(colors.background);
  }
  const darkColors = { ...base.darkColors, ...defined(found.darkColors) };
  return {
    ...base,
    ...defined(found),
    colors,
    fonts: { ...base.fonts, ...defined(found.fonts) },
    ...(Object.keys(darkColors).length > 0 && { darkColors }),
  };
}
