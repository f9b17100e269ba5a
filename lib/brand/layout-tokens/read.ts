import { isTokenName, toCssValue, toLineHeight, toMilliseconds, toPixels } from "./css-values";
import { DEFAULT_LAYOUT_TOKENS, type LayoutTokens, type TextStyle, withElevationRoles, withTextRoles } from "./tokens";

const REQUIRED_KEYS = ["spacing", "breakpoints", "layout", "elevation", "radius", "typography", "motion"];

type Group = Record<string, unknown>;

function isGroup(value: unknown): value is Group {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

interface TokenProblem {
  pointer: string;
  expected: string;
}

/** Reads values by path, and collects those that are there but cannot be used. */
class Reader {
  readonly problems: TokenProblem[] = [];

  constructor(private readonly root: unknown) {}

  at(path: string[]): unknown {
    return path.reduce<unknown>((at, key) => (at instanceof Object ? (at as Group)[key] : undefined), this.root);
  }

  read<T>(path: string[], convert: (value: unknown) => T | undefined, expected: string): T | undefined {
    const given = this.at(path);
    const value = given == null ? undefined : convert(given);
    if (given != null && value === undefined) this.problems.push({ pointer: `/${path.join("/")}`, expected });
    return value;
  }

  length(...path: string[]): number | undefined {
    return this.read(path, toPixels, 'a length, such as 16 or "1rem"');
  }

  /** The lengths that `defaults` names, each falling back to its default. */
  lengths<T extends Record<string, number>>(path: string[], defaults: T): T {
    const entries = Object.entries(defaults).map(([key, value]) => [key, this.length(...path, key) ?? value]);
    return Object.fromEntries(entries);
  }

  named<T>(path: string[], readOne: (path: string[]) => T | undefined): Record<string, T> {
    const group = this.read(path, (value) => (isGroup(value) ? value : undefined), "an object of named values");
    const entries = Object.keys(group ?? {})
      .filter(isTokenName)
      .map((name) => [name, readOne([...path, name])]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
}

function readSpacing(reader: Reader): number[] | undefined {
  const path = ["spacing", "scale"];
  const steps = reader.read(path, (value) => (Array.isArray(value) ? value : undefined), "an array of lengths");
  return steps?.map((_, index) => reader.length(...path, String(index)) ?? 0);
}

function readTextStyle(reader: Reader, path: string[]): TextStyle | undefined {
  const fontSize = isGroup(reader.at(path)) ? reader.length(...path, "fontSize") : reader.length(...path);
  if (fontSize === undefined) return undefined;
  const lineHeight = reader.read([...path, "lineHeight"], (value) => toLineHeight(value, fontSize), "a line height");
  return { fontSize, lineHeight: lineHeight ?? Math.round(fontSize * 1.45) };
}

function readShadow(reader: Reader, path: string[]): { shadow: string } | undefined {
  const shadow = reader.read(isGroup(reader.at(path)) ? [...path, "shadow"] : path, toCssValue, "a CSS box shadow");
  return shadow === undefined ? undefined : { shadow };
}

/** One curve, as CSS or as its four numbers; of several named ones, the standard or else the first. */
function toEasing(value: unknown): string | undefined {
  if (isGroup(value)) return toEasing(value.standard ?? value.default ?? Object.values(value)[0]);
  return toCssValue(Array.isArray(value) && value.length === 4 ? `cubic-bezier(${value.join(", ")})` : value);
}

function readMotion(reader: Reader, base: LayoutTokens["motion"]): LayoutTokens["motion"] {
  const group = reader.at(["motion", "durations"]) ? ["motion", "durations"] : ["motion"];
  const time = (name: "fast" | "normal" | "slow") =>
    reader.read([...group, name], toMilliseconds, 'a time, such as 200 or "0.2s"') ?? base[name];
  const easing = reader.read(["motion", "easing"], toEasing, "a CSS easing function") ?? base.easing;
  return { fast: time("fast"), normal: time("normal"), slow: time("slow"), easing };
}

/** Reads a `layout.tokens.json`. What it leaves out, or gives in a form that cannot be used, comes from `base`. */
export function readLayoutTokens(json: unknown, base = DEFAULT_LAYOUT_TOKENS) {
  const reader = new Reader(json);
  const lengths = (key: string) => reader.named([key], (path) => reader.length(...path));
  const breakpoints = { ...base.breakpoints, ...lengths("breakpoints") };
  const shadows = reader.named(["elevation"], (path) => readShadow(reader, path));
  const textStyles = reader.named(["typography", "scale"], (path) => readTextStyle(reader, path));
  const tokens: LayoutTokens = {
    spacing: { scale: readSpacing(reader) ?? base.spacing.scale },
    breakpoints,
    layout: {
      container: reader.lengths(["layout", "container"], base.layout.container),
      grid: reader.lengths(["layout", "grid"], base.layout.grid),
    },
    elevation: withElevationRoles(shadows, base),
    radius: { ...base.radius, ...lengths("radius") },
    typography: withTextRoles(textStyles, base, { exact: true }),
    behaviour: reader.lengths([reader.at(["behaviour"]) ? "behaviour" : "behavior"], {
      collapseThreshold: breakpoints.md,
      listFallbackWidth: breakpoints.sm,
    }),
    motion: readMotion(reader, base.motion),
  };
  const missing = REQUIRED_KEYS.filter((key) => !isGroup(reader.at([key])));
  return { tokens, missing, problems: reader.problems };
}
