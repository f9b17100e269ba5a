import { type Rgba, parseColor, parseRgba } from "../color";
import { compact, mapValues } from "../objects";
import { derivePalette } from "../palette";
import type { Brand } from "../schemas";
import { type ShadowLayer, parseShadow } from "../shadows";
import { type OwnToken, ownTokensOf } from "./own-tokens";

const INVISIBLE: ShadowLayer = { inset: false, lengths: [], color: { channels: [0, 0, 0], alpha: 0 } };

const dimension = (value = 0) => ({ value, unit: "px" });

function color({ channels, alpha }: Rgba) {
  const components = channels.map((channel) => Number((channel / 255).toFixed(4)));
  return { colorSpace: "srgb", components, ...(alpha < 1 && { alpha }), hex: parseColor(`rgb(${channels.join(" ")})`) };
}

function colorToken(hex: string) {
  return { $type: "color", $value: color(parseRgba(hex) ?? INVISIBLE.color) };
}

function shadowLayer({ inset, lengths, color: rgba }: ShadowLayer) {
  const [offsetX, offsetY, blur, spread] = [0, 1, 2, 3].map((index) => dimension(lengths[index]));
  return { color: color(rgba), offsetX, offsetY, blur, spread, ...(inset && { inset }) };
}

function toDtcg(token: OwnToken) {
  if (token.type === "dimension") return { $type: token.type, $value: dimension(token.value) };
  if (token.type === "fontFamily") return { $type: token.type, $value: token.value };
  if (token.type === "color") return colorToken(token.value);
  const layers = parseShadow(token.value) ?? [];
  // The format has no way to say "none".
  return { $type: token.type, $value: (layers.length > 0 ? layers : [INVISIBLE]).map(shadowLayer) };
}

/** Design Tokens Community Group format, 2025.10. */
export function exportDtcg(brand: Brand): object {
  const groups = [...Map.groupBy(ownTokensOf(brand), (token) => token.group)].map(([group, tokens]) => [
    group,
    Object.fromEntries(tokens.map((token) => [token.name, toDtcg(token)])),
  ]);
  return {
    $schema: "https://www.designtokens.org/schemas/2025.10/format.json",
    $extensions: { launchloom: compact({ name: brand.name, description: brand.description, logo: brand.logoUrl }) },
    brand: Object.fromEntries(groups),
    shades: mapValues(derivePalette(brand).shades, (steps) => mapValues(steps, colorToken)),
  };
}
