import { zipSync } from "fflate";
import { dump } from "js-yaml";
import { describe, expect, test } from "vitest";
import { crud, fileOf, object, openapi, ORCHARD, planFile, text } from "@/tests/support/openapi";
import { precheckInput } from "../precheck";
import { MAX_DOCUMENT_BYTES } from "./limits";
import type { DocumentInput } from "./source";

const zipOf = (files: Record<string, object | string>): DocumentInput => ({
  name: "api.zip",
  bytes: zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, fileOf(content).bytes]))),
});

test.each([
  ["YAML", Buffer.from(dump(ORCHARD))],
  ["YAML with a byte-order mark and CRLF", Buffer.from(`\uFEFF${dump(ORCHARD).replaceAll("\n", "\r\n")}`)],
  ["UTF-16 JSON", Buffer.from(`\uFEFF${JSON.stringify(ORCHARD)}`, "utf16le")],
  ["JSON with a trailing comma", Buffer.from(JSON.stringify(ORCHARD).replace(/}$/, ",}"))],
  ["YAML in a Markdown fence", Buffer.from(`\`\`\`yaml\n${dump(ORCHARD)}\`\`\`\n`)],
  ["JSON with a comment", Buffer.from(`// Our API\n${JSON.stringify(ORCHARD, null, 2)}`)],
  ["a ZIP", zipOf({ "docs/openapi.json": ORCHARD, "notes.yaml": "a: 1" }).bytes],
])("%s gives the same model as plain JSON, whatever its name", async (_, bytes) => {
  expect((await planFile({ name: "api.txt", bytes })).model).toEqual((await planFile(fileOf(ORCHARD))).model);
});

describe("sibling files", () => {
  test("are followed inside a ZIP, each relative to the file that names it", async () => {
    const { model, warnings } = await planFile(
      zipOf({
        "api/openapi.yaml": openapi({ "/trees": { $ref: "paths/trees.yaml" } }),
        "api/paths/trees.yaml": crud("/trees", { $ref: "../schemas/tree.yaml" })["/trees"] ?? {},
        "api/schemas/tree.yaml": {
          ...object({ name: text, soil: { $ref: "#/$defs/Soil" } }),
          $defs: { Soil: object({ ph: text }) },
        },
      }),
    );
    expect(warnings).toEqual([]);
    expect(Object.keys(model.types)).toEqual(["Tree", "Soil"]);
  });

  test.each([
    "../secret.yaml",
    "a/../../secret.yaml",
    "%2e%2e/secret.yaml",
    "/secret.yaml",
    "file:///secret.yaml",
    "https://other.example/tree.yaml",
  ])("are never read from %s", async ($ref) => {
    const asked: string[] = [];
    const readSibling = async (path: string) => void asked.push(path);
    const { warnings } = await planFile({ ...fileOf(openapi(crud("/trees", { $ref }))), readSibling });
    expect(asked).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining("outside the document's folder")]);
  });

  test("that are missing or malformed are warnings", async () => {
    const record = object({ a: { $ref: "gone.yaml" }, b: { $ref: "bad.yaml" } });
    const { warnings } = await planFile(zipOf({ "openapi.json": openapi(crud("/trees", record)), "bad.yaml": "a: [" }));
    expect(warnings).toEqual([
      expect.stringContaining("there is no file gone.yaml"),
      expect.stringContaining("bad.yaml, line 1"),
    ]);
  });
});

const aliasBomb = Array.from(
  { length: 12 },
  (_, level) =>
    `a${level}: &a${level} [${Array(9)
      .fill(level ? `*a${level - 1}` : "x")
      .join(",")}]`,
).join("\n");

test.each<[string, DocumentInput, RegExp]>([
  ["an empty file", fileOf(" \n"), /api.json is empty/],
  ["other JSON", fileOf({ name: "x" }), /not an OpenAPI document/],
  ["a web page", fileOf("<!DOCTYPE html><html></html>"), /is a web page/],
  ["an image", { name: "a.png", bytes: Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0) }, /not text/],
  ["a later version", fileOf({ ...ORCHARD, openapi: "4.0.0" }), /#\/openapi: version 4.0.0/],
  ["no paths", fileOf(openapi({})), /#\/paths: .* no operations/],
  [
    "bad YAML",
    fileOf("openapi: 3.0.0\npaths:\n  a: b: c\n", "api.yaml"),
    /api.yaml, line 3, column \d+: not valid YAML/,
  ],
  ["JSON cut short", fileOf('{"openapi": "3.0.0",\n"paths": {'), /api.json, line 2.*not valid JSON/],
  ["deep JSON", fileOf(`{"openapi": "3.0.0", "a": ${"[".repeat(5000)}${"]".repeat(5000)}}`), /more than 200 levels/],
  ["deep YAML", fileOf(`a: ${"[".repeat(5000)}${"]".repeat(5000)}`), /more than 200 levels/],
  ["aliases that multiply", fileOf(`openapi: 3.0.0\n${aliasBomb}`), /aliases expand/],
  ["an alias of itself", fileOf("openapi: 3.0.0\na: &a [*a]"), /more than 200 levels/],
  ["an oversized file", { name: "big.json", bytes: new Uint8Array(MAX_DOCUMENT_BYTES + 1) }, /over the limit of 32 MB/],
  ["a ZIP that unpacks too large", zipOf({ "a.json": " ".repeat(MAX_DOCUMENT_BYTES + 1) }), /unpacked, is 32 MB/],
  ["a ZIP with no document", zipOf({ "a.json": {} }), /holds no OpenAPI document/],
  ["a ZIP cut short", { name: "a.zip", bytes: zipOf({ "a.json": ORCHARD }).bytes.slice(0, 60) }, /not a readable ZIP/],
])("%s is refused with a cause and a fix, by the precheck too", async (_, document, cause) => {
  const refusal = { message: expect.stringMatching(cause), suggestions: [expect.any(String)] };
  await expect(planFile(document)).rejects.toMatchObject(refusal);
  expect(() => precheckInput({ document })).toThrow(cause);
});

test("the precheck only sniffs a large document", () => {
  const padding = " ".repeat(2 * 1024 ** 2);
  expect(() => precheckInput({ document: fileOf(`{"openapi": "3.0.0", ${padding}`) })).not.toThrow();
  expect(() => precheckInput({ document: fileOf(`{"name": "x"${padding}}`) })).toThrow(/not an OpenAPI document/);
});

test("a non-breaking space is named as the cause", async () => {
  await expect(planFile(fileOf("openapi:\u00A03.0.0\npaths: {}", "api.yaml"))).rejects.toMatchObject({
    suggestions: [expect.stringContaining("non-breaking")],
  });
});

test("a key written twice is a warning with its line", async () => {
  const { warnings } = await planFile(fileOf(`openapi: 3.0.0\n${dump(ORCHARD)}`));
  expect(warnings).toEqual([expect.stringContaining("line 2: a key appears twice")]);
});
