import type { Bidi } from "bidi-js";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { brandFamily, fallbackFamilies, type Family } from "./families";
import type { Glyph, OpenFont } from "./font-file";

export interface Line {
  text: string;
  glyphs: Glyph[];
  advance: number;
  ink: Glyph["ink"];
}

/** Text with a font chosen for each character, ready to be shaped in lines. */
export interface Paragraph {
  text: string;
  rightToLeft: boolean;
  families: string[];
  warnings: string[];
  /** Shapes the text between two offsets as one line. */
  line(start: number, end: number): Line;
}

export interface TextStyle {
  family: string;
  weight: number;
  files: BrandFontFile[];
  /** All the words of the ad, which tell Japanese from Chinese. */
  context: string;
}

interface Run {
  text: string;
  start: number;
  font: OpenFont;
  script: number;
  level: number;
}

// Each of these has shaping rules of its own, so a run never mixes them.
const SCRIPTS = ["Latn", "Cyrl", "Grek", "Arab", "Hebr", "Deva", "Beng", "Taml", "Telu", "Thai", "Hang"].map(
  (script) => new RegExp(`\\p{sc=${script}}`, "u"),
);
const GENERIC_FAMILY = /^(?:ui-.*|serif|sans-serif|monospace|system-ui|-apple-system|BlinkMacSystemFont)$/i;
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
let bidi: Bidi | undefined;

export const charactersOf = (text: string) => Array.from(graphemes.segment(text), ({ segment }) => segment);

async function findFont(character: string, families: Family[]) {
  const isEmoji = /\p{Emoji_Presentation}|\ufe0f/u.test(character);
  for (const family of isEmoji ? families.toReversed() : families) {
    const font = await family.fontFor(character);
    if (font) return { font, family: family.name };
  }
  return undefined;
}

/** Reverses each stretch of runs at or above each level, from the deepest up (rule L2 of Unicode's bidi algorithm). */
function inVisualOrder(runs: Run[]): Run[] {
  const ordered = [...runs];
  for (let level = Math.max(...runs.map((run) => run.level)); level > 0; level--) {
    for (let start = 0; start < ordered.length; start++) {
      let end = start;
      while ((ordered[end]?.level ?? 0) >= level) end++;
      ordered.splice(start, end - start, ...ordered.slice(start, end).reverse());
      start = end;
    }
  }
  return ordered;
}

function shapeLine(characters: Run[]): Line {
  const runs: Run[] = [];
  for (const character of characters) {
    const last = runs.at(-1);
    const joins = last?.font === character.font && last.level === character.level && last.script === character.script;
    if (joins) last.text += character.text;
    else runs.push({ ...character });
  }
  const glyphs: Glyph[] = [];
  let pen = 0;
  for (const { font, text, level } of inVisualOrder(runs)) {
    const shaped = font.shape(text, level % 2 === 1);
    for (const { path, x, y, ink } of shaped.glyphs) {
      glyphs.push({ path, x: x + pen, y, ink: { ...ink, left: ink.left + pen, right: ink.right + pen } });
    }
    pen += shaped.advance;
  }
  const sides = (side: keyof Glyph["ink"]) => (glyphs.length > 0 ? glyphs.map(({ ink }) => ink[side]) : [0]);
  const ink = {
    left: Math.min(...sides("left")),
    right: Math.max(...sides("right")),
    top: Math.max(...sides("top")),
    bottom: Math.min(...sides("bottom")),
  };
  return { text: runs.map((run) => run.text).join(""), glyphs, advance: pen, ink };
}

function describe(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `${character} (U+${code})`;
}

function fontWarnings(wanted: string, hasFiles: boolean, used: string[], missing: Set<string>): string[] {
  const warnings: string[] = [];
  const standIns = used.filter((name) => name.toLowerCase() !== wanted.toLowerCase()).join(" and ");
  if (standIns && hasFiles) warnings.push(`${wanted} lacks some of these characters, so they are set in ${standIns}.`);
  else if (standIns && !GENERIC_FAMILY.test(wanted) && !/^(?:Inter|Source Serif 4)$/i.test(wanted)) {
    warnings.push(
      `The brand has no font file for ${wanted}, so the words are set in ${standIns}. Add the file to the brand.`,
    );
  }
  if (missing.size > 0) {
    const list = [...missing].slice(0, 5).map(describe).join(", ") + (missing.size > 5 ? " and others" : "");
    warnings.push(`No font has ${list}, so the picture leaves it out. Change the text, or add a font that has it.`);
  }
  return warnings;
}

/** Chooses fonts for `source`: the brand's files first, then the fallbacks. A character in none is left out. */
export async function setParagraph(source: string, { family, weight, files, context }: TextStyle): Promise<Paragraph> {
  const fileWarnings = new Set<string>();
  const own = brandFamily(family, weight, files, fileWarnings);
  const families = [...(own ? [own] : []), ...fallbackFamilies(family, weight, context)];
  const [used, missing] = [new Set<string>(), new Set<string>()];
  const characters: Run[] = [];
  let text = "";
  const plain = source.toWellFormed().normalize("NFC");
  for (const character of charactersOf(plain.replace(/[\p{Cc}\p{Zl}\p{Zp} ]+/gu, " ").trim())) {
    const last = characters.at(-1);
    if (character === " " && (!last || last.text === " ")) continue;
    const isBlank = /^[\s\p{Default_Ignorable_Code_Point}]+$/u.test(character);
    // An invisible mark stays in its run, where it steers the shaping.
    const found =
      last && /^\p{Default_Ignorable_Code_Point}+$/u.test(character) ? undefined : await findFont(character, families);
    const font = found?.font ?? (isBlank && last?.font.covers(character) ? last.font : undefined);
    if (found && !isBlank) used.add(found.family);
    if (!font) {
      if (!isBlank) missing.add(character);
      continue;
    }
    const script = /\p{L}/u.test(character) ? SCRIPTS.findIndex((test) => test.test(character)) : (last?.script ?? 0);
    characters.push({ text: character, start: text.length, font, script, level: 0 });
    text += character;
  }
  bidi ??= (await import("bidi-js")).default();
  const { levels, paragraphs } = bidi.getEmbeddingLevels(text);
  for (const character of characters) character.level = levels[character.start] ?? 0;
  return {
    text,
    rightToLeft: paragraphs[0]?.level === 1,
    families: [...used],
    warnings: [...fileWarnings, ...fontWarnings(family, own !== undefined, [...used], missing)],
    line(start, end) {
      const last = start + text.slice(start, end).trimEnd().length;
      return shapeLine(characters.filter((character) => character.start >= start && character.start < last));
    },
  };
}
