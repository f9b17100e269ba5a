import {
  AA_GRAPHIC,
  AA_TEXT,
  BLACK,
  WHITE,
  contrastRatio,
  ensureContrast,
  hexOf,
  isDark,
  mixColors,
  readableOn,
  toneOf,
} from "./color";
import type { Brand } from "./schemas";

const SHADE_STEPS = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950] as const;
export type Shades = Record<(typeof SHADE_STEPS)[number], string>;

// For each step: its OKLCH lightness, and its chroma as a share of the scale's most vivid step.
const LIGHTNESS = [0.975, 0.94, 0.885, 0.81, 0.715, 0.63, 0.55, 0.485, 0.42, 0.365, 0.275];
const VIVIDNESS = [0.08, 0.17, 0.32, 0.55, 0.8, 0.96, 1, 0.93, 0.78, 0.62, 0.42];

type Accent = "primary" | "secondary" | "danger" | "success" | "warning";

/**
 * For each accent: the fill itself, `onX` for text on that fill, `xHover` for the fill under the pointer,
 * `xSoft` for a tinted background, and `xText` for the accent as text on background, surface, muted or `xSoft`.
 */
type AccentColors<Name extends Accent> = Record<
  Name | `on${Capitalize<Name>}` | `${Name}Hover` | `${Name}Soft` | `${Name}Text`,
  string
>;

export interface ThemeColors extends AccentColors<Accent> {
  background: string;
  /** Cards, menus and dialogs. */
  surface: string;
  /** Table heads, skeletons and hovered rows. */
  muted: string;
  /** Dividers. */
  border: string;
  /** The outline of a control: 3:1 on the three backgrounds. */
  inputBorder: string;
  /** The focus ring: 3:1 on the three backgrounds. */
  ring: string;
  text: string;
  mutedText: string;
}

export interface Palette {
  shades: { primary: Shades; secondary?: Shades; neutral: Shades };
  light: ThemeColors;
  dark: ThemeColors;
  /** The theme that holds the brand's own `colors`: dark for a brand whose background is dark. */
  scheme: "light" | "dark";
}

const STATUS = { danger: "#dc2626", success: "#15803d", warning: "#f59e0b" };

function shadesFrom(colorAt: (index: number) => string): Shades {
  return Object.fromEntries(SHADE_STEPS.map((step, index) => [step, colorAt(index)])) as Shades;
}

/** Eleven steps from light to dark. The step nearest in lightness is the colour itself. */
function deriveShades(hex: string): Shades {
  const { lightness, chroma, hue } = toneOf(hex);
  const distances = LIGHTNESS.map((value) => Math.abs(value - lightness));
  const own = distances.indexOf(Math.min(...distances));
  const peak = Math.min(chroma / (VIVIDNESS[own] ?? 1), Math.max(chroma, 0.2));
  return shadesFrom((index) =>
    index === own ? hex : hexOf({ lightness: LIGHTNESS[index] ?? 0, chroma: peak * (VIVIDNESS[index] ?? 1), hue }),
  );
}

function neutralOf(primary: string, lightness: number): string {
  const { chroma, hue } = toneOf(primary);
  return hexOf({ lightness, chroma: Math.min(chroma / 10, lightness > 0.9 ? 0.004 : 0.012), hue });
}

/** `base` moved towards `target`, but no further than `text` can still be read on it. */
function tint(base: string, target: string, amount: number, text: string): string {
  const tints = [amount, amount / 2].map((share) => mixColors(base, target, share));
  return tints.find((color) => contrastRatio(color, text) >= AA_TEXT && isDark(color) === isDark(base)) ?? base;
}

function deriveAccent<Name extends Accent>(name: Name, fill: string, grounds: [string, ...string[]], text: string) {
  const onFill = readableOn(fill);
  const { lightness } = toneOf(fill);
  // Moving away from the label keeps it readable; a fill that is nearly black or white has to move the other way.
  const darken = lightness > 0.93 || (onFill === WHITE && lightness > 0.35);
  const soft = tint(grounds[0], fill, isDark(grounds[0]) ? 0.18 : 0.1, text);
  return {
    [name]: fill,
    [`on${name.charAt(0).toUpperCase()}${name.slice(1)}`]: onFill,
    [`${name}Hover`]: mixColors(fill, darken ? BLACK : WHITE, darken ? 0.08 : 0.14),
    [`${name}Soft`]: soft,
    [`${name}Text`]: ensureContrast(fill, [...grounds, soft]),
  } as AccentColors<Name>;
}

function deriveTheme(colors: Brand["colors"]): ThemeColors {
  const { background, primary } = colors;
  const dark = isDark(background);
  const text = ensureContrast(colors.text, [background]);
  const surface = tint(background, WHITE, dark ? 0.05 : 0.7, text);
  const muted = tint(background, dark ? WHITE : BLACK, dark ? 0.11 : 0.035, text);
  const grounds: [string, ...string[]] = [background, surface, muted];
  return {
    background,
    surface,
    muted,
    border: mixColors(background, dark ? WHITE : BLACK, dark ? 0.2 : 0.09),
    inputBorder: ensureContrast(mixColors(background, text, 0.25), grounds, AA_GRAPHIC),
    ring: ensureContrast(primary, grounds, AA_GRAPHIC),
    text,
    mutedText: ensureContrast(mixColors(text, background, 0.36), grounds),
    ...deriveAccent("primary", primary, grounds, text),
    ...deriveAccent("secondary", colors.secondary ?? primary, grounds, text),
    ...deriveAccent("danger", STATUS.danger, grounds, text),
    ...deriveAccent("success", STATUS.success, grounds, text),
    ...deriveAccent("warning", STATUS.warning, grounds, text),
  };
}

/** An accent carried over to the opposite theme, where it must still stand out from the page. */
function carryAccent(hex: string, background: string): string {
  if (contrastRatio(hex, background) >= AA_GRAPHIC) return hex;
  const tone = toneOf(hex);
  // A black button becomes a white one, not a grey one.
  if (tone.chroma < 0.04) return hexOf({ ...tone, lightness: isDark(background) ? 0.94 : 0.25 });
  return isDark(background) ? ensureContrast(hex, [background], 6) : ensureContrast(hex, [background], AA_GRAPHIC);
}

function oppositeColors({ primary, secondary }: Brand["colors"], toDark: boolean, given: Brand["darkColors"] = {}) {
  const background = given.background ?? (toDark ? neutralOf(primary, 0.17) : WHITE);
  return {
    background,
    text: given.text ?? neutralOf(primary, toDark ? 0.96 : 0.22),
    primary: given.primary ?? carryAccent(primary, background),
    secondary: given.secondary ?? (secondary && carryAccent(secondary, background)),
  };
}

/**
 * Shades and complete light and dark themes. The brand's own values are kept exactly, except a text colour
 * that fails WCAG AA on its background, which is moved just far enough to pass.
 */
export function derivePalette({ colors, darkColors }: Pick<Brand, "colors" | "darkColors">): Palette {
  const scheme = isDark(colors.background) ? "dark" : "light";
  return {
    scheme,
    shades: {
      primary: deriveShades(colors.primary),
      ...(colors.secondary && { secondary: deriveShades(colors.secondary) }),
      neutral: shadesFrom((index) => neutralOf(colors.primary, LIGHTNESS[index] ?? 0)),
    },
    light: deriveTheme(scheme === "light" ? colors : oppositeColors(colors, false)),
    dark: deriveTheme(scheme === "dark" ? { ...colors, ...darkColors } : oppositeColors(colors, true, darkColors)),
  };
}
