import { expect, test } from "vitest";
import { addFontFiles } from "./changes";
import { DEFAULT_STATE, type StoredFont } from "./state";

test("a brand keeps its newest 64 font files", () => {
  const fonts = Array.from({ length: 65 }, (_, n): StoredFont => ({
    family: `Face ${n}`,
    weight: "400",
    style: "normal",
    format: "woff2",
    sha256: `${n}`,
  }));
  const full = addFontFiles(DEFAULT_STATE, fonts.slice(0, 64));
  expect(addFontFiles(full, fonts.slice(64)).fontFiles).toEqual(fonts.slice(1));
});
