import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { BOOK, changedLines, intentYaml, libraryOf, SHELF } from "@/tests/support/intents";
import { survey } from "../checks/survey";
import { Draft } from "../library/draft";
import { bodyOf } from "../reading/read-intent";
import type { Edit, PathEdit } from "../schemas";
import { applyEdit } from "./apply-edit";
import { applyEdits } from "./apply-edits";
import { reconcile } from "./edit-text";

test.each<[Edit, string[]]>([
  [{ op: "add_field", key: "first printed", value: "date" }, ["+    first_printed:", "+      type: DateTime"]],
  [{ op: "remove_field", key: "pageCount" }, ["-    page_count: {type: int, required: true}"]],
  [{ op: "rename_field", key: "title", value: "name" }, ["-    title:", "+    name:"]],
  [{ op: "retype_field", key: "title", value: "String?" }, ["-      type: String", "+      type: String?"]],
  [
    { op: "retype_field", key: "page_count", value: "int?" },
    ["-    page_count: {type: int, required: true}", "+    page_count: {type: int?, required: false}"],
  ],
  [
    { op: "set", key: "name", value: "Tome" },
    ['-  name: "BookIntent"   # keep in step with the API', '+  name: "Tome"   # keep in step with the API'],
  ],
  [
    { op: "set", key: "meaning", value: "One: two\nthree\n" },
    ["-    A book on the shelves.", "+    One: two", "+    three"],
  ],
  [{ op: "append", key: "dependencies", value: "Shelf" }, ["+  dependencies:", "+    - Shelf"]],
  [{ op: "remove", key: "owner_team" }, ["-  owner_team: catalogue"]],
])("%j changes only its own lines, with any line ends", (edit, lines) => {
  const edited = applyEdit(BOOK, edit);
  expect(changedLines(BOOK, edited)).toEqual(lines);
  const onWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expect(applyEdit(onWindows(BOOK), edit)).toBe(onWindows(edited));
  expect(applyEdit(BOOK.trimEnd(), edit)).toBe(edited.trimEnd());
});

test.each([
  ["    id: int\n", "    age: int\n"],
  ["  - name: id\n    type: int\n", "  - name: age\n    type: int\n"],
  ["    - id: int\n", "    - age: int\n"],
  ["    fields:\n      id: int\n", "      age: int\n"],
])("a new field is written as its neighbours are, and removing it restores the file: %j", (present, added) => {
  const text = intentYaml("A", `  semantic_properties:\n${present}`);
  const edited = applyEdit(text, { op: "add_field", key: "age", value: "int" });
  expect(edited).toBe(text + added);
  expect(applyEdit(edited, { op: "remove_field", key: "age" })).toBe(text);
});

test("any value can be edited into any other, in block and in flow style", async () => {
  const scalar = fc.oneof(
    fc.string({ maxLength: 6 }),
    fc.constantFrom("a: b", "one\ntwo\n", "x\n\n", " #"),
    fc.nat(),
    fc.constant(null),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "c d"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const style = fc.record({
    collectionStyle: fc.constantFrom("any" as const, "flow" as const),
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
  });
  await fc.assert(
    fc.property(value, value, style, (before, after, options) => {
      const text = `# top\n${stringify({ semantic_intent: { data: before, last: 1 } }, options)}# end\n`;
      const edited = reconcile(text, ["data"], before, after);
      expect(bodyOf(edited)).toEqual({ data: after, last: 1 });
      expect(edited).toMatch(/^# top\n[^]*# end\n$/);
    }),
    { numRuns: 300, seed: 1 },
  );
});

test("an edit that an anchor would carry elsewhere is refused", () => {
  const text = intentYaml("A", "  semantic_properties:\n    a: &same {type: int}\n    b: *same\n");
  expect(() => applyEdit(text, { op: "retype_field", key: "a", value: "bool" })).toThrow("changing something else");
});

function refactor(files: Record<string, string>, path: string, edit: PathEdit) {
  const draft = new Draft(libraryOf(files));
  applyEdits(draft, [path], [edit]);
  return draft;
}

test("a rename reaches dependencies, types and distinctive names in prose, but no everyday word", () => {
  const draft = refactor({ "lib/book.yaml": BOOK, "lib/shelf.yaml": SHELF }, "lib/book.yaml", {
    op: "rename_intent",
    value: "TomeIntent",
  });
  expect(draft.textOf("lib/book.yaml")).toBe(BOOK.replace("BookIntent", "TomeIntent"));
  expect(draft.textOf("lib/shelf.yaml")).toBe(SHELF.replaceAll("BookIntent", "TomeIntent").replace("<Book>", "<Tome>"));
});

test("renaming an intent that is named like a type leaves every intent's type alone", () => {
  const files = { "lib/a.yaml": intentYaml("SemanticTypeIntent"), "lib/shelf.yaml": SHELF };
  const draft = refactor(files, "lib/a.yaml", { op: "rename_intent", value: "Base" });
  expect(bodyOf(draft.textOf("lib/a.yaml"))).toMatchObject({ name: "Base", type: "SemanticTypeIntent" });
  expect(draft.textOf("lib/shelf.yaml")).toBe(SHELF);
});

test("a move takes the code along, mends paths and imports, and keeps every status", () => {
  const draft = refactor(
    {
      "lib/book.yaml": `${BOOK}  output_artifacts: [lib/book.dart, test/book_test.dart]\n`,
      "lib/book.dart": "import 'isbn.dart';\n",
      "lib/book_mock.dart": "import 'book.dart';\n",
      "test/book_test.dart": "import 'package:shop/book.dart';\n",
      "lib/shelf.yaml": intentYaml("Shelf", "  dependencies: [book.yaml]\n"),
      "lib/shelf.dart": 'import "book.dart" show Book;\n',
    },
    "lib/book.yaml",
    { op: "move_intent", value: "lib/stock/" },
  );
  expect(Object.fromEntries([...draft.files].map(([path, { content }]) => [path, content]))).toEqual({
    "lib/stock/book.yaml": `${BOOK}  output_artifacts: [lib/stock/book.dart, test/book_test.dart]\n`,
    "lib/stock/book.dart": "import '../isbn.dart';\n",
    "lib/stock/book_mock.dart": "import 'book.dart';\n",
    "test/book_test.dart": "import 'package:shop/stock/book.dart';\n",
    "lib/shelf.yaml": intentYaml("Shelf", "  dependencies: [lib/stock/book.yaml]\n"),
    "lib/shelf.dart": 'import "stock/book.dart" show Book;\n',
  });
  expect([...draft.baselines.keys()].toSorted()).toEqual(["lib/shelf.yaml", "lib/stock/book.yaml"]);
  expect(survey(draft.result())).toMatchObject({
    intents: [{ status: "in_step" }, { status: "in_step" }],
    problems: [],
  });
});
