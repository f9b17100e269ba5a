import { parseColor } from "./color";
import { splitCssList, unquoteCss } from "./css-text";
import { toLineHeight, toPixels } from "./layout-tokens/css-values";
import { compact, isObject, valueAt } from "./objects";
import type { Brand, PartialBrand } from "./schemas";
import { formatShadow, heightOf, parseShadow } from "./shadows";

const MOST_STEPS = 64;
const SMALLEST_TEXT = 4;
const LONGEST_PIXELS = 100_000;

interface BrandProblem {
  path: string;
  message: string;
}

/** The lower-case words of a name in any style: `fontSize2XL`, `font_size/2xl`. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** The first family of a `font-family` value. */
export function firstFamily(stack: string): string | undefined {
  // A lone apostrophe belongs to the name, as in "Amy's Hand".
  const first = /^\s*["']/.test(stack) ? splitCssList(stack, ",")[0] : stack.split(",")[0];
  const family = unquoteCss(first?.trim() ?? "")
    .replace(/\s+/g, " ")
    .trim();
  return /^[^;{}<>(),$"\\\p{Cc}\p{Cs}]{1,100}$/u.test(family) && /^[^'].*\p{L}|^\p{L}/u.test(family)
    ? family
    : undefined;
}

function toText(value: string, longest: number): string | undefined {
  const text = value
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return text.length <= longest ? text : undefined;
}

function toLength(value: unknown): number | undefined {
  const pixels = toPixels(value);
  // Tailwind writes a full radius as infinity, which browsers report as tens of millions of pixels.
  return pixels === undefined ? undefined : Math.min(Math.round(pixels * 100) / 100, LONGEST_PIXELS);
}

function toTextStyle(value: unknown): NonNullable<Brand["typeScale"]>[string] | undefined {
  const fontSize = toLength(isObject(value) ? value.fontSize : value);
  if (!fontSize || fontSize < SMALLEST_TEXT) return undefined;
  const lineHeight = toLength(toLineHeight(valueAt(value, "lineHeight"), fontSize));
  return lineHeight && lineHeight >= SMALLEST_TEXT ? { fontSize, lineHeight } : { fontSize };
}

function toShadow(css: string): string | undefined {
  const layers = parseShadow(css);
  return layers && formatShadow(layers);
}

const ofText =
  <Value>(convert: (text: string) => Value | undefined) =>
  (value: unknown) =>
    typeof value === "string" ? convert(value) : undefined;

class Cleaner {
  readonly problems: BrandProblem[] = [];

  constructor(private readonly input: unknown) {}

  read<Value>(path: string[], convert: (value: unknown) => Value | undefined, expected: string): Value | undefined {
    const given = valueAt(this.input, ...path);
    const value = given == null ? undefined : convert(given);
    if (given != null && value === undefined) {
      this.problems.push({ path: path.join("."), message: `${JSON.stringify(given).slice(0, 80)} is not ${expected}` });
    }
    return value;
  }

  text(key: string, longest: number): string | undefined {
    return (
      this.read(
        [key],
        ofText((text) => toText(text, longest)),
        `text of at most ${longest} characters`,
      ) || undefined
    );
  }

  colors(key: string, backdrop?: string): PartialBrand["colors"] {
    const read = (role: string, behind?: string) =>
      this.read(
        [key, role],
        ofText((css) => parseColor(css, behind)),
        "a visible CSS colour, such as #4e6ef2",
      );
    const background = read("background", backdrop);
    const [primary, secondary, text] = ["primary", "secondary", "text"].map((role) =>
      read(role, background ?? backdrop),
    );
    return compact({ primary, secondary, background, text });
  }

  font(role: string): string | undefined {
    return this.read(["fonts", role], ofText(firstFamily), "a font family, such as Inter");
  }

  /** The steps of a scale, smallest first, under names that are safe in CSS. */
  steps<Step>(
    key: string,
    convert: (value: unknown) => Step | undefined,
    expected: string,
    size: (step: Step) => number,
  ) {
    const names =
      this.read([key], (value) => (value instanceof Object ? Object.keys(value) : undefined), "a scale") ?? [];
    if (names.length > MOST_STEPS)
      this.problems.push({ path: key, message: `a scale has at most ${MOST_STEPS} steps` });
    const entries = names.slice(0, MOST_STEPS).flatMap((given): [string, Step][] => {
      const name = wordsOf(given).join("-");
      if (!name) this.problems.push({ path: `${key}.${given}`, message: "a step's name needs a letter or a digit" });
      const step = this.read([key, given], convert, expected);
      return name && step !== undefined ? [[name, step]] : [];
    });
    return Object.fromEntries(entries.sort((a, b) => size(a[1]) - size(b[1]) || (a[0] < b[0] ? -1 : 1)));
  }
}

/** Puts loosely written brand values in the one form that is stored, and lists those that cannot be used. */
export function cleanBrand(input: unknown): { brand: PartialBrand; problems: BrandProblem[] } {
  const cleaner = new Cleaner(input);
  const lengths = (key: string) => cleaner.steps(key, toLength, "a length in pixels", Number);
  const brand = compact({
    name: cleaner.text("name", 200),
    description: cleaner.text("description", 1000),
    colors: cleaner.colors("colors"),
    darkColors: cleaner.colors("darkColors", "#111111"),
    fonts: compact({ heading: cleaner.font("heading"), body: cleaner.font("body") }),
    logoUrl:
      cleaner.read(
        ["logoUrl"],
        ofText((url) => url.trim()),
        "a URL",
      ) || undefined,
    typeScale: cleaner.steps("typeScale", toTextStyle, "a text size in pixels", (style) => style.fontSize),
    radii: lengths("radii"),
    spacing: [...new Set(Object.values(lengths("spacing")))].sort((a, b) => a - b),
    shadows: cleaner.steps("shadows", ofText(toShadow), "a CSS box shadow", heightOf),
  });
  return { brand, problems: cleaner.problems };
}
