import { COLOR_ROLES, FONT_ROLES } from "../parts";
import { unquoteCss } from "../css-text";
import { type JsonObject, mapValues } from "../objects";
import type { ResolvedToken } from "./token";
import { colorOf, pixelsOf, shadowOf, textOf } from "./values";

/**
 * The `brand` group that our own exports write: `brand.color.primary`, or `--brand-color-primary`. Its names are
 * taken as they stand, so that the derived colours beside it are not mistaken for the brand's own.
 */
export function readOwnTokens(tokens: ResolvedToken[]): JsonObject | undefined {
  const group = (name: string): JsonObject => {
    const members = tokens.filter(({ words }) => words[0] === "brand" && words[1] === name);
    return Object.fromEntries(members.map(({ words, value }) => [words.slice(2).join("-"), value]));
  };
  const [colors, fonts, leading] = [group("color"), group("font"), group("leading")];
  const isOurs =
    COLOR_ROLES.every((role) => role === "secondary" || role in colors) && FONT_ROLES.every((role) => role in fonts);
  if (!isOurs) return undefined;
  const text = (name: string) => mapValues(group(name), (value) => unquoteCss(textOf(value)))[""];
  const toColor = (value: unknown) => colorOf(value) ?? value;
  const toLength = (value: unknown) => pixelsOf(value) ?? value;
  return {
    name: text("name"),
    description: text("description"),
    logoUrl: text("logo"),
    colors: mapValues(colors, toColor),
    darkColors: mapValues(group("dark"), toColor),
    fonts: mapValues(fonts, textOf),
    typeScale: mapValues(group("text"), (size, name) => ({
      fontSize: toLength(size),
      lineHeight: pixelsOf(leading[name]),
    })),
    radii: mapValues(group("radius"), toLength),
    spacing: Object.values(group("space")).map(toLength),
    shadows: mapValues(group("shadow"), shadowOf),
  };
}
