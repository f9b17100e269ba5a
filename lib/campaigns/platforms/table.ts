import type { PlatformId } from "../schemas";
import { BUTTONS } from "./buttons";
import { PLACEMENTS } from "./placements";
import { SOURCES as S, type Source } from "./sources";
import type { Benchmark, Platform, TextRules } from "./types";

const range = (low: number, high: number, source: Source): Benchmark => ({ low, high, source });
const about = (value: number, source: Source): Benchmark => range(value, value, source);

const AGE_BANDS = [
  [18, 29],
  [30, 49],
  [50, 64],
  [65, 120],
] as const;
/** Percentages for the four age bands; null where no source gives one. */
function usage(source: Source, ...percents: (number | null)[]): Platform["usage"] {
  return AGE_BANDS.flatMap(([from, to], band) => {
    const percent = percents[band];
    return percent == null ? [] : [{ from, to, percent, source }];
  });
}

const IMAGE_HEADLINE = { label: "Headline", max: 100, source: S.launchloom };
const META_FULL_RATE = "USD AUD CAD SGD JPY NZD TWD EUR CHF SEK HKD GBP ILS NOK KRW DKK".split(" ");

const META = {
  formats: ["image", "carousel", "story", "video"],
  mixedMedia: true,
  carousel: { min: 2, max: 10, required: false },
  text: {
    counting: "characters",
    headline: { ...IMAGE_HEADLINE, recommended: 40 },
    body: { label: "Primary text", max: 2200, recommended: 125, source: S.metaText },
  },
  callsToAction: BUTTONS.meta,
  minimums: [
    { daily: 40, kpis: ["installs", "cpi"] },
    { daily: 5, kpis: ["clicks", "cpc", "engagement", "video_views", "followers"] },
    { daily: 1 },
  ].map((tier) => ({ ...tier, fullRateCurrencies: META_FULL_RATE, source: S.metaBudget })),
  minimumAge: { age: 13, source: S.metaAge },
  teenRule: { text: "can be targeted by age and location only", source: S.metaTeens },
  unavailable: [
    { countries: ["CN", "IR", "KP", "RU"], source: S.bans },
    { countries: ["TM", "MM"], source: S.censorship },
  ],
} satisfies Partial<Platform>;

const META_COSTS = {
  cpm: range(6, 15, S.cpm),
  cpc: range(0.7, 1.92, S.agencyNotes),
  cpl: about(27.66, S.agencyNotes),
  roas: about(2.19, S.agencyNotes),
};

function googleText(source: Source): TextRules {
  return {
    counting: "width",
    headline: { label: "Headline", max: 30, source: S.googleText },
    body: { label: "Description", max: 90, source },
    maxEmoji: 0,
    forbids: ["gimmicks"],
    editorialSource: S.googleEditorial,
  };
}

const GOOGLE_EMBARGO = { countries: ["CU", "IR", "KP", "SY"], source: S.googleCountries };

/** Every rule that Launchloom knows about each platform. A rule that no source confirms is left out. */
export const PLATFORMS: Record<PlatformId, Platform> = {
  tiktok: {
    id: "tiktok",
    name: "TikTok",
    formats: ["carousel", "image", "video"],
    placements: PLACEMENTS.tiktok,
    mixedMedia: true,
    carousel: { min: 2, max: 35, required: true },
    text: {
      counting: "width",
      headline: { ...IMAGE_HEADLINE, recommended: 40 },
      body: { label: "Ad text", min: 12, max: 100, source: S.tiktokText },
      maxEmoji: 0,
      forbids: ["hashtags", "mentions", "links", "braces"],
      editorialSource: S.tiktokText,
    },
    callsToAction: BUTTONS.tiktok,
    minimums: [{ daily: 20, campaign: 50, source: S.tiktokBudget }],
    minimumAge: { age: 13, source: S.tiktokMinors },
    teenRule: {
      text: "cannot be targeted by gender, interest or postcode in the US and Latin America, nor with lead or shop ads",
      source: S.tiktokMinors,
    },
    unavailable: [
      { countries: ["IN"], source: S.bans },
      { countries: ["CN"], source: S.blocks },
    ],
    usage: usage(S.pew, 62, null, null, 10),
    costs: { cpm: range(3.21, 10, S.agencyNotes), cpc: range(0.2, 2, S.agencyNotes), ctr: range(0.5, 1.5, S.ctr) },
  },
  facebook: {
    ...META,
    id: "facebook",
    name: "Facebook",
    placements: PLACEMENTS.facebook,
    usage: usage(S.usage, 68, 78, 70, 59),
    costs: { ...META_COSTS, ctr: range(0.8, 1.5, S.ctr), cpi: about(1.8, S.metaInstalls) },
  },
  instagram: {
    ...META,
    id: "instagram",
    name: "Instagram",
    placements: PLACEMENTS.instagram,
    usage: usage(S.usage, 76, 66, 36, 19),
    costs: { ...META_COSTS, ctr: range(0.3, 1, S.ctr), cpi: about(2.23, S.metaInstalls) },
  },
  google: {
    id: "google",
    name: "Google",
    formats: ["search", "display"],
    placements: PLACEMENTS.googleSearch,
    mixedMedia: false,
    costs: { cpc: about(5.26, S.searchCosts), ctr: range(3, 8, S.ctr), cpl: about(70.11, S.searchCosts) },
    byFormat: {
      display: {
        placements: PLACEMENTS.googleDisplay,
        mixedMedia: true,
        costs: { cpm: range(0.5, 2, S.cpm), ctr: range(0.2, 0.5, S.ctr) },
      },
    },
    text: googleText(S.googleText),
    callsToAction: BUTTONS.google,
    minimums: [],
    minimumAge: { age: 18, source: S.googleAge },
    unavailable: [GOOGLE_EMBARGO, { countries: ["CN"], source: S.blocks }],
    usage: [],
  },
  youtube: {
    id: "youtube",
    name: "YouTube",
    formats: ["image", "story", "video"],
    placements: PLACEMENTS.youtube,
    mixedMedia: true,
    text: googleText(S.youtubeText),
    callsToAction: BUTTONS.google,
    minimums: [{ daily: 5, source: S.youtubeBudget }],
    minimumAge: { age: 18, source: S.googleAge },
    unavailable: [GOOGLE_EMBARGO, { countries: ["CN"], source: S.bans }],
    usage: usage(S.usage, 93, 94, 86, 65),
    costs: { cpm: range(5, 15, S.cpm), ctr: range(0.3, 0.6, S.ctr) },
  },
  linkedin: {
    id: "linkedin",
    name: "LinkedIn",
    formats: ["image", "carousel", "video"],
    placements: PLACEMENTS.linkedin,
    mixedMedia: true,
    text: {
      counting: "characters",
      headline: { label: "Headline", max: 200, recommended: 70, source: S.agencyNotes },
      body: { label: "Introductory text", max: 3000, recommended: 150, source: S.linkedinText },
      maxEmoji: 10,
      editorialSource: S.linkedinText,
    },
    callsToAction: BUTTONS.linkedin,
    minimums: [{ daily: 10, source: S.linkedinBudget }],
    minimumAge: { age: 18, source: S.linkedinAge },
    unavailable: [],
    usage: usage(S.usage, null, null, 30, null),
    costs: {
      cpm: range(30, 60, S.cpm),
      cpc: range(5, 7, S.agencyNotes),
      ctr: range(0.4, 0.8, S.ctr),
      cpl: range(60, 150, S.agencyNotes),
    },
  },
  x: {
    id: "x",
    name: "X",
    formats: ["image", "carousel", "video"],
    placements: PLACEMENTS.x,
    mixedMedia: true,
    text: {
      counting: "x",
      headline: { label: "Card title", max: 70, source: S.xTitle },
      body: { label: "Post", max: 280, source: S.xText },
      maxEmoji: 1,
      forbids: ["hashtags", "links"],
      editorialSource: S.xEditorial,
    },
    callsToAction: BUTTONS.x,
    minimums: [],
    unavailable: [{ countries: ["CN", "KP", "RU", "IR", "MM", "TM", "PK"], source: S.censorship }],
    usage: [],
    costs: { cpc: range(0.26, 0.5, S.xCosts) },
  },
  snapchat: {
    id: "snapchat",
    name: "Snapchat",
    formats: ["image", "story", "video"],
    placements: PLACEMENTS.snapchat,
    mixedMedia: true,
    text: {
      counting: "characters",
      headline: { label: "Headline", max: 34, source: S.snapchatText },
      // A Snap ad has no body field, so the text is only for reuse elsewhere.
      body: { label: "Body text", max: 2200, source: S.launchloom },
    },
    callsToAction: BUTTONS.snapchat,
    minimums: [{ daily: 5, source: S.snapchatBudget }],
    minimumAge: { age: 13, source: S.snapchatAge },
    unavailable: [],
    usage: usage(S.pew, 65, null, null, 4),
    costs: { cpm: range(2, 5, S.agencyNotes), cpi: range(1, 3, S.agencyNotes) },
  },
  pinterest: {
    id: "pinterest",
    name: "Pinterest",
    formats: ["image", "carousel", "video"],
    placements: PLACEMENTS.pinterest,
    mixedMedia: true,
    carousel: { min: 2, max: 5, required: false },
    text: {
      counting: "characters",
      headline: { label: "Title", max: 100, recommended: 40, source: S.pinterestText },
      body: { label: "Description", max: 500, source: S.pinterestText },
    },
    callsToAction: BUTTONS.pinterest,
    minimums: [],
    minimumAge: { age: 18, source: S.pinterestApi },
    unavailable: [],
    usage: usage(S.usage, null, 43, null, 22),
    costs: { cpm: range(2, 5, S.agencyNotes), cpc: range(0.1, 1.5, S.agencyNotes) },
  },
  reddit: {
    id: "reddit",
    name: "Reddit",
    formats: ["image", "carousel", "video"],
    placements: PLACEMENTS.reddit,
    mixedMedia: true,
    carousel: { min: 2, max: 6, required: false },
    text: {
      counting: "characters",
      headline: { label: "Headline", max: 300, recommended: 80, source: S.redditText },
      body: { label: "Body text", max: 2200, source: S.launchloom },
    },
    callsToAction: BUTTONS.reddit,
    minimums: [],
    unavailable: [{ countries: ["CN", "IR"], source: S.censorship }],
    usage: [],
    costs: { cpm: range(2, 5, S.agencyNotes), cpc: range(0.5, 2, S.agencyNotes), ctr: range(0.5, 1.5, S.ctr) },
  },
};
