import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import decompress from "woff2-encoder/decompress";
import type { BrandFontFile } from "@/lib/brand/schemas";
import { decode, svgFile } from "@/tests/support/ads";
import { fitBlock } from "./block";
import { setParagraph } from "./paragraph";
import { outlineSvgText } from "./svg-text";

const set = (text: string, family = "Inter", files: BrandFontFile[] = []) =>
  setParagraph(text, { family, weight: 700, files, context: text });

async function outlinesOf(...parameters: Parameters<typeof set>): Promise<string[]> {
  const paragraph = await set(...parameters);
  return paragraph.line(0, paragraph.text.length).glyphs.map(({ path }) => path);
}

async function linesOf(text: string, width = 900, height = 400): Promise<string[]> {
  return fitBlock(await set(text), { width, height, maxSize: 150 }).lines.map((line) => line.text);
}

describe("shaping", () => {
  test.each([
    ["Łódź, Việt Nam", "Inter"],
    ["Свежий хлеб", "Inter"],
    ["Φρέσκο ψωμί", "Inter"],
    ["焼きたてのパン", "Noto Sans JP"],
    ["这个世界", "Noto Sans SC"],
    ["신선한 빵", "Noto Sans KR"],
    ["خبز طازج", "Noto Sans Arabic"],
    ["ताज़ी ब्रेड", "Noto Sans Devanagari"],
    ["🚀", "Noto Emoji"],
  ])("sets %s in %s", async (text, family) => {
    expect(await set(text)).toMatchObject({ families: [family], warnings: [] });
  });

  test("joins Arabic letters", async () => {
    const [alone] = await outlinesOf("ع");
    const joined = await outlinesOf("ععع");
    expect(new Set([alone, ...joined]).size).toBe(4);
  });

  test("runs Arabic from the right, with its numbers and Latin words from the left", async () => {
    expect((await set("ع 12 Go")).rightToLeft).toBe(true);
    expect(await outlinesOf("ع 12 Go")).toEqual(
      await outlinesOf("Go12").then(async (latin) => [...latin, ...(await outlinesOf("ع"))]),
    );
  });

  test("forms Devanagari conjuncts, and puts the short i before its consonant", async () => {
    expect(await outlinesOf("क्ष")).toHaveLength(1);
    expect((await outlinesOf("कि"))[1]).toBe((await outlinesOf("क"))[0]);
  });

  test("leaves out a character that no font has, and names it", async () => {
    expect(await outlinesOf("Aད")).toEqual(await outlinesOf("A"));
    expect((await set("Aད")).warnings).toEqual([expect.stringMatching(/^No font has ད \(U\+0F51\)/)]);
  });
});

describe("line breaks", () => {
  test("are even, and follow the phrases", async () => {
    expect(await linesOf("Less admin, more time")).toEqual(["Less admin,", "more time"]);
  });

  test("keep Japanese particles and stops with their words", async () => {
    const lines = await linesOf("毎朝、焼きたてのパンをご自宅にお届けします。", 500, 600);
    expect(lines.length).toBeGreaterThan(2);
    for (const line of lines) expect(line).not.toMatch(/^[、。のをにしまきた]/);
  });

  test("split a word only if it is very long", async () => {
    expect(await linesOf("Unternehmensberatung")).toHaveLength(1);
    expect((await linesOf("x".repeat(90))).length).toBeGreaterThan(2);
  });
});

/** Packs an OpenType file as WOFF, of which no dependency ships a sample. */
function packWoff(font: Buffer): Buffer {
  const count = font.readUInt16BE(4);
  const head = Buffer.alloc(44 + count * 20);
  head.write("wOFF\0\x01", "latin1");
  head.writeUInt16BE(count, 12);
  let offset = head.length;
  const tables = Array.from({ length: count }, (_, index) => {
    const [tag = 0, , start = 0, length = 0] = [0, 4, 8, 12].map((field) => font.readUInt32BE(12 + index * 16 + field));
    const table = font.subarray(start, start + length);
    const stored = length > 200 ? deflateSync(table) : table;
    for (const [field, value] of [tag, offset, stored.length, length].entries())
      head.writeUInt32BE(value, 44 + index * 20 + field * 4);
    offset += stored.length;
    return stored;
  });
  return Buffer.concat([head, ...tables]);
}

describe("brand fonts", async () => {
  const woff2 = readFileSync(
    "node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-opsz-normal.woff2",
  );
  const ttf = Buffer.from(await decompress(woff2));
  const file = (bytes: Uint8Array, more?: Partial<BrandFontFile>): BrandFontFile => ({
    family: "House Face",
    weight: "200 900",
    style: "normal",
    format: "woff2",
    bytes,
    ...more,
  });

  test.each([
    ["WOFF2", woff2],
    ["WOFF", packWoff(ttf)],
    ["TTF", ttf],
  ])("are read from %s", async (_, bytes) => {
    expect(await set("Rye", "house face", [file(bytes)])).toMatchObject({ families: ["house face"], warnings: [] });
    expect(await outlinesOf("Rye", "House Face", [file(bytes)])).toEqual(await outlinesOf("Rye", "serif"));
  });

  test("come from the upright file nearest in weight", async () => {
    const junk = Buffer.from("not a font");
    const files = [
      file(junk, { weight: "300" }),
      file(junk, { weight: "700", style: "italic" }),
      file(ttf, { weight: "600" }),
    ];
    expect((await set("Rye", "House Face", files)).warnings).toEqual([]);
  });

  test("name the font that stands in", async () => {
    expect((await set("Rye", "Playfair Display")).warnings).toEqual([
      expect.stringMatching(/no font file for Playfair Display, so the words are set in Source Serif 4/),
    ]);
    expect((await set("Rye хлеб", "House Face", [file(ttf)])).warnings).toEqual([
      expect.stringMatching(/House Face lacks .* Inter/),
    ]);
  });

  test.each([
    ["junk", Buffer.from("<html>404</html>")],
    ["a cut WOFF2", woff2.subarray(0, 900)],
    ["a cut WOFF", packWoff(ttf).subarray(0, 900)],
  ])("give way to the fallback if the file is %s", async (_, bytes) => {
    const { families, warnings } = await set("Rye", "House Face", [file(bytes)]);
    expect(families).toEqual(["Inter"]);
    expect(warnings[0]).toMatch(/file of House Face could not be read/);
  });
});

test("an SVG file's text becomes outlines in its own place and colour", async () => {
  const body = `<style>.big{font:700 80px Nowhere}</style><rect width="200" height="100" fill="#fff"/>
    <text class="big" x="50%" y="80" text-anchor="middle" fill="#00f"><tspan>I</tspan></text><text/>`;
  const outlined = await outlineSvgText(svgFile(200, 100, body));
  expect(Buffer.from(outlined).toString()).not.toMatch(/<text|<tspan/);
  const { colorAt } = await decode(outlined);
  expect([colorAt(100, 30), colorAt(100, 75), colorAt(80, 50)]).toEqual(["#0000ff", "#0000ff", "#ffffff"]);
});
