import { documentWith, hostileText } from "@/tests/support/hostile-text";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { parseSync } from "oxc-parser";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/package-root";
import { createModel } from "../creator/create-model";
import { Overrides } from "../model/overrides";
import { readDocument } from "../reading/document";
import { templateOf } from "../targets/project";
import { resolveTheme } from "../theme/resolve";
import { emitReact } from "./emit";

const { theme } = resolveTheme({});

async function emit(document: object): Promise<Map<string, string>> {
  const notes = { decide() {}, warn() {} };
  const api = await readDocument({ name: "api.json", bytes: Buffer.from(JSON.stringify(document)) }, notes);
  const model = createModel({ api, tokens: theme.tokens, overrides: Overrides.parse({}), settings: {} }, notes);
  return new Map(
    emitReact(model, theme).flatMap(({ path, content, fixed }) => (fixed ? [] : [[path, String(content)]])),
  );
}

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
    librariesOf(templateOf("react").get("package.json")),
  );
});

test("the production server passes the tests that ship with it", () => {
  const args = ["--test", "--test-reporter=tap", "server/server.test.js"];
  expect(execFileSync(process.execPath, args, { cwd: packagePath("templates/react"), encoding: "utf8" })).toMatch(
    /# pass [1-9]/,
  );
});
