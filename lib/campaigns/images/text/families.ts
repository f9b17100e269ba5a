import { readFile } from "node:fs/promises";
import path from "node:path";
import { fontStack } from "@/lib/brand/core";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { messageOf } from "@/lib/platform/errors";
import { packagePath } from "@/lib/platform/package-root";
import { once } from "../once";
import { type OpenFont, openFont } from "./font-file";

/** A typeface at one weight. Web fonts come as many files, each opened when a character first needs it. */
export interface Family {
  name: string;
  fontFor(character: string): Promise<OpenFont | undefined>;
}

interface Subset {
  holds(codePoint: number): boolean;
  open(): Promise<OpenFont | undefined>;
}

/** Reads a CSS `unicode-range`, such as "U+0-7F, U+4??". Without one, a file may hold anything. */
function rangeTest(unicodeRange = ""): Subset["holds"] {
  const ranges = Array.from(unicodeRange.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi), ([, from = "", to = from]) => ({
    first: Number.parseInt(from.replaceAll("?", "0"), 16),
    last: Number.parseInt(to.replaceAll("?", "f"), 16),
  }));
  return (codePoint) =>
    ranges.length === 0 || ranges.some(({ first, last }) => first <= codePoint && codePoint <= last);
}

function familyOf(name: string, subsets: () => Subset[] | Promise<Subset[]>): Family {
  return {
    name,
    async fontFor(character) {
      for (const subset of await subsets()) {
        const font = subset.holds(character.codePointAt(0) ?? 0) ? await subset.open() : undefined;
        if (font?.covers(character)) return font;
      }
      return undefined;
    },
  };
}

async function packagedSubsets(name: string, weight: number): Promise<Subset[]> {
  const id = name.toLowerCase().replaceAll(" ", "-");
  const axes = name === "Inter" || name === "Source Serif 4" ? "opsz" : "wght";
  // Bundlers rewrite an imported createRequire, and these files must be found on disk.
  const { resolve } = process.getBuiltinModule("node:module").createRequire(packagePath("package.json"));
  const index = resolve(`@fontsource-variable/${id}/unicode.json`);
  const ranges: Record<string, string> = JSON.parse(await readFile(index, "utf8"));
  // Latin comes last in the index, and should serve the marks and punctuation that several subsets share.
  return Object.entries(ranges)
    .toSorted(([a], [b]) => Number(b === "latin") - Number(a === "latin"))
    .map(([subset, range]) => {
      const file = path.join(
        path.dirname(index),
        "files",
        `${id}-${subset.replace(/[[\]]/g, "")}-${axes}-normal.woff2`,
      );
      return { holds: rangeTest(range), open: once(async () => openFont(await readFile(file), weight)) };
    });
}

const packaged = new Map<string, Family>();

function packagedFamily(name: string, weight: number): Family {
  const key = `${name} ${weight}`;
  const family =
    packaged.get(key) ??
    familyOf(
      name,
      once(() => packagedSubsets(name, weight)),
    );
  packaged.set(key, family);
  return family;
}

/** Japanese, Chinese and Korean share characters but draw them differently, so the rest of the text decides. */
function hanFamilies(context: string): string[] {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(context)) return ["Noto Sans JP", "Noto Sans SC", "Noto Sans KR"];
  if (/\p{sc=Hangul}/u.test(context)) return ["Noto Sans KR", "Noto Sans SC", "Noto Sans JP"];
  return ["Noto Sans SC", "Noto Sans JP", "Noto Sans KR"];
}

/** The fonts that ship with Launchloom, in the order in which they stand in for `wanted`. */
export function fallbackFamilies(wanted: string, weight: number, context: string): Family[] {
  const isSerif = fontStack(wanted).includes("ui-serif");
  return [
    ...(isSerif ? ["Source Serif 4", "Inter"] : ["Inter"]),
    "Noto Sans Arabic",
    "Noto Sans Devanagari",
    "Noto Sans Hebrew",
    "Noto Sans Thai",
    ...hanFamilies(context),
    "Noto Emoji",
  ].map((name) => packagedFamily(name, weight));
}

function distanceFrom(weight: number, file: BrandFontFile): number {
  const [lightest = 400, boldest = lightest] = file.weight.replace("bold", "700").match(/\d+/g)?.map(Number) ?? [];
  return Math.max(lightest - weight, weight - boldest, 0) + (file.style === "italic" ? 1000 : 0);
}

// Keyed by the bytes, so a brand's fonts are opened once for all the ads of a job and freed with its kit.
const opened = new WeakMap<Uint8Array, Map<number, Promise<OpenFont>>>();

function openBrandFile({ bytes }: BrandFontFile, weight: number): Promise<OpenFont> {
  const byWeight = opened.get(bytes) ?? new Map<number, Promise<OpenFont>>();
  const font = byWeight.get(weight) ?? openFont(bytes, weight);
  opened.set(bytes, byWeight.set(weight, font));
  return font;
}

/** The brand's stored files for a family, nearest weight first. Undefined if it has none. */
export function brandFamily(name: string, weight: number, files: BrandFontFile[], warnings: Set<string>) {
  const subsets = files
    .filter((file) => file.family.toLowerCase() === name.toLowerCase())
    .toSorted((a, b) => distanceFrom(weight, a) - distanceFrom(weight, b))
    .map((file) => ({
      holds: rangeTest(file.unicodeRange),
      open: () =>
        openBrandFile(file, weight).catch((error: unknown) => {
          warnings.add(`A stored file of ${name} could not be read (${messageOf(error)}). Upload the font again.`);
          return undefined;
        }),
    }));
  return subsets.length > 0 ? familyOf(name, () => subsets) : undefined;
}
