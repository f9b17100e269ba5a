import { expect, test } from "vitest";
import { commandName, readCommand } from "./commands";
import type { Attachment } from "./schemas";
import { describeTool } from "./tool-info";

function toolWith(types: Record<string, string>, required: string[] = []) {
  const properties = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  return describeTool({ name: "t", inputSchema: { properties, required }, _meta: { "launchloom/toolset": "x" } });
}

const sum = toolWith({ operation: "string", a: "number", b: "number" }, ["operation", "a", "b"]);
const brief = toolWith({ input: "string", project: "string", tags: "array", confirm: "boolean" }, ["input"]);
const app = toolWith({ uploadId: "string", tokens: "string" });

test.for([
  [sum, "/t multiply 15 -7.5", { operation: "multiply", a: 15, b: -7.5 }],
  [sum, "/t b=2 add 1", { operation: "add", a: 1, b: 2 }],
  [sum, '/t {"a": 1}', { a: 1 }],
  [sum, "/t add one", { operation: "add", a: "one" }],
  [brief, "/t It's $5k,\nROAS=3 https://a.test/?project=x", { input: "It's $5k,\nROAS=3 https://a.test/?project=x" }],
  [
    brief,
    '/t project=“My shop” 42 tags="a, b" confirm=true',
    { input: "42", project: "My shop", tags: ["a", "b"], confirm: true },
  ],
  [toolWith({ category: "string" }), "/t love", { category: "love" }],
] as const)("reads the command %#", ([tool, message, args]) => {
  expect(readCommand(message, tool, [])).toEqual(args);
});

test("says what does not fit", () => {
  expect(() => readCommand("/t stray", toolWith({}), [])).toThrow("no place for “stray”");
  expect(() => readCommand("/t {a: 1}", sum, [])).toThrow("not valid JSON");
});

test("puts each file where its tool takes it", () => {
  const files: Attachment[] = [
    { uploadId: "1", name: "t.json", kind: "tokens" },
    { uploadId: "2", name: "api.yaml", kind: "openapi" },
  ];
  expect(readCommand("/t", app, files)).toEqual({ uploadId: "2", tokens: "attachment:1" });
  expect(() => readCommand("/t", sum, files)).toThrow("takes no files");
});

test("a path is not a command", () => {
  expect(["/roll_dice d6", "/pets/{id} fails", "a /b"].map(commandName)).toEqual(["roll_dice", undefined, undefined]);
});
