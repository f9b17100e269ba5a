import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BOOK, changedLines, intentYaml, libraryOf } from "@/tests/support/intents";
import { generateDart, readDart } from "../dart";
import { validIntent } from "../library/draft";
import { alignWithCode } from "./from-code";

const intentOf = (text: string) => validIntent(libraryOf({ "lib/a.yaml": text }), "lib/a.yaml");
const codeOf = (text: string) => generateDart(intentOf(text)).files.code.content;
const aligned = async (text: string, code: string) => alignWithCode(text, await readDart(intentOf(text), code));

const API = intentYaml(
  "Loans",
  `  semantic_properties:
    operations:
      - name: lend
        description: Hands a book over
        params:
          - name: title
            type: String
        returns: bool
      - name: recall
        returns: void
`,
  "SemanticApiIntent",
);

test.each([BOOK, API])("an intent's own generated code changes no byte of it", async (text) => {
  expect(await aligned(text, codeOf(text))).toBe(text);
});

test("fields follow the code, and prose stays", async () => {
  const code = "class Book {\n  final String? title;\n  /// In grams.\n  final double weight;\n}\n";
  expect(changedLines(BOOK, await aligned(BOOK, code))).toEqual([
    "-      type: String",
    "-    page_count: {type: int, required: true}",
    "+      type: String?",
    "+    weight:",
    "+      type: double",
    "+      description: In grams.",
  ]);
});

test("operations, their parameters and results follow the code", async () => {
  const code = "abstract class Loans {\n  Future<int> lend(String title, int days);\n  Future<void> renew();\n}\n";
  expect(intentOf(await aligned(API, code)).operations).toMatchObject([
    {
      name: "lend",
      description: "Hands a book over",
      returns: "int",
      parameters: [{ name: "title" }, { name: "days", type: "int" }],
    },
    { name: "renew", parameters: [], returns: undefined },
  ]);
});

test("an intent updated from another's generated code has that one's fields, in any way of writing them", async () => {
  const fields = fc.uniqueArray(
    fc.record({
      name: fc.constantFrom("id", "title", "dueAt", "tags", "type", "name", "description"),
      type: fc.constantFrom("int", "String?", "DateTime", "List<String>", "Map<String, double>?", "bool"),
    }),
    { selector: ({ name }) => name },
  );
  const forms: ((name: string, type: string) => string)[] = [
    (name, type) => `    ${name}: ${type}\n`,
    (name, type) => `    ${name}:\n      type: ${type}\n`,
    (name, type) => `    - name: ${name}\n      type: ${type}\n`,
  ];
  const kinds = fc.constantFrom("SemanticTypeIntent", "SemanticCommandIntent", "SemanticUiIntent");
  const listed = (text: string) =>
    intentOf(text)
      .fields.map(({ name, type }) => `${type} ${name}`)
      .toSorted();
  await fc.assert(
    fc.asyncProperty(fields, fields, fc.constantFrom(...forms), kinds, async (before, after, form, kind) => {
      const [old, wanted] = [before, after].map((each) =>
        intentYaml("Task", `  semantic_properties:\n${each.map(({ name, type }) => form(name, type)).join("")}`, kind),
      );
      expect(listed(await aligned(old, codeOf(wanted)))).toEqual(listed(wanted));
    }),
    { numRuns: 80, seed: 1 },
  );
});
