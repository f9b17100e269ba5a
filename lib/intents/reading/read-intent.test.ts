import { Ajv } from "ajv";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BOOK, intentYaml } from "@/tests/support/intents";
import { decodeExactly, encodeLike, fileOf } from "../library/text";
import { libraryPath } from "../paths";
import { readCached } from "./cache";
import { looksLikeIntent, readIntent } from "./read-intent";
import { INTENT_JSON_SCHEMA, KNOWN_KEYS } from "./structure";

const read = (text: string) => readIntent("lib/a/book.yaml", text);

test("the published schema is the one that the code holds", async () => {
  const json = `${JSON.stringify(INTENT_JSON_SCHEMA, null, 2)}\n`;
  await expect(json).toMatchFileSnapshot("../../../public/schemas/semantic-intent.json");
});

test("the schema and the reader accept the same files, whatever their shape", async () => {
  const isValid = new Ajv().compile(INTENT_JSON_SCHEMA);
  const parts = fc.dictionary(fc.constantFrom(...KNOWN_KEYS, "other"), fc.jsonValue({ maxDepth: 3 }), { maxKeys: 3 });
  await fc.assert(
    fc.property(parts, (body) => {
      const document = { semantic_intent: { type: "SemanticIntent", meaning: "A thing", ...body } };
      expect(read(JSON.stringify(document)).intent !== undefined).toBe(isValid(document));
    }),
    { numRuns: 400, seed: 1 },
  );
});

test.each([
  ["a map", "{id: {type: int}, tags: 'string[]', note: {type: String, required: false}}"],
  ["a list", "[{name: id, type: integer}, {name: tags, type: List<String>}, {name: note, type: 'String?'}]"],
  ["one-key maps", "[{id: int}, {tags: List<String>}, {note: 'string?'}]"],
  ["a group", "{fields: {id: int, tags: List<String>, note: 'String?'}}"],
])("fields are read from %s", (_form, properties) => {
  const { intent } = read(intentYaml("A", `  semantic_properties: ${properties}`));
  expect(intent?.fields.map(({ name, type }) => `${type} ${name}`)).toEqual([
    "int id",
    "List<String> tags",
    "String? note",
  ]);
});

test.each([
  ["  padding: Insets.only(top: 4)\n  other: 1\n", 5, 'padding: "Insets.only(top: 4)"'],
  ["  layout:\n\tgap: 4\n", 6, "spaces, not tabs"],
  ["  name: Again\n", 5, "one of the two keys"],
  ['  description: "never closed\n  version: 1\n  other: 2\n', 5, "Close the quote"],
  ["  dependencies: [A, B\n  version: 1\n", 5, "Close the quote or bracket"],
  ["  steps:\n    - [ ] Write it\n", 6, '- "[ ] Write it"'],
  ["  greeting: {{name}}\n", 5, 'greeting: "{{name}}"'],
  ["  version:\u00A01\n  owner: me\n", 5, "non-breaking space"],
  ["  owner: @me\n", 5, 'owner: "@me"'],
  ["  version: 1\n  dependencies: 4\n", 6, "dependencies is a number"],
  ["  loop: &loop [*loop]\n", 1, "aliases"],
])("%j is an error on line %i, with a cure", (rest, line, cure) => {
  const { intent, problems } = read(intentYaml("A", rest));
  expect(intent).toBeUndefined();
  expect(problems).toMatchObject([{ line, severity: "error", message: expect.stringContaining(cure) }]);
});

test("a file needs only a type and a meaning, and may use merge keys and other root keys", () => {
  const { intent, problems } = read(
    "---\nbase: &base {type: SemanticUiIntent}\nsemantic_intent:\n  <<: *base\n  meaning: [One, Two]\n",
  );
  expect(problems).toEqual([]);
  expect(intent).toMatchObject({ name: "Book", hasName: false, kind: "ui", meaning: "One; Two" });
  expect(read("semantic_intent:\n  name: A\n").problems.map(({ message }) => message)).toEqual([
    expect.stringContaining("no type"),
    expect.stringContaining("no meaning"),
  ]);
});

test("brackets and quotations may go on in lines that are not indented", () => {
  const { intent } = read(intentYaml("A", '  dependencies: [\n  B,\n  C\n  ]\n  description: "One\n  two"\n'));
  expect(intent).toMatchObject({ dependencies: [{ name: "B" }, { name: "C" }], description: "One two" });
});

test("an intent is told from other YAML by its root key", () => {
  const texts = [BOOK, `\uFEFF${intentYaml("A")}`, '{"semantic_intent": {}}', "en:\n  semantic_intent: Intent\n", ""];
  expect(texts.map((text) => looksLikeIntent("lib/a.yaml", text))).toEqual([true, true, true, false, false]);
});

const WINDOWS = BOOK.replace("shelves", "étagère").replaceAll("\n", "\r\n");
test.each([
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${WINDOWS}`)],
  ["UTF-16", Buffer.from(`\uFEFF${WINDOWS}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${WINDOWS}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(WINDOWS, "latin1")],
])("a file in %s reads the same, and is written back byte for byte", (_name, bytes) => {
  const plain = BOOK.replace("shelves", "étagère");
  const { content } = decodeExactly(bytes);
  expect(read(content).intent).toEqual(read(plain).intent);
  expect(fileOf(content).hash).toBe(fileOf(plain).hash);
  expect(Buffer.from(encodeLike(bytes, plain))).toEqual(bytes);
});

test("a file is parsed once for each content", () => {
  const first = readCached("lib/book.yaml", fileOf(BOOK));
  expect(readCached("lib/book.yaml", fileOf(BOOK))).toBe(first);
  expect(readCached("lib/book.yaml", fileOf(BOOK.replace("BookIntent", "Tome"))).intent?.name).toBe("Tome");
});

test.each([
  "../a.yaml",
  "lib/../a.yaml",
  "/etc/a.yaml",
  "lib\\..\\a.yaml",
  "C:/a.yaml",
  "lib/%2e%2e/a.yaml",
  "lib/a\0.yaml",
  "lib//a.yaml",
  "lib/.git/a.yaml",
  "lib/.. /a.yaml",
  "test/../a.dart",
  "lib/a.sh",
])("%j is not a path in the library", (path) => {
  expect(() => libraryPath(path)).toThrow("is not the path of");
});
