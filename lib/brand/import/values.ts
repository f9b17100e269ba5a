import { BLACK, WHITE, parseRgba } from "../color";
import { splitCssList } from "../css-text";
import { type JsonObject, isObject, valueAt } from "../objects";
import { evaluatePixels } from "./arithmetic";

function colorOfObject(color: JsonObject): string | undefined {
  const alpha = color.alpha ?? color.a ?? 1;
  if (Array.isArray(color.components)) {
    const [space, [first, second, third]] = [String(color.colorSpace), color.components];
    const percent = /^(?:hsl|hwb)$/.test(space) ? "%" : "";
    const parts = `${first} ${second}${percent} ${third}${percent} / ${alpha}`.replaceAll("none%", "none");
    const css = /^(?:hsl|hwb|(?:ok)?l(?:ab|ch))$/.test(space) ? `${space}(${parts})` : `color(${space} ${parts})`;
    if (parseRgba(css)) return css;
  }
  if (typeof color.hex === "string") return color.hex;
  const channels = [color.r, color.g, color.b];
  if (!channels.every((channel) => typeof channel === "number")) return undefined;
  // Figma counts channels from 0 to 1, and most plugins from 0 to 255.
  return `${channels.some((channel) => channel > 1) ? "rgb(" : "color(srgb "}${channels.join(" ")} / ${alpha})`;
}

function withAlpha(css: string, alpha: unknown): string | undefined {
  const color = parseRgba(css);
  return color && `rgb(${color.channels.join(" ")} / ${String(alpha)})`;
}

function colorOfText(text: string): string | undefined {
  // Tokens Studio and Sass give a colour an opacity as rgba(#000, 0.3).
  const [inner = "", alpha, ...rest] = splitCssList(/^rgba?\((.*)\)$/is.exec(text)?.[1] ?? "", ",");
  if (alpha && rest.length === 0) return withAlpha(colorOfText(inner) ?? "", alpha);
  // Themes that add the opacity later keep bare channels: "222 47% 11%" or "13, 110, 253".
  if (/^[\d.]+(?:deg)?[\s,]+[\d.]+%[\s,]+[\d.]+%(?:\s*\/\s*[\d.]+%?)?$/.test(text)) return `hsl(${text})`;
  if (/^\d{1,3}[\s,]+\d{1,3}[\s,]+\d{1,3}$/.test(text)) return `rgb(${text})`;
  return /^\d+$/.test(text) ? undefined : text;
}

/** A token's value as a CSS colour, if it is one. */
export function colorOf(value: unknown): string | undefined {
  const css = isObject(value) ? colorOfObject(value) : typeof value === "string" && colorOfText(value.trim());
  return css && parseRgba(css) ? css : undefined;
}

/** A colour after Tokens Studio's lighten, darken, mix or alpha. */
export function modifyColor(value: unknown, modifier: unknown): unknown {
  const color = colorOf(value);
  const amount = pixelsOf(valueAt(modifier, "value"));
  if (!color || amount === undefined) return value;
  const type = valueAt(modifier, "type");
  if (type === "alpha") return withAlpha(color, amount);
  const other = type === "mix" ? colorOf(valueAt(modifier, "color")) : type === "darken" ? BLACK : WHITE;
  const space = valueAt(modifier, "space") === "lch" ? "lab" : "srgb";
  return `color-mix(in ${space}, ${color}, ${other} ${amount * 100}%)`;
}

/** A value as it would be written inside a longer one. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (!isObject(value)) return String(value);
  return "unit" in value ? `${String(value.value)}${String(value.unit)}` : (colorOf(value) ?? "");
}

export function pixelsOf(value: unknown): number | undefined {
  return value == null ? undefined : evaluatePixels(textOf(value));
}

function shadowLayerOf(layer: unknown): string {
  if (!isObject(layer)) return String(layer);
  const lengths = [layer.offsetX ?? layer.x, layer.offsetY ?? layer.y, layer.blur, layer.spread];
  const inset = layer.inset === true || (layer.type ?? layer.$type) === "innerShadow";
  return `${inset ? "inset " : ""}${lengths.map((length) => `${pixelsOf(length ?? 0)}px`).join(" ")} ${colorOf(layer.color)}`;
}

/** A shadow token, of one layer or several, as CSS. */
export function shadowOf(value: unknown): string {
  return [value].flat().map(shadowLayerOf).join(", ") || "none";
}
