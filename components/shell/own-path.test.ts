import { expect, test } from "vitest";
import { ownPath } from "./own-path";

test("keeps a path and its query", () => {
  expect(ownPath("/p/1/apps?cursor=a%20b")).toBe("/p/1/apps?cursor=a%20b");
});

test.each([
  null,
  "",
  "https://a.test/x",
  "//a.test/x",
  "/\\a.test/x",
  "/.//a.test",
  "/\t/a.test/x",
  "javascript:x",
  "http://",
])("%j leads home", (address) => expect(ownPath(address)).toBe("/"));
