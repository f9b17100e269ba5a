import { toLineHeight } from "../layout-tokens/css-values";
import { mapValues, valueAt } from "../objects";
import type { PartialBrand } from "../schemas";
import { heightOf, parseShadow } from "../shadows";
import type { ResolvedToken } from "./token";
import { pixelsOf, shadowOf, textOf } from "./values";

const RADIUS = /\b(?:border |corner )?(?:radius|radii|corners?|rounded|rounding)\b/;
const SPACING = /\b(?:spacings?|spaces?|spacers?)\b/;
const SHADOW = /\b(?:box )?(?:shadows?|elevations?)\b/;
const FONT_SIZE =
  /\b(?:(?:font|text|type) ?(?:sizes?|scale)|sizes? (?:font|text)|typography (?:scale|sizes?))\b|^text\b/;
const TEXT_STYLE = /\b(?:typography|typescale|text styles?|type)\b/;
const NOT_A_STEP =
  /\b(?:letter|paragraph|word|line|height|leading|weight|tracking|negative|shadow|indent|icon|multiplier)\b/;

const SIZE_NAMES = new Map(
  Object.entries({
    "extra-small": "xs",
    "x-small": "xs",
    xsmall: "xs",
    small: "sm",
    s: "sm",
    medium: "md",
    m: "md",
    large: "lg",
    l: "lg",
    "extra-large": "xl",
    "x-large": "xl",
    xlarge: "xl",
    xxl: "2xl",
  }),
);
const PILL = 100;
const MOST_STEPS = 32;

interface Step<Value> {
  name: string;
  value: Value;
  token: ResolvedToken;
}

/** What follows the scale's own word: "sm" in `core.borderRadius.sm`. Undefined for a component's, as `button.radius`. */
function stepName({ words }: ResolvedToken, scale: RegExp): string | undefined {
  const phrase = words.join(" ");
  const match = scale.exec(phrase);
  if (!match) return SIZE_NAMES.get(words.at(-1) ?? "") ?? words.at(-1);
  const rest = phrase.slice(match.index + match[0].length).trim();
  if (!rest)
    return /\b(?:button|btn|card|input|badge|modal|dialog|tooltip|table)\b/.test(phrase) ? undefined : "default";
  const name = (rest.startsWith(`${match[0]} `) ? rest.slice(match[0].length + 1) : rest).replaceAll(" ", "-");
  return SIZE_NAMES.get(name) ?? name;
}

/** The words in front of the scale's own: "core" in `core.borderRadius.sm`, "drop" in `--drop-shadow-sm`. */
function prefixOf({ words }: ResolvedToken, scale: RegExp): string {
  const phrase = words.join(" ");
  return phrase.slice(0, scale.exec(phrase)?.index ?? Math.max(0, phrase.lastIndexOf(" "))).trim();
}

/** Components have radii and shadows of their own, so the scale is the largest group that has a prefix in common. */
function stepsOf<Value>(
  tokens: ResolvedToken[],
  scale: RegExp,
  read: (value: unknown) => Value | undefined,
): Step<Value>[] {
  const steps = tokens.flatMap((token) => {
    const belongs = scale.test(token.words.join(" ")) || scale.test(token.type);
    const [name, value] = belongs ? [stepName(token, scale), read(token.value)] : [];
    return name && value !== undefined ? [{ name, value, token }] : [];
  });
  const groups = [...Map.groupBy(steps, ({ token }) => prefixOf(token, scale))];
  return groups.sort((a, b) => b[1].length - a[1].length || a[0].length - b[0].length)[0]?.[1] ?? [];
}

function lengthSteps(tokens: ResolvedToken[], scale: RegExp): Step<number>[] {
  const lengths = tokens.filter(({ words, type }) => !NOT_A_STEP.test(`${words.join(" ")} ${type}`));
  const steps = stepsOf(lengths, scale, pixelsOf).filter(({ value }) => value >= 0);
  // Style Dictionary's bare sizes are in rem, Figma's in pixels: a scale that stays this small cannot be pixels.
  const inRem = steps.every(({ token, value }) => !/[a-z]/i.test(textOf(token.value)) && value <= 6);
  const isRem = inRem && (scale === FONT_SIZE || steps.some(({ value }) => !Number.isInteger(value)));
  return isRem ? steps.map((step) => ({ ...step, value: step.value * 16 })) : steps;
}

function toScale<Value>(steps: Step<Value>[]): Record<string, Value> {
  return Object.fromEntries(steps.slice(0, MOST_STEPS).map(({ name, value }) => [name, value]));
}

/** Apps ask for `sm`, `md` and `lg`, so a scale that is numbered or has a lone default gets those names. */
function withSizeNames<Value>(steps: Step<Value>[], size: (value: Value) => number): Record<string, Value> {
  if (steps.some(({ name }) => /^(?:sm|md|lg)$/.test(name))) {
    const hasMiddle = steps.some(({ name }) => name === "md");
    return toScale(steps.map((step) => (step.name === "default" && !hasMiddle ? { ...step, name: "md" } : step)));
  }
  const numbered = steps.filter(({ name }) => /^\d+$/.test(name));
  const ranked = (numbered.length >= 3 ? numbered : steps)
    .filter(({ name, value }) => name === "default" || (size(value) >= 1 && size(value) < PILL))
    .filter(({ name }) => !/^(?:pill|full|circle|circular)$/.test(name))
    .sort((a, b) => size(a.value) - size(b.value));
  const names =
    ranked.length === 1 ? ["md"] : [...(ranked.length > 4 ? ["xs"] : []), "sm", "md", "lg", "xl", "2xl", "3xl"];
  return toScale(steps.map((step) => ({ ...step, name: names[ranked.indexOf(step)] ?? step.name })));
}

function pickTypeScale(tokens: ResolvedToken[]): PartialBrand["typeScale"] {
  const styled = tokens.filter(({ value }) => pixelsOf(valueAt(value, "fontSize")));
  const sizes = lengthSteps(tokens, FONT_SIZE)
    .filter(({ value }) => value > 0)
    .map((step) => (step.name === "default" ? { ...step, name: "base" } : step));
  const lineHeights = toScale(stepsOf(tokens, /\b(?:line heights?|leading)\b/, textOf));
  const scale = mapValues(toScale(sizes), (fontSize, name) => {
    // Tailwind keeps it beside the size, as `--text-sm--line-height`.
    const paired = tokens.find(({ words }) => words.join("-") === `text-${name}-line-height`)?.value;
    return {
      fontSize,
      lineHeight: toLineHeight(
        paired ? pixelsOf(paired) : /^\d+$/.test(name) ? undefined : lineHeights[name],
        fontSize,
      ),
    };
  });
  // Named sizes are the scale itself. Numbered ones say less than the text styles that are built on them.
  if (styled.length === 0 || sizes.some(({ name }) => !/^\d+$/.test(name))) return scale;
  const styles = styled.map((token) => {
    const fontSize = pixelsOf(valueAt(token.value, "fontSize")) ?? 0;
    const name = TEXT_STYLE.test(token.words.join(" ")) ? stepName(token, TEXT_STYLE) : token.words.slice(-2).join("-");
    const lineHeight = toLineHeight(textOf(valueAt(token.value, "lineHeight")), fontSize);
    return {
      token,
      name: (name ?? "").replace(/-(?:base|medium|md|default|regular)$/, ""),
      value: { fontSize, lineHeight },
    };
  });
  return toScale(styles);
}

function pickSpacing(tokens: ResolvedToken[]): number[] {
  const steps = [...new Set(lengthSteps(tokens, SPACING).map(({ value }) => value))].sort((a, b) => a - b);
  const [unit = 0] = steps;
  if (steps.length > 1) return steps.slice(0, MOST_STEPS);
  // A lone small value, such as Tailwind's `--spacing`, is the unit that the steps are multiples of.
  return unit > 0 && unit <= 8 ? [1, 2, 3, 4, 6, 8].map((times) => times * unit) : [];
}

/** The type scale, radii, spacing and shadows, going by the tokens' names and types. */
export function pickScales(tokens: ResolvedToken[]): PartialBrand {
  // Shadows that lie wholly inside their box draw borders and wells, and lift nothing.
  const lifts = (value: unknown) => parseShadow(shadowOf(value))?.some((layer) => !layer.inset);
  const boxShadows = tokens.filter(({ words }) => !/\btext shadow|\b(?:focus|hover|active)\b/.test(words.join(" ")));
  const shadows = stepsOf(boxShadows, SHADOW, (value) => (lifts(value) ? shadowOf(value) : undefined));
  return {
    typeScale: pickTypeScale(tokens),
    radii: withSizeNames(lengthSteps(tokens, RADIUS), Number),
    spacing: pickSpacing(tokens),
    shadows: withSizeNames(shadows, heightOf),
  };
}
