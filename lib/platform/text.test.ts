import { expect, test } from "vitest";
import { decodeText, parseJson } from "./text";

const TEXT = "name: Café 用户\nnext: 😀\n";
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
  ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
  ["UTF-16LE with no mark", utf16(TEXT)],
  ["UTF-16BE with no mark", utf16(TEXT).swap16()],
])("%s gives the same text", (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("bytes that are not UTF-8 are read as Windows-1252", () => {
  expect(decodeText(Buffer.from([0x43, 0x61, 0x66, 0xe9]))).toBe("Café");
});

test("malformed JSON names its source and the place", () => {
  expect(() => parseJson('{\n"a": 1,\n}', "tokens.json")).toThrow(/tokens\.json.*line 3/);
});
