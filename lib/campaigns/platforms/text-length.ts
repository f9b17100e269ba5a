import { eastAsianWidth } from "get-east-asian-width";
import type { PlatformId } from "../schemas";
import { PLATFORMS } from "./table";

const EMOJI = new RegExp("\\p{RGI_Emoji}|[\\p{Extended_Pictographic}--[©®™]]", "gv");
const LINK = /\bhttps?:\/\/\S+|\bwww\.\S+|\b[a-z\d-]{1,63}\.(?:com|org|net|io|app|co|shop|dev|ai)\b\S*/gi;
const X_LINK_LENGTH = 23;
const X_SINGLE_WEIGHT = /[^\u{1100}-\u{10ffff}]|[\u2000-\u200d\u2010-\u201f\u2032-\u2037]/u;

export const countEmoji = (text: string): number => text.match(EMOJI)?.length ?? 0;
export const hasLink = (text: string): boolean => text.search(LINK) >= 0;

function weigh(text: string, weightOf: (character: string) => number): number {
  return [...text].reduce((sum, character) => sum + weightOf(character), 0);
}

/** The length of `text` as the platform counts it. */
export function textLength(platform: PlatformId, text: string): number {
  const composed = text.normalize("NFC");
  switch (PLATFORMS[platform].text.counting) {
    case "characters":
      return weigh(composed, () => 1);
    case "width":
      return weigh(composed, (character) => eastAsianWidth(character.codePointAt(0) ?? 0));
    case "x": {
      const plain = composed.replace(LINK, "-".repeat(X_LINK_LENGTH)).replace(EMOJI, "--");
      return weigh(plain, (character) => (X_SINGLE_WEIGHT.test(character) ? 1 : 2));
    }
  }
}

export interface TextCount {
  platform: PlatformId;
  label: string;
  length: number;
  max: number;
  recommended?: number;
}

/** How `text` measures up on each platform, with the one that leaves least room first. */
export function textCounts(platforms: PlatformId[], field: "headline" | "body", text: string): TextCount[] {
  return platforms
    .map((platform) => {
      const { label, max, recommended } = PLATFORMS[platform].text[field];
      return { platform, label, length: textLength(platform, text), max, recommended };
    })
    .toSorted((a, b) => a.max - a.length - (b.max - b.length));
}
