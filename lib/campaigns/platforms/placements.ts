import type { PlatformId } from "../schemas";
import type { Insets, Placement } from "./types";

// Platforms do not say which kilobyte they mean, so the smaller one is safe.
const KB = 1000;
const MB = 1000 * KB;

const OPEN: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
const META_STORY: Insets = { top: 269, right: 65, bottom: 672, left: 65 };
// The working box for 1080×1920 (150, 140, 450, 40), scaled to 720×1280.
const TIKTOK_VERTICAL: Insets = { top: 100, right: 94, bottom: 300, left: 27 };

type Row = [name: string, label: string, frame: Placement["frame"], width: number, height: number, safeZone?: Insets];

function placements(platform: PlatformId, maxBytes: number, rows: Row[]): Placement[] {
  return rows.map(([name, label, frame, width, height, safeZone = OPEN]) => {
    return { id: `${platform}-${name}`, platform, label, frame, width, height, maxBytes, safeZone };
  });
}

export const PLACEMENTS = {
  tiktok: placements("tiktok", 100 * KB, [
    ["vertical", "Vertical carousel", "story", 720, 1280, TIKTOK_VERTICAL],
    ["square", "Square carousel", "feed", 640, 640],
    ["landscape", "Landscape carousel", "feed", 1200, 628],
  ]),
  facebook: placements("facebook", 30 * MB, [
    ["square", "Square feed", "feed", 1080, 1080],
    ["portrait", "Portrait feed", "feed", 1080, 1350],
    ["landscape", "Landscape feed", "feed", 1200, 628],
    ["story", "Stories and Reels", "story", 1080, 1920, META_STORY],
  ]),
  instagram: placements("instagram", 30 * MB, [
    ["square", "Square feed", "feed", 1080, 1080],
    ["portrait", "Portrait feed", "feed", 1080, 1350],
    ["landscape", "Landscape feed", "feed", 1080, 566],
    ["story", "Stories and Reels", "story", 1080, 1920, META_STORY],
  ]),
  googleSearch: placements("google", 5 * MB, [
    ["search-square", "Square image asset", "search", 1200, 1200],
    ["search-landscape", "Landscape image asset", "search", 1200, 628],
  ]),
  googleDisplay: [
    ...placements("google", 5 * MB, [
      ["landscape", "Responsive landscape", "feed", 1200, 628],
      ["square", "Responsive square", "feed", 1200, 1200],
    ]),
    ...placements("google", 150 * KB, [
      ["medium-rectangle", "Medium rectangle", "banner", 300, 250],
      ["large-rectangle", "Large rectangle", "banner", 336, 280],
      ["leaderboard", "Leaderboard", "banner", 728, 90],
      ["billboard", "Billboard", "banner", 970, 250],
      ["skyscraper", "Wide skyscraper", "banner", 160, 600],
      ["half-page", "Half page", "banner", 300, 600],
      ["large-mobile", "Large mobile banner", "banner", 320, 100],
      ["mobile", "Mobile banner", "banner", 320, 50],
    ]),
  ],
  youtube: placements("youtube", 5 * MB, [
    ["landscape", "Landscape feed", "feed", 1200, 628],
    ["square", "Square feed", "feed", 1200, 1200],
    ["portrait", "Portrait feed", "feed", 960, 1200],
    ["shorts", "Shorts", "story", 1080, 1920, { ...OPEN, top: 250, bottom: 250 }],
  ]),
  linkedin: placements("linkedin", 5 * MB, [
    ["landscape", "Landscape feed", "feed", 1200, 628],
    ["square", "Square feed", "feed", 1200, 1200],
    ["portrait", "Portrait feed (mobile)", "feed", 720, 900],
  ]),
  x: placements("x", 5 * MB, [
    ["card-landscape", "Landscape card", "feed", 800, 418],
    ["card-square", "Square card", "feed", 800, 800],
    ["landscape", "Landscape post", "feed", 1200, 628],
    ["square", "Square post", "feed", 1200, 1200],
  ]),
  snapchat: placements("snapchat", 5 * MB, [
    ["story", "Single image", "story", 1080, 1920, { ...OPEN, top: 150, bottom: 150 }],
  ]),
  pinterest: placements("pinterest", 20 * MB, [["pin", "Standard pin", "feed", 1000, 1500]]),
  reddit: placements("reddit", 3 * MB, [
    ["standard", "Standard feed", "feed", 1440, 1080],
    ["square", "Square feed", "feed", 1080, 1080],
    ["portrait", "Portrait feed", "feed", 1080, 1350],
    ["landscape", "Landscape feed", "feed", 1920, 1080],
  ]),
} satisfies Record<string, Placement[]>;
