import { toneOf } from "@/lib/brand/core";
import { DEFAULT_LINK_COLORS, vividness } from "./design-values";
import type { ColorRole } from "./reading";

const STATE = /\b(?:hover|active|focus|disabled|pressed|muted|subtle|on|inverse|border|shadow|overlay|gradient)\b/;
const STATUS = /\b(?:error|danger|success|warning|info)\b/;
const PRIMARY = /\b(?:primary|brand)\b|主色|品牌色/;
const SECONDARY = /\b(?:secondary|tertiary)\b/;
const ACTION = /\b(?:button|btn|cta|link)s?\b/;
const TEXT = /\b(?:text|foreground|fg|ink)\b/;
const BACKGROUND = /\b(?:background|bg|canvas)\b/;
const PART = /\b(?:sidebar|header|footer|nav|navbar|card|tag|chip|badge|input|icon|hero|banner|modal|code|alt)\b/;
const SHADE = /\b(?:light|lighter|dark|darker|soft|50|[1-46-9]00|950)\b/;

/** The roles that a colour may have, each with a confidence, going by the words that describe it. */
export function rolesOf(hex: string, words: string): [ColorRole, number][] {
  const has = (pattern: RegExp) => pattern.test(words);
  const isVivid = vividness(hex) > 0.5 && !DEFAULT_LINK_COLORS.has(hex);
  // Among colours that no label tells apart, the strongest wins, in whatever order they are listed.
  const guess: [ColorRole, number][] = isVivid
    ? [["primary", (2500 + Math.round(toneOf(hex).chroma * 200)) / 10_000]]
    : [];
  if (has(STATE) || has(STATUS)) return [];
  if (has(ACTION) && isVivid) {
    return has(SECONDARY) ? [["secondary", 0.7]] : [["primary", has(PRIMARY) ? 0.85 : has(/link/) ? 0.45 : 0.6]];
  }
  if ((has(TEXT) || has(BACKGROUND)) && !(isVivid && has(PRIMARY))) {
    if (has(SECONDARY) || has(PART) || has(ACTION)) return guess;
    return [[has(BACKGROUND) ? "background" : "text", has(SHADE) || has(/heading|title/) ? 0.5 : 0.8]];
  }
  const stated = has(SHADE) || has(TEXT) || has(BACKGROUND) ? 0.7 : 0.9;
  if (has(SECONDARY)) return [["secondary", stated]];
  if (has(/\baccent\b/)) {
    return [
      ["secondary", 0.6],
      ["primary", isVivid ? 0.5 : 0],
    ];
  }
  if (has(PRIMARY)) return [["primary", isVivid ? stated : stated - 0.02]];
  return guess;
}
