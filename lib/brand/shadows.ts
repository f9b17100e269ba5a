import { type Rgba, parseRgba } from "./color";
import { splitCssList } from "./css-text";
import { toPixels } from "./layout-tokens/css-values";

export interface ShadowLayer {
  inset: boolean;
  /** Horizontal offset, vertical offset, blur and spread, in pixels. */
  lengths: number[];
  color: Rgba;
}

function signedPixels(word: string): number | undefined {
  const size = toPixels(word.replace(/^[+-]/, ""));
  return size && word.startsWith("-") ? -size : size;
}

function parseLayer(css: string): ShadowLayer | undefined {
  const words = splitCssList(css, " ");
  const lengths = words.map(signedPixels).filter((length) => length !== undefined);
  const [colorWord = "black", ...surplus] = words.filter(
    (word) => word !== "inset" && signedPixels(word) === undefined,
  );
  const color = parseRgba(colorWord === "currentcolor" ? "black" : colorWord);
  if (!color || surplus.length > 0 || lengths.length < 2 || lengths.length > 4) return undefined;
  return { inset: words.includes("inset"), lengths: [...lengths, 0, 0].slice(0, 4), color };
}

/** The visible layers of a CSS box shadow; undefined if the text is not one. */
export function parseShadow(css: string): ShadowLayer[] | undefined {
  const text = css.trim().toLowerCase();
  if (text === "none") return [];
  const layers = splitCssList(text, ",").map(parseLayer);
  if (layers.length === 0 || !layers.every((layer) => layer !== undefined)) return undefined;
  return layers.filter((layer) => layer.color.alpha >= 0.001);
}

/** The one spelling that a brand keeps, so that a shadow is the same after it has been through any format. */
export function formatShadow(layers: ShadowLayer[]): string {
  const formatted = layers.map(({ inset, lengths, color }) => {
    const sizes = (lengths[3] ? lengths : lengths.slice(0, 3)).map((length) => (length ? `${length}px` : "0"));
    return `${inset ? "inset " : ""}${sizes.join(" ")} rgba(${color.channels.join(", ")}, ${Number(color.alpha.toFixed(3))})`;
  });
  return formatted.join(", ") || "none";
}

/** How far a shadow lifts what casts it, for putting shadows in order. */
export function heightOf(css: string): number {
  return Math.max(0, ...(parseShadow(css) ?? []).map(({ lengths: [, y = 0, blur = 0] }) => Math.abs(y) + blur));
}
