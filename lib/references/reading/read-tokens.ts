import { parseColor } from "@/lib/brand/core";
import { isObject, type JsonObject } from "../session/session";
import { rolesOf } from "./color-labels";
import { familyName, firstFamily, pixelsOf, wordsOf } from "./design-values";
import { consider, type Reading } from "./reading";

interface Leaf {
  path: string[];
  /** The path as lowercase words. */
  words: string;
  value: string | number;
}

const STATED = 0.9;
const MAX_STEPS = 24;

function leavesOf(value: unknown, path: string[]): Leaf[] {
  if (typeof value === "string" || typeof value === "number") return [{ path, words: wordsOf(path.join(" ")), value }];
  if (!isObject(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    leavesOf(child, /^\$?value$/.test(key) ? path : [...path, key]),
  );
}

const noteOf = (leaf: Leaf) => `Stated in design_tokens.${leaf.path.join(".")}`;

function readColor(reading: Reading, leaf: Leaf): void {
  const hex = typeof leaf.value === "string" ? parseColor(leaf.value) : undefined;
  if (!hex) return;
  const theme = leaf.path.slice(0, -1).find((key) => /^(?:dark|light)\b/.test(wordsOf(key)));
  const group = theme && /^dark/i.test(theme) ? "darkColors" : "colors";
  for (const [role, confidence] of rolesOf(hex, wordsOf(leaf.path.filter((key) => key !== theme).join(" ")))) {
    // A token is a decision, so it outranks a picked colour with the same label.
    consider(reading, `${group}.${role}`, {
      value: hex,
      confidence: confidence && confidence + 0.05,
      note: noteOf(leaf),
    });
  }
}

function readFont(reading: Reading, leaf: Leaf): void {
  const { words, value } = leaf;
  const namesFamily = /\b(?:fonts?|family|families|typeface)\b|^typography (?:heading|body)s?$/.test(words);
  if (!namesFamily || /\b(?:size|weight|style|height|colou?r|mono|code|url|src|files?|[1-9])\b/.test(words)) return;
  const family = firstFamily(String(value));
  if (!family) return;
  const finding = (confidence: number) => ({ value: familyName(family), confidence, note: noteOf(leaf) });
  if (/\b(?:headings?|headline|display|title|h[1-3])\b/.test(words)) {
    consider(reading, "fonts.heading", finding(STATED));
  } else {
    consider(reading, "fonts.body", finding(/\b(?:body|text|base)\b/.test(words) ? STATED : 0.7));
    consider(reading, "fonts.heading", finding(0.4));
  }
}

/** The leaves whose path matches, by their last key, where `read` finds a value in them. */
function scaleOf<Value>(leaves: Leaf[], pattern: RegExp, read: (leaf: Leaf) => Value | undefined): [string, Value][] {
  const steps = leaves.flatMap((leaf): [string, Value][] => {
    const value = pattern.test(leaf.words) ? read(leaf) : undefined;
    const key = leaf.path.findLast((part) => !/^font[-_]?size$/i.test(part)) ?? "base";
    return value === undefined ? [] : [[leaf.path.length > 1 ? key : "md", value]];
  });
  return steps.slice(0, MAX_STEPS);
}

function readScales(reading: Reading, leaves: Leaf[]): void {
  const finding = <Value>(value: Value) => ({ value, confidence: 0.8, note: "Stated in design_tokens" });
  const radii = scaleOf(leaves, /\bradi(?:us|i)\b/, ({ value }) => pixelsOf(value));
  if (radii.length > 0) reading.radii = finding(Object.fromEntries(radii));

  const shadows = scaleOf(leaves, /\bshadows?\b/, ({ value }) => (/\dpx/.test(`${value}`) ? `${value}` : undefined));
  if (shadows.length > 0) reading.shadows = finding(Object.fromEntries(shadows));

  const gaps = scaleOf(leaves, /^(?:spacing|space)\b/, ({ value }) => pixelsOf(value)).map(([, pixels]) => pixels);
  if (gaps.length > 0) reading.spacing = finding([...new Set(gaps)].sort((a, b) => a - b));

  const byWords = new Map(leaves.map(({ words, value }) => [words, value]));
  const sizes = scaleOf(leaves, /\bfont sizes?\b/, ({ words, value }) => {
    const fontSize = pixelsOf(value);
    const height = pixelsOf(byWords.get(words.replace(/font sizes?/, "line height")));
    if (!fontSize) return undefined;
    return height ? { fontSize, lineHeight: height < 4 ? Math.round(height * fontSize) : height } : { fontSize };
  });
  if (sizes.length > 0) reading.typeScale = finding(Object.fromEntries(sizes));
}

/** `design_tokens` is free-form, so its values are recognised by the words in their paths. */
export function readTokens(reading: Reading, tokens: JsonObject): void {
  const leaves = leavesOf(tokens, []);
  for (const leaf of leaves) {
    if (leaf.words === "name" || leaf.words === "description") {
      reading[leaf.words] = { value: String(leaf.value), confidence: STATED, note: noteOf(leaf) };
    } else {
      readColor(reading, leaf);
      readFont(reading, leaf);
    }
  }
  readScales(reading, leaves);
}
