import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "@/tests/support/folders";
import { serveOnLoopback } from "@/tests/support/loopback";
import { crud, object, openapi, text, TREE } from "@/tests/support/openapi";
import { generate } from "./generate";

const PAGE = "out/react/src/pages/trees-create.tsx";
const FARM_PAGE = "out/react/src/pages/farms-list.tsx";
const BEFORE = openapi({ ...crud("/trees", TREE), ...crud("/farms", TREE) });
const AFTER = openapi(crud("/trees", object({ name: text, girth: text })));

let folder: string;
const at = (file: string) => path.join(folder, file);
const read = (file: string) => readFileSync(at(file), "utf8");

beforeEach(() => {
  folder = temporaryFolder();
  mkdirSync(at("api"));
});

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
  rmSync(folder, { recursive: true });
});

async function run(document: object | string, options: { dryRun?: boolean; check?: boolean } = {}) {
  let output = "";
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, "write").mockImplementation((chunk) => Boolean((output += String(chunk))));
  if (typeof document === "object") writeFileSync(at("api/api.json"), JSON.stringify(document));
  process.exitCode = 0;
  await generate(typeof document === "object" ? at("api/api.json") : document, { out: at("out"), ...options });
  return { exitCode: process.exitCode, output };
}

test("a second run updates untouched files, removes stale ones and leaves the user's own", async () => {
  await run(BEFORE);
  writeFileSync(at("out/react/src/pages/mine.tsx"), "mine");
  writeFileSync(at(PAGE), read(PAGE).replaceAll("\n", "\r\n"));
  expect((await run(AFTER)).exitCode).toBe(0);
  expect(read(PAGE)).toContain("girth");
  expect([existsSync(at(FARM_PAGE)), read("out/react/src/pages/mine.tsx")]).toEqual([false, "mine"]);
});

test("an edited file is kept, with ours beside it when we have changed it too", async () => {
  await run(BEFORE);
  for (const file of [PAGE, FARM_PAGE]) appendFileSync(at(file), "// my edit");
  expect(await run(BEFORE)).toMatchObject({ exitCode: 0, output: expect.stringContaining("kept") });

  writeFileSync(at(`${PAGE}.new`), "also mine");
  expect(await run(AFTER)).toMatchObject({ exitCode: 1, output: expect.stringContaining("trees-create.tsx.new2") });
  expect([read(PAGE), read(FARM_PAGE)]).toEqual([
    expect.stringContaining("// my edit"),
    expect.stringContaining("// my edit"),
  ]);
  expect([read(`${PAGE}.new`), read(`${PAGE}.new2`)]).toEqual(["also mine", expect.stringContaining("girth")]);
});

test("--dry-run and --check write nothing, and --check fails while the folder is out of date", async () => {
  expect(await run(BEFORE, { dryRun: true })).toMatchObject({
    exitCode: 0,
    output: expect.stringMatching(/create +ui-model.json/),
  });
  expect((await run(BEFORE, { check: true })).exitCode).toBe(1);
  expect(existsSync(at("out"))).toBe(false);
  await run(BEFORE);
  expect((await run(BEFORE, { check: true })).exitCode).toBe(0);
  expect(await run(AFTER, { check: true })).toMatchObject({
    exitCode: 1,
    output: expect.stringMatching(/remove +react\/src\/pages\/farms-list.tsx/),
  });
  expect(existsSync(at(FARM_PAGE))).toBe(true);
});

test.each([
  ["notes.txt", "mine"],
  ["manifest.json", '{"name": "an extension", "files": []}'],
  [
    "manifest.json",
    '{"generator": "launchloom", "files": [{"path": "../api/api.json", "type": "page", "sha256": null}]}',
  ],
])("a folder that we did not make is refused (%#)", async (name, content) => {
  mkdirSync(at("out"));
  writeFileSync(at(`out/${name}`), content);
  await expect(run(BEFORE)).rejects.toThrow(/Will not write into/);
  expect(read(`out/${name}`)).toBe(content);
});

test("a failed run exits 2 and leaves the last app as it was", async () => {
  await run(BEFORE);
  const log = read("out/protocol-log.json");
  expect(await run({ title: "not an API" })).toMatchObject({
    exitCode: 2,
    output: expect.stringContaining("not an OpenAPI document"),
  });
  expect(read("out/protocol-log.json")).toBe(log);
});

test("sibling files are read from the document's folder, but not through a link out of it", async () => {
  writeFileSync(at("api/tree.json"), JSON.stringify(object({ girth: text, other: { $ref: "link.json" } })));
  writeFileSync(at("outside.json"), JSON.stringify(object({ hiddenAway: text })));
  symlinkSync(at("outside.json"), at("api/link.json"));
  expect((await run(openapi(crud("/trees", { $ref: "tree.json" })))).output).toContain("link.json is not followed");
  expect(read("out/ui-model.json")).toContain("girth");
  expect(read("out/ui-model.json")).not.toContain("hiddenAway");
});

test("a URL is fetched with its siblings, and gives a relative server its address", async () => {
  const document = openapi(crud("/trees", { $ref: "tree.json" }), {}, { servers: [{ url: "/v3" }] });
  const server = await serveOnLoopback((request, response) =>
    response.end(JSON.stringify(request.url === "/docs/tree.json" ? object({ girth: text }) : document)),
  );
  await run(`${server.url}/docs/openapi`).finally(() => server.close());
  expect(read(PAGE)).toContain("girth");
  expect(JSON.parse(read("out/ui-model.json")).app.apiBaseUrl).toBe(`${server.url}/v3`);
});
