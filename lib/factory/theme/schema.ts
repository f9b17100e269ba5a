import type { LayoutTokens, Palette } from "@/lib/brand/core";
import type { Brand, BrandKit } from "@/lib/brand/schemas";

/** All that decides how a generated app looks, whatever its target. */
export interface Theme extends Pick<BrandKit, "logo" | "fontFiles"> {
  tokens: LayoutTokens;
  palette: Palette;
  fonts: Brand["fonts"];
}
