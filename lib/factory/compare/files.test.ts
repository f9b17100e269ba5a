import { expect, test } from "vitest";
import { compareFile } from "./files";

const MB = 1024 ** 2;
const added = (text: string) => compareFile("a.txt", undefined, Buffer.from(text));

test.for([
  ["2,000 changed lines", "a\n".repeat(2000), "a\n"],
  ["1 MB", "a".repeat(MB), "a"],
])("a comparison shows %s, and gives a note for more", ([, most, more]) => {
  expect(added(most).hunks).toHaveLength(1);
  expect(added(most + more)).toMatchObject({ hunks: [], note: expect.stringContaining("too large to show") });
});
