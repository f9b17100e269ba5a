import type { Brand } from "../schemas";

/** One of the brand's own values, under the name that `readOwnTokens` knows it by. */
export type OwnToken = { group: string; name: string } & (
  | { type: "color" | "fontFamily" | "shadow"; value: string }
  | { type: "dimension"; value: number }
);

export function ownTokensOf(brand: Brand): OwnToken[] {
  const texts = (group: string, type: "color" | "fontFamily" | "shadow", values: Record<string, string> = {}) =>
    Object.entries(values).map(([name, value]) => ({ group, name, type, value }));
  const lengths = (group: string, entries: [string, number | undefined][]) =>
    entries.flatMap(([name, value]) =>
      value === undefined ? [] : [{ group, name, type: "dimension" as const, value }],
    );
  const styles = Object.entries(brand.typeScale ?? {});
  return [
    ...texts("color", "color", brand.colors),
    ...texts("dark", "color", brand.darkColors),
    ...texts("font", "fontFamily", brand.fonts),
    ...lengths(
      "text",
      styles.map(([name, style]) => [name, style.fontSize]),
    ),
    ...lengths(
      "leading",
      styles.map(([name, style]) => [name, style.lineHeight]),
    ),
    ...lengths("radius", Object.entries(brand.radii ?? {})),
    ...lengths(
      "space",
      (brand.spacing ?? []).map((size, index) => [String(index + 1), size]),
    ),
    ...texts("shadow", "shadow", brand.shadows),
  ];
}
