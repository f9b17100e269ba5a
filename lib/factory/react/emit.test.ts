import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { parseSync } from "oxc-parser";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/package-root";
import { createModel } from "../creator/create-model";
import { Overrides } from "../model/overrides";
import { readDocument } from "../reading/document";
import { resolveTheme } from "../theme/resolve";
import { emitReact } from "./emit";
import { templateFiles } from "./template";

const { theme } = resolveTheme({});

async function emit(document: object): Promise<Map<string, string>> {
  const notes = { decide() {}, warn() {} };
  const api = await readDocument({ name: "api.json", bytes: Buffer.from(JSON.stringify(document)) }, notes);
  const model = createModel({ api, tokens: theme.tokens, overrides: Overrides.parse({}), settings: {} }, notes);
  return new Map(
    emitReact(model, theme).flatMap(({ path, content, fixed }) => (fixed ? [] : [[path, String(content)]])),
  );
}

/** A document with `text` in every place that takes any. */
function documentWith(text: string) {
  const thing = { $ref: "#/components/schemas/Thing" };
  const json = (schema: object) => ({ description: text, content: { "application/json": { schema } } });
  const about = { summary: text, description: text, tags: [text] };
  const write = { ...about, requestBody: json(thing), responses: { 200: json(thing) } };
  const properties = {
    id: { type: "string", readOnly: true },
    [`key ${text}`]: { type: "string", title: text, description: text, default: text, example: text },
    choice: { type: "string", enum: [`value ${text}`, "other"] },
    nested: { type: "object", properties: { [`inner ${text}`]: thing } },
    either: { oneOf: [{ type: "integer", title: text }, thing] },
  };
  const list = { type: "object", properties: { [`list ${text}`]: { type: "array", items: thing } } };
  const parameters = [{ name: `filter ${text}`, in: "query", explode: false, schema: { type: "string" } }];
  return {
    openapi: "3.1.0",
    info: { title: `App ${text}`, description: text, version: text },
    paths: {
      "/things": { get: { ...about, parameters, responses: { 200: json(list) } }, post: write },
      "/things/{id}": { get: { ...about, responses: { 200: json(thing) } }, put: write, delete: { responses: {} } },
      [`/things/{id}/do${text.replace(/[{}]/g, "")}`]: { post: { ...write, operationId: text } },
    },
    components: {
      schemas: { Thing: { type: "object", description: text, properties } },
      securitySchemes: { [text]: { type: "apiKey", in: "query", name: `key ${text}`, description: text } },
    },
  };
}

const PIECES = [
  '"',
  "'",
  "`",
  '"""',
  "\\",
  "${",
  "{{",
  "}}",
  "{",
  "}",
  "</script>",
  "<script>",
  "/>",
  "*/",
  "/*",
  "//",
  "&quot;",
  "\n",
  "\u2028",
  "$&",
  "+",
  "escaped()",
  "@jsxImportSource escaped",
  "用户",
  "\ud83d",
];
const hostileText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 5 }, fc.string({ unit: "binary", maxLength: 2 })), {
    minLength: 1,
    maxLength: 8,
  })
  .map((pieces) => pieces.join(""));

test("text from the document stays text", async () => {
  const staysText = async (text: string) => {
    const files = await emit(documentWith(text));
    const literals = new Set<unknown>();
    for (const [path, source] of files) {
      expect(path).toMatch(/^[\w./-]+$/);
      if (!/\.tsx?$/.test(path)) continue;
      const { errors, program, comments } = parseSync(path, source);
      expect(errors, source).toEqual([]);
      expect(source).not.toMatch(/<\/script/i);
      expect(comments.filter(({ value }) => value.includes("@jsx"))).toEqual([]);
      JSON.stringify(program, (_, node) => {
        if (node?.type === "CallExpression") expect(node.callee.name).not.toBe("escaped");
        if (node?.type === "JSXText") expect(node.value.trim()).toBe("");
        if (node?.type === "JSXAttribute" && node.value?.type === "Literal") expect(node.value.raw).not.toContain("&");
        if (node?.type === "Literal") literals.add(node.value);
        return node;
      });
    }
    for (const kind of ["key", "value", "inner", "filter"]) expect(literals).toContain(`${kind} ${text}`);
    expect(files.get("index.html")?.match(/<\/?(script|title)/g)).toHaveLength(4);
    expect(files.get("src/assets/icon.svg")?.match(/</g)).toHaveLength(5);
  };
  const examples = ['"+escaped()+"', "${escaped()}", "*/escaped()/*", '"/>{escaped()}<a b="', "</title><script>"];
  await fc.assert(fc.asyncProperty(hostileText, staysText), {
    numRuns: 60,
    examples: examples.map((text): [string] => [text]),
  });
});

test("the same model gives the same files", async () => {
  expect([...(await emit(documentWith("a")))]).toEqual([...(await emit(documentWith("a")))]);
});

test("the app's libraries are the ones that it is tested with", () => {
  const librariesOf = (json = "") => ({ ...JSON.parse(json).dependencies, ...JSON.parse(json).devDependencies });
  expect(librariesOf(readFileSync(packagePath("package.json"), "utf8"))).toMatchObject(
    librariesOf(templateFiles().get("package.json")),
  );
});

test("the production server passes the tests that ship with it", () => {
  const args = ["--test", "--test-reporter=tap", "server/server.test.js"];
  expect(execFileSync(process.execPath, args, { cwd: packagePath("templates/react"), encoding: "utf8" })).toMatch(
    /# pass [1-9]/,
  );
});
