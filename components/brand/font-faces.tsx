import { cssString, fontStack } from "@/lib/brand/core";
import type { BrandDetails } from "@/lib/brand/schemas";

// Under a name of their own, a brand's files cannot restyle the dashboard itself.
const aliasOf = (family: string) => cssString(`Brand ${family}`);

/** The brand's own files if it has any, or else the family as the dashboard ships it or the reader has it installed. */
export function previewFont(family: string): string {
  return `${aliasOf(family)}, ${cssString(`${family} Variable`)}, ${fontStack(family)}`;
}

export function FontFaces({ files }: { files: BrandDetails["fontFiles"] }) {
  const rules = files.map(({ family, url, weight, style, unicodeRange = "U+0-10FFFF" }) => {
    const face = `font-family: ${aliasOf(family)}; font-weight: ${weight}; font-style: ${style}`;
    return `@font-face { ${face}; src: url(${cssString(url)}); unicode-range: ${unicodeRange}; font-display: swap }`;
  });
  return <style>{rules.join("\n")}</style>;
}
