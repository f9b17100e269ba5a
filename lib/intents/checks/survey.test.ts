import { expect, test } from "vitest";
import { BOOK, intentYaml, libraryOf, SHELF } from "@/tests/support/intents";
import { lockText, parseLock } from "../library/lock";
import { settleBaselines } from "../library/status";
import { intentsIn } from "../reading/cache";
import { survey } from "./survey";

const problemsIn = (files: Record<string, string>) =>
  survey(libraryOf(files)).problems.map(({ path, line, code, message }) => `${path}:${line} ${code} ${message}`);
const needing = (name: string, ...others: string[]) =>
  intentYaml(name, `  dependencies:\n${others.map((other) => `    - ${other}\n`).join("")}`);

test("names, Dart classes, paths and packages all satisfy a reference", () => {
  const files = {
    "lib/book.yaml": BOOK,
    "lib/shelf.yaml": SHELF,
    "lib/rooms/hall.yaml": needing("Hall", "Shelf", "../book.yaml", "Lamp", "provider", "package:http/http.dart"),
    "lib/lamp.dart": "abstract interface class Lamp {}\n",
  };
  expect(problemsIn(files)).toEqual([]);
});

test("each kind of problem has its line and cure, and a broken file hides none", () => {
  expect(
    problemsIn({
      "lib/a.yaml": needing("Alpha", "Beta", "Bok", "Broken"),
      "lib/b.yaml": needing("Beta", "Gamma"),
      "lib/book.yaml": BOOK,
      "lib/broken.yaml": intentYaml("Broken", "  a: b: c\n"),
      "lib/c.yaml": needing("Gamma", "Alpha"),
      "lib/d.yaml": intentYaml("BookIntent", "", "SemanticTypIntent"),
      "lib/e.yaml": intentYaml(
        "E",
        "  semantic_properties:\n    a:\n      type: Strng\n    b:\n      type: List<int\n",
      ),
      "lib/f.yaml": intentYaml("F", "  dependecies: []\n  output_artifacts: [../../x.dart]\n"),
    }),
  ).toEqual(
    [
      /^lib\/a.yaml:6 dependency_cycle .*Alpha → Beta → Gamma → Alpha\. Remove/,
      /^lib\/a.yaml:7 missing_dependency .*Did you mean Book\?/,
      /^lib\/book.yaml:3 duplicate_name .*lib\/d.yaml.*Rename/,
      /^lib\/broken.yaml:5 invalid_yaml .*needs quotes/,
      /^lib\/d.yaml:2 duplicate_name .*lib\/book.yaml/,
      /^lib\/d.yaml:3 unknown_type .*Did you mean SemanticTypeIntent\?/,
      /^lib\/e.yaml:7 unknown_type .*Did you mean String\?/,
      /^lib\/e.yaml:9 unknown_type .*Write a Dart type/,
      /^lib\/f.yaml:5 misspelt_key .*Did you mean dependencies\?/,
      /^lib\/f.yaml:6 artifact_outside/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a cycle of any length is reported once", () => {
  const size = 6000;
  const ring = Array.from({ length: size }, (_, index) => [
    `lib/n${index}.yaml`,
    needing(`N${index}`, `N${(index + 1) % size}`),
  ]);
  expect(problemsIn(Object.fromEntries(ring))).toEqual([expect.stringContaining("N7 → … → N0")]);
  expect(problemsIn({ "lib/a.yaml": needing("Alpha", "Alpha") })).toEqual([expect.stringContaining("Alpha → Alpha")]);
});

test("statuses follow the lock, through a checkout on Windows and a move", () => {
  const CODE = "class Book {}\n";
  const start = libraryOf({ "lib/book.yaml": BOOK, "lib/book.dart": CODE });
  const lock = lockText(settleBaselines(intentsIn(start), start));
  const statusOf = (files: Record<string, string>, baselines = parseLock(lock)) => {
    const library = { ...libraryOf(files), baselines };
    return survey({ ...library, baselines: settleBaselines(intentsIn(library), library) }).intents[0]?.status;
  };
  const edited = BOOK.replace("shelves", "table");
  expect(statusOf({ "lib/book.yaml": BOOK }, new Map())).toBe("not_generated");
  expect(statusOf({ "lib/book.yaml": edited, "lib/book.dart": CODE }, new Map())).toBe("in_step");
  expect(statusOf({ "lib/book.yaml": BOOK.replaceAll("\n", "\r\n"), "lib/book.dart": `\uFEFF${CODE}` })).toBe(
    "in_step",
  );
  expect(statusOf({ "lib/book.yaml": edited, "lib/book.dart": CODE })).toBe("intent_changed");
  expect(statusOf({ "lib/book.yaml": BOOK, "lib/book.dart": "" })).toBe("code_changed");
  expect(statusOf({ "lib/book.yaml": BOOK })).toBe("code_changed");
  expect(statusOf({ "lib/book.yaml": edited, "lib/book.dart": "" })).toBe("both_changed");
  expect(statusOf({ "lib/new/book.yaml": BOOK, "lib/new/book.dart": CODE })).toBe("in_step");
  expect(statusOf({ "lib/new/book.yaml": edited, "lib/new/book.dart": CODE })).toBe("intent_changed");
  expect(() => parseLock(`<<<<<<< ours\n${lock}`)).toThrow("merge conflict");
  expect(() => parseLock('{"format": 1, "intents": {"a": 1}}')).toThrow("not a lock");
});
