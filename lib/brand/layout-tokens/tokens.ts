export interface TextStyle {
  fontSize: number;
  lineHeight: number;
}

type Scale<Name extends string, Value> = Record<Name, Value> & Record<string, Value>;

/** `layout.tokens.json` once it is read: lengths in pixels, times in milliseconds, and no gaps. */
export interface LayoutTokens {
  /** The index is the Tailwind key. */
  spacing: { scale: number[] };
  breakpoints: Scale<"sm" | "md" | "lg" | "xl", number>;
  layout: {
    container: { maxWidth: number; paddingX: number; paddingY: number };
    grid: { minCardWidth: number; maxColumns: number; gutter: number };
  };
  /** The apps use the names that the types spell out; any others are there for their owners. */
  elevation: Scale<"card" | "overlay", { shadow: string }>;
  radius: Scale<"sm" | "md" | "lg", number>;
  typography: { scale: Scale<"caption" | "body" | "heading" | "title", TextStyle> };
  behaviour: { collapseThreshold: number; listFallbackWidth: number };
  motion: { fast: number; normal: number; slow: number; easing: string };
}

export const DEFAULT_LAYOUT_TOKENS: LayoutTokens = {
  spacing: { scale: [0, 4, 8, 12, 16, 20, 24, 28, 32] },
  breakpoints: { sm: 640, md: 768, lg: 1024, xl: 1280 },
  layout: {
    container: { maxWidth: 1280, paddingX: 32, paddingY: 32 },
    grid: { minCardWidth: 260, maxColumns: 4, gutter: 16 },
  },
  elevation: {
    card: { shadow: "0 1px 2px rgb(0 0 0 / 0.04)" },
    overlay: { shadow: "0 12px 32px -8px rgb(0 0 0 / 0.22), 0 2px 6px rgb(0 0 0 / 0.06)" },
  },
  radius: { sm: 4, md: 8, lg: 12 },
  typography: {
    scale: {
      caption: { fontSize: 12, lineHeight: 16 },
      body: { fontSize: 14, lineHeight: 20 },
      heading: { fontSize: 16, lineHeight: 24 },
      title: { fontSize: 24, lineHeight: 32 },
    },
  },
  behaviour: { collapseThreshold: 768, listFallbackWidth: 640 },
  motion: { fast: 120, normal: 200, slow: 320, easing: "cubic-bezier(0.2, 0, 0, 1)" },
};

/** The names that design systems commonly give to each of our four text styles, likeliest first. */
const TEXT_ROLES = {
  caption: ["caption", "xs", "small", "label"],
  body: ["body", "sm", "base", "md"],
  heading: ["heading", "subtitle", "h4", "h3", "lg"],
  title: ["title", "h2", "h1", "2xl", "xl"],
};

/** Sizes outside these would break an app's density: a site's 72 px hero is no page title. */
const TEXT_RANGES = { caption: [10, 14], body: [12, 18], heading: [15, 22], title: [20, 36] } as const;

/** Keeps every style of `scale`, and picks ours from among them. With `exact`, one that has our name is taken as it is. */
export function withTextRoles(
  scale: Record<string, TextStyle>,
  base: LayoutTokens,
  { exact = false } = {},
): LayoutTokens["typography"] {
  const pick = (role: keyof typeof TEXT_ROLES) => {
    const [least, most] = TEXT_RANGES[role];
    const fits = (style?: TextStyle) => style !== undefined && style.fontSize >= least && style.fontSize <= most;
    const style =
      (exact && scale[role]) || TEXT_ROLES[role].map((name) => scale[name]).find(fits) || base.typography.scale[role];
    return exact ? style : { ...style, lineHeight: Math.max(style.lineHeight, Math.round(style.fontSize * 1.25)) };
  };
  return {
    scale: { ...scale, caption: pick("caption"), body: pick("body"), heading: pick("heading"), title: pick("title") },
  };
}

/** Keeps every shadow, and gives cards the lowest and menus and dialogs the highest. */
export function withElevationRoles(
  levels: Record<string, { shadow: string }>,
  base: LayoutTokens,
): LayoutTokens["elevation"] {
  const raised = Object.values(levels).filter((level) => level.shadow !== "none");
  return {
    ...levels,
    card: levels.card ?? levels.sm ?? raised[0] ?? base.elevation.card,
    overlay: levels.overlay ?? levels.lg ?? raised.slice(1).at(-1) ?? base.elevation.overlay,
  };
}
