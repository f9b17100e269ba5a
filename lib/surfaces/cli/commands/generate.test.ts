import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { serveOnLoopback } from "@/tests/support/loopback";
import { configureModel, startMockModel } from "@/tests/support/mock-model";
import { crud, gives, integer, list, object, openapi, ORCHARD, query, ref, text, TREE } from "@/tests/support/openapi";
import { workspace } from "@/tests/support/output-folder";

const PAGE = "out/react/src/pages/trees-create.tsx";
const BEFORE = openapi({ ...crud("/trees", TREE), ...crud("/farms", TREE) });
const AFTER = openapi(crud("/trees", object({ name: text, girth: text })));
const PATIENTLY = 30_000;

test("--dry-run and --check write nothing, and --check fails while the folder is out of date", async () => {
  const { run, at, contents } = workspace();
  expect(await run(BEFORE, { dryRun: true })).toMatchObject({
    exitCode: 0,
    output: expect.stringMatching(/create +ui-model.json/),
  });
  expect((await run(BEFORE, { check: true })).exitCode).toBe(1);
  expect(existsSync(at("out"))).toBe(false);
  await run(BEFORE);
  const written = contents("out");
  expect((await run(BEFORE, { check: true })).exitCode).toBe(0);
  expect(await run(AFTER, { check: true })).toMatchObject({
    exitCode: 1,
    output: expect.stringMatching(/remove +react\/src\/pages\/farms-list.tsx/),
  });
  expect((await run(AFTER, { dryRun: true })).exitCode).toBe(0);
  expect((await run(BEFORE)).output).toContain("is up to date");
  expect(contents("out")).toEqual(written);
  rmSync(at(PAGE));
  expect((await run(BEFORE, { check: true })).exitCode).toBe(1);
});

test("--api-base-url becomes the app's default address", async () => {
  const { run, at } = workspace();
  await run(ORCHARD, { apiBaseUrl: "https://api.orchard.example/v2" });
  expect(readFileSync(at("out/react/server/defaults.json"), "utf8")).toContain("https://api.orchard.example/v2");
});

test("the summary says what changed in the API, and does not blame it for the overrides", async () => {
  const { run, write, at } = workspace();
  await run(ORCHARD);
  const paths = { ...crud("/trees", ref("Tree")), "/farms": { get: gives(list(text)) } };
  paths["/trees"].get = gives(list(ref("Tree")), query("row", integer));
  delete paths["/trees/{id}"].delete;
  const Tree = object({ id: { ...integer, readOnly: true }, name: text, height: text, girth: integer }, [
    "name",
    "girth",
  ]);
  write("hide.yaml", 'operations: {"PUT /trees/{id}": {hidden: true}}');
  const { output } = await run(openapi(paths, { Tree }), { overrides: at("hide.yaml") });
  expect(/Changes in the API:\n((?: .*\n)+)/.exec(output)?.[1].trim().split(/\n +/)).toEqual([
    "~ GET /trees",
    "added query parameter row: integer",
    "+ GET /farms",
    "~ type Tree",
    "field height: was integer, is now string",
    "added field girth: integer, required",
    "removed field row",
    "- DELETE /trees/{id}",
  ]);
});

test.each([
  ["notes.txt", "mine"],
  ["manifest.json", '{"name": "an extension", "files": []}'],
  [
    "manifest.json",
    '{"generator": "launchloom", "files": [{"path": "../api/api.json", "type": "page", "sha256": null}]}',
  ],
])("a folder that we did not make is refused (%#)", async (name, content) => {
  const { run, at, write, contents } = workspace();
  mkdirSync(at("out"));
  write(`out/${name}`, content);
  await expect(run(BEFORE)).rejects.toThrow(/Will not write into/);
  expect(contents("out")).toEqual({ [name]: content });
});

test("a failed run exits 2 and leaves the last app as it was", async () => {
  const { run, contents } = workspace();
  await run(BEFORE);
  const written = contents("out");
  expect(await run({ title: "not an API" })).toMatchObject({
    exitCode: 2,
    output: expect.stringContaining("not an OpenAPI document"),
  });
  expect(contents("out")).toEqual(written);
});

test("sibling files are read from the document's folder, but not through a link out of it", async () => {
  const { run, at, read, write } = workspace();
  write("api/tree.json", JSON.stringify(object({ girth: text, other: { $ref: "link.json" } })));
  write("outside.json", JSON.stringify(object({ hiddenAway: text })));
  symlinkSync(at("outside.json"), at("api/link.json"));
  expect((await run(openapi(crud("/trees", { $ref: "tree.json" })))).output).toContain("link.json is not followed");
  expect(read("out/ui-model.json")).toContain("girth");
  expect(read("out/ui-model.json")).not.toContain("hiddenAway");
});

test("a URL is fetched with its siblings, and gives a relative server its address", async () => {
  const { run, read } = workspace();
  const document = openapi(crud("/trees", { $ref: "tree.json" }), {}, { servers: [{ url: "/v3" }] });
  const server = await serveOnLoopback((request, response) =>
    response.end(JSON.stringify(request.url === "/docs/tree.json" ? object({ girth: text }) : document)),
  );
  await run(`${server.url}/docs/openapi`).finally(() => server.close());
  expect(read(PAGE)).toContain("girth");
  expect(JSON.parse(read("out/ui-model.json")).app.apiBaseUrl).toBe(`${server.url}/v3`);
});

test("a model is asked only with --advise, and its advice stays with the folder until that file is removed", async () => {
  const { run, read, at } = workspace();
  configureModel();
  await expect(run(ORCHARD, { advise: true })).rejects.toThrow(/needs a model/);
  const requests = await startMockModel([{ json: { resources: { trees: { label: "Saplings" } } } }]);
  await run(ORCHARD);
  await run(ORCHARD, { advise: true });
  expect(read("out/react/src/navigation.ts")).toContain("Saplings");
  expect([(await run(ORCHARD, { check: true })).exitCode, requests.length]).toEqual([0, 1]);
  rmSync(at("out/advice.json"));
  await run(ORCHARD);
  expect(read("out/react/src/navigation.ts")).not.toContain("Saplings");
});

test("--watch follows the document, its siblings and the overrides, and outlives a bad save", async () => {
  const { run, read, write, at, printed } = workspace();
  const until = (check: () => void) => vi.waitFor(check, PATIENTLY);
  const document = openapi(crud("/trees", { $ref: "tree.json" }));
  write("api/tree.json", JSON.stringify(TREE));
  write("overrides.yaml", "");
  const watching = run(document, { watch: true, overrides: at("overrides.yaml") });
  await until(() => expect(printed.text).toContain("Watching"));
  write("api/tree.json", JSON.stringify(object({ girth: text })));
  await until(() => expect(read(PAGE)).toContain("girth"));
  write("api/api.json", "{");
  await until(() => expect(printed.text).toMatch(/launchloom: api.json[^]*Watching/));
  write("api/api.json", JSON.stringify(document));
  write("overrides.yaml", "resources: {trees: {singular: Sapling}}");
  await until(() => expect(read(PAGE)).toContain("sapling"));
  process.emit("SIGTERM");
  expect((await watching).exitCode).toBe(0);
});

test("--watch follows a URL", async () => {
  const { run, read, printed } = workspace();
  let served: object = BEFORE;
  const server = await serveOnLoopback((_request, response) => response.end(JSON.stringify(served)));
  const watching = run(`${server.url}/openapi.json`, { watch: true });
  await vi.waitFor(() => expect(printed.text).toContain("Watching"), PATIENTLY);
  served = AFTER;
  await vi.waitFor(() => expect(read(PAGE)).toContain("girth"), PATIENTLY);
  process.emit("SIGINT");
  await watching.finally(() => server.close());
});

test("with no --target a folder keeps the apps that it has", async () => {
  const { run, read, at } = workspace();
  await run(BEFORE, { target: "htmx" });
  await run(AFTER);
  expect(read("out/htmx/templates/pages/trees-create.html")).toContain("girth");
  expect(existsSync(at("out/react"))).toBe(false);
});
