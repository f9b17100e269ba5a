import { expect, test } from "vitest";
import { checkSyntax, prepareParser } from "./syntax";

test.each([1, 1000])("a script's first fault is given with its line, in an app of %i operations", (operations) => {
  prepareParser(operations);
  const files = new Map([
    ["sound.tsx", "export const page = <p>Größe</p>;"],
    ["twice.ts", "\nconst size = 1; const size = 2;"],
    ["open.tsx", "\nexport const page = <p></b>;"],
  ]);
  expect(checkSyntax(files).map(({ subject }) => subject)).toEqual(["twice.ts:2", "open.tsx:2"]);
});
