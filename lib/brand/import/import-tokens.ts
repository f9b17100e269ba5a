import { AppError } from "@/lib/platform/errors";
import { cleanBrand } from "../clean";
import { type JsonObject, compact, isSame, mapValues } from "../objects";
import type { PartialBrand } from "../schemas";
import { guessPrimary, hasColors, pickColors } from "./pick-colors";
import { pickFonts } from "./pick-fonts";
import { pickScales } from "./pick-scales";
import { readTokenFiles } from "./read-file";
import { readOwnTokens } from "./read-own";
import { resolveTokens } from "./resolve";
import { type ResolvedToken, type Token, type TokenFile, nameOf } from "./token";
import { describeUnreadable } from "./unreadable";

const MOST_PROBLEMS = 10;
const SPECIAL_THEME = /(?:high|medium).?contrast|colou?r.?blind|tritanopia|dimmed|inverted/i;

function summarize(problems: string[]): string[] {
  const more = problems.length - MOST_PROBLEMS;
  return more > 0
    ? [...problems.slice(0, MOST_PROBLEMS), `${more} more tokens were skipped for such reasons.`]
    : problems;
}

function describeOverrides(tokens: Token[]): string[] {
  const groups = Map.groupBy(tokens, (token) => `${token.mode ?? ""} ${nameOf(token)}`).values();
  const clashes = [...groups].flatMap((group) => {
    const [first, last] = [group[0], group.at(-1)];
    return first && last && first.file !== last.file && !isSame(first.value, last.value) ? [{ first, last }] : [];
  });
  return [...Map.groupBy(clashes, ({ first, last }) => `${last.file} overrides ${first.file}`)].map(
    ([files, list]) =>
      `${files} for ${list
        .slice(0, 3)
        .map(({ last }) => nameOf(last))
        .join(", ")}${list.length > 3 ? ` and ${list.length - 3} more` : ""}.`,
  );
}

function findColors(light: ResolvedToken[], dark: ResolvedToken[], warnings: string[]): JsonObject {
  const colors = mapValues(pickColors(light), (swatch) => swatch?.css);
  // A token counts as dark if it belongs to that theme, or leads to one that does.
  const lightValues = new Map(light.map((token) => [nameOf(token), token.value]));
  const darkColors = mapValues(pickColors(dark), (swatch) =>
    swatch && (swatch.token.mode === "dark" || !isSame(swatch.token.value, lightValues.get(nameOf(swatch.token))))
      ? swatch.css
      : undefined,
  );
  const guess = colors.primary || darkColors.primary ? undefined : guessPrimary(light);
  if (guess)
    warnings.push(`No token is named as the primary colour, so ${guess.name} was taken. Change it if that is wrong.`);
  else if (!colors.primary && !darkColors.primary && hasColors(light))
    warnings.push("No token is named as the primary colour. Choose one on the Brand page or with update_brand.");
  if (darkColors.primary && !colors.primary) {
    warnings.push("The primary colour belongs to a file or group named as dark, so only the dark theme took it.");
  }
  return { colors: { ...colors, primary: colors.primary ?? guess?.css }, darkColors };
}

function findRoles(tokens: Token[], warnings: string[]): { sources: JsonObject[]; problems: string[] } {
  const themes = [resolveTokens(tokens, "light"), resolveTokens(tokens, "dark")];
  const byFile = Map.groupBy(
    themes.toReversed().flatMap((theme) => theme.resolved),
    (token) => token.file,
  );
  const exports = new Map([...byFile].map(([file, own]) => [file, readOwnTokens(own)]));
  const [light = [], dark = []] = themes.map((theme) => theme.resolved.filter((token) => !exports.get(token.file)));
  const main = light.length > 0 ? light : dark;
  const found = { ...findColors(light, dark, warnings), fonts: pickFonts(main), ...pickScales(main) };
  return {
    sources: [found, ...[...exports.values()].filter((own) => own !== undefined)],
    problems: [...new Set(themes.flatMap((theme) => [...theme.problems, ...describeUnreadable(theme.resolved)]))],
  };
}

/**
 * What a set of token files says about a brand. The files are read together, so one may alias another,
 * and a later one overrides an earlier one. A token that cannot be resolved is skipped and named in a warning.
 */
export function importTokens(files: TokenFile[]): { brand: PartialBrand; warnings: string[] } {
  // A set's special-purpose themes go first, so that its ordinary ones override them.
  const isOrdinary = ({ name }: TokenFile) => Number(!SPECIAL_THEME.test(name));
  const contents = readTokenFiles(files.toSorted((first, second) => isOrdinary(first) - isOrdinary(second)));
  const tokens = contents.flatMap((file) => file.tokens ?? []);
  const warnings = [...contents.flatMap((file) => file.warnings ?? []), ...describeOverrides(tokens)];
  const { sources, problems } = findRoles(tokens, warnings);
  let brand: PartialBrand = {};
  for (const source of [...sources, ...contents.flatMap((file) => file.values ?? [])]) {
    const { brand: next, problems: unusable } = cleanBrand(source);
    problems.push(...unusable.map(({ path, message }) => `${path} was skipped: ${message}.`));
    const joined = <Key extends "colors" | "darkColors" | "fonts">(key: Key) => ({ ...brand[key], ...next[key] });
    brand = compact({
      ...brand,
      ...next,
      colors: joined("colors"),
      darkColors: joined("darkColors"),
      fonts: joined("fonts"),
    });
  }
  if (Object.keys(brand).length > 0) return { brand, warnings: [...summarize(problems), ...warnings] };
  if (problems.length > 0) {
    throw new AppError("INVALID_TOKENS", `No token could be used. ${summarize(problems).slice(0, 3).join(" ")}`, {
      details: { problems: summarize(problems) },
      suggestions: [
        "Give all the files of the set at once, so that their aliases can be followed.",
        "Or correct the tokens that are named.",
      ],
    });
  }
  const names = files.map((file) => file.name).join(", ");
  return {
    brand,
    warnings: [
      ...warnings,
      `Nothing in ${names} is named as a brand colour, a font, a text size, a radius, a spacing or a shadow.`,
    ],
  };
}
