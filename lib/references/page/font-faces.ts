import { splitCssList } from "@/lib/brand/core";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { firstFamily } from "../reading/design-values";

export interface FontFace extends Omit<BrandFontFile, "format" | "bytes"> {
  /** In order of preference. */
  urls: string[];
}

const WEIGHTS: Record<string, string> = { normal: "400", bold: "700" };
const FORMAT_BY_SIGNATURE: Record<string, BrandFontFile["format"]> = {
  wOF2: "woff2",
  wOFF: "woff",
  OTTO: "otf",
  true: "ttf",
  "\0\u0001\0\0": "ttf",
};

export function fontFormatOf(bytes: Uint8Array): BrandFontFile["format"] | undefined {
  return FORMAT_BY_SIGNATURE[String.fromCharCode(...bytes.subarray(0, 4))];
}

/** The `@font-face` rules of a style sheet. Scripts cannot read those of a sheet from another origin. */
export function parseFontFaces(css: string, sheetUrl: string): FontFace[] {
  return [...css.matchAll(/@font-face\s*\{([^{}]*)\}/gi)].flatMap(([, rule = ""]) => {
    // Where a descriptor is repeated, as `src` often is, the last one counts.
    const descriptor = (name: string) =>
      [...rule.matchAll(new RegExp(`(?<![\\w-])${name}\\s*:((?:url\\([^)]*\\)|[^;])*)`, "gi"))].at(-1)?.[1]?.trim();
    const family = firstFamily(descriptor("font-family") ?? "");
    const urls = splitCssList(descriptor("src") ?? "", ",").flatMap((source) => {
      const url = /^url\(\s*["']?([^"')]+)/i.exec(source)?.[1];
      return (url && URL.parse(url.trim().replace(/#.*/, ""), sheetUrl)?.href) || [];
    });
    const weight = descriptor("font-weight") ?? "400";
    const style = /italic|oblique/i.test(descriptor("font-style") ?? "") ? "italic" : "normal";
    const unicodeRange = descriptor("unicode-range");
    return family ? [{ family, weight: WEIGHTS[weight] ?? weight, style, unicodeRange, urls }] : [];
  });
}
