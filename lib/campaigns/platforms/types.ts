import type { AdFormat, PlatformId } from "../schemas";
import type { Source } from "./sources";

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface Placement {
  /** Unique across platforms, and fit for a file name: "instagram-story". */
  id: string;
  platform: PlatformId;
  label: string;
  /** The kind of frame that the ad appears in. */
  frame: "feed" | "story" | "banner" | "search";
  width: number;
  height: number;
  maxBytes: number;
  /** The margins that the platform's own interface covers, in pixels. */
  safeZone: Insets;
}

export interface TextLimit {
  /** The platform's own name for the field. */
  label: string;
  max: number;
  min?: number;
  /** Longer text is accepted, but cut off on screen. */
  recommended?: number;
  source: Source;
}

/** `width` counts CJK as two; `x` is X's weighting; `characters` counts code points. */
export type Counting = "characters" | "width" | "x";

export type EditorialRule = "hashtags" | "mentions" | "links" | "braces" | "gimmicks";

export interface TextRules {
  counting: Counting;
  headline: TextLimit;
  body: TextLimit;
  maxEmoji?: number;
  forbids?: EditorialRule[];
  editorialSource?: Source;
}

export interface BudgetMinimum {
  /** US dollars a day for one ad set. */
  daily: number;
  /** US dollars that the campaign's own budget must exceed, whether daily or lifetime. */
  campaign?: number;
  /** The minimum holds only when the campaign aims for one of these. */
  kpis?: string[];
  /** The minimum is halved for accounts in any other currency. */
  fullRateCurrencies?: string[];
  source: Source;
}

export interface Benchmark {
  low: number;
  high: number;
  source: Source;
}

/** Costs in US dollars; `ctr` in percent; `roas` as a multiple. */
export type Costs = Partial<Record<"cpm" | "cpc" | "ctr" | "cpi" | "cpl" | "roas", Benchmark>>;

/** What differs between the formats of one platform. */
export interface FormatRules {
  placements: Placement[];
  /** Whether an ad is an image with text on it. */
  mixedMedia: boolean;
  costs: Costs;
}

export interface Platform extends FormatRules {
  id: PlatformId;
  name: string;
  /** The first is the default. */
  formats: [AdFormat, ...AdFormat[]];
  byFormat?: Partial<Record<AdFormat, FormatRules>>;
  /** `required` where stills run only as a carousel. */
  carousel?: { min: number; max: number; required: boolean };
  text: TextRules;
  /** Each button's label, and the value that the platform's API and import files use for it. */
  callsToAction: Record<string, string>;
  minimums: BudgetMinimum[];
  minimumAge?: { age: number; source: Source };
  teenRule?: { text: string; source: Source };
  unavailable: { countries: string[]; source: Source }[];
  /** The percentage of US adults in each age band who use the platform. */
  usage: { from: number; to: number; percent: number; source: Source }[];
}
