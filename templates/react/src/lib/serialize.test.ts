import { expect, test } from "vitest";
import { configureClient, endpoint, isComplete, type RequestParts } from "./client";
import { type ParameterStyle, serializeBody, serializePath, serializeQuery } from "./serialize";

const [LIST, OBJECT] = [["a b", "c"], { x: 1, y: 2 }];

test.each<[ParameterStyle, unknown, string]>([
  [{}, LIST, "v=a%20b&v=c"],
  [{ explode: false }, LIST, "v=a%20b,c"],
  [{}, OBJECT, "x=1&y=2"],
  [{ explode: false }, OBJECT, "v=x,1,y,2"],
  [{ style: "pipeDelimited" }, LIST, "v=a%20b|c"],
  [{ style: "deepObject" }, { x: { y: 1 } }, "v%5Bx%5D%5By%5D=1"],
  [{ style: "json" }, OBJECT, "v=%7B%22x%22%3A1%2C%22y%22%3A2%7D"],
  [{ allowReserved: true }, "a/b&c", "v=a/b%26c"],
  [{}, 9007199254740993n, "v=9007199254740993"],
])("a query parameter with %o", (style, value, expected) => {
  expect(serializeQuery("v", value, style).join("&")).toBe(expected);
});

test.each<[ParameterStyle, unknown, string]>([
  [{}, "a/b", "a%2Fb"],
  [{ style: "label", explode: true }, LIST, ".a%20b.c"],
  [{ style: "matrix" }, LIST, ";v=a%20b,c"],
  [{ style: "matrix", explode: true }, OBJECT, ";x=1;y=2"],
])("a path parameter with %o", (style, value, expected) => {
  expect(serializePath("v", value, style)).toBe(expected);
});

test("a request fills parameters inside segments, and is refused if one is missing or would climb", async () => {
  configureClient({ baseUrl: "/api", fetch: async (url) => Response.json(url) });
  const get = endpoint<RequestParts, string>("GET", "/{folder}/{name}.{ext}", { styles: { ids: { explode: false } } });
  const path = { folder: "f", name: "a b", ext: "txt" };
  expect((await get({ path, query: { ids: [1, 2], tag: ["x", "y"] } })).data).toBe(
    "/api/f/a%20b.txt?ids=1,2&tag=x&tag=y",
  );
  await expect(get({ path: { ...path, name: "" } })).rejects.toThrow('"name"');
  await expect(get({ path: { ...path, folder: ".." } })).rejects.toThrow("cannot be");
});

test("a form writes a nested value as JSON, or in brackets where the API asks for them", () => {
  const body = { tags: ["a", "b"], lines: [{ price: 5 }] };
  const written = (brackets: boolean) => decodeURIComponent(String(serializeBody(body, "form", brackets)));
  expect(written(false)).toBe('tags=a&tags=b&lines={"price":5}');
  expect(written(true)).toBe("tags[0]=a&tags[1]=b&lines[0][price]=5");
});

test("a request that has lost a key is not complete", () => {
  expect(isComplete({ query: { id: 0 } })).toBe(true);
  expect(isComplete({ query: { id: undefined } })).toBe(false);
  expect(isComplete({ body: { ids: [undefined] } })).toBe(false);
});
