import type { Brand } from "../schemas";
import { isTokenName, toCssValue, toLineHeight } from "./css-values";
import { DEFAULT_LAYOUT_TOKENS as DEFAULTS, type LayoutTokens, withElevationRoles, withTextRoles } from "./tokens";

function mapNamed<From, To>(scale: Record<string, From> = {}, convert: (value: From) => To | undefined) {
  const entries = Object.entries(scale).flatMap(([name, given]): [string, To][] => {
    const value = isTokenName(name) ? convert(given) : undefined;
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** A brand's scale has any number of steps, so each of ours moves to the brand's nearest, if one is near. */
function snapSpacing(steps: number[] = []): number[] {
  return DEFAULTS.spacing.scale.map((size) => {
    const near = steps.filter((step) => Math.abs(step - size) <= Math.min(size / 4, 2));
    return near.toSorted((a, b) => Math.abs(a - size) - Math.abs(b - size))[0] ?? size;
  });
}

/** The defaults, overlaid with the brand's radii, spacing, shadows and type scale. */
export function layoutTokensOf(brand: Brand): LayoutTokens {
  const shadows = mapNamed(brand.shadows, (given) => {
    const shadow = toCssValue(given);
    return shadow === undefined ? undefined : { shadow };
  });
  const textStyles = mapNamed(brand.typeScale, ({ fontSize, lineHeight }) => ({
    fontSize,
    lineHeight: toLineHeight(lineHeight, fontSize) ?? Math.round(fontSize * 1.45),
  }));
  return {
    ...DEFAULTS,
    spacing: { scale: snapSpacing(brand.spacing) },
    elevation: withElevationRoles(shadows, DEFAULTS),
    radius: { ...DEFAULTS.radius, ...mapNamed(brand.radii, (radius) => (radius >= 0 ? radius : undefined)) },
    typography: withTextRoles(textStyles, DEFAULTS),
  };
}
