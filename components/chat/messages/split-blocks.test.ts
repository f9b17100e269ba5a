import { expect, test } from "vitest";
import { splitBlocks } from "./split-blocks";

test("cuts between blocks, but never inside a fence or a list", () => {
  const blocks = ["# One\n\n", "Two\n\n1. a\n\n   more\n\n2. b\n\n", "````md\n```\n\nstill code\n````\n\n", "**Thr"];
  expect(splitBlocks(blocks.join(""))).toEqual(blocks);
});
