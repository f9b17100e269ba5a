import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import * as fc from "fast-check";
import { CORE_SCHEMA, load, loadAll, mergeTag } from "js-yaml";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { packagePath } from "@/lib/platform/package-root";
import { parseText } from "./parse";
import { readByOutline } from "./yaml-outline";

const OPTIONS = { schema: CORE_SCHEMA.withTags(mergeTag) };
const outlineOf = (text: string) => readByOutline(text, (stream) => loadAll(stream, OPTIONS));

/** Whether the outline gave an answer. If so, it is the parser's, in the same order. */
function agrees(text: string): boolean {
  const read = outlineOf(text);
  if (!read) return false;
  const parsed = load(text, OPTIONS);
  expect(inspect(read, { depth: null })).toBe(inspect(parsed, { depth: null }));
  return true;
}

test("the parser is left a small part of an ordinary document", () => {
  const text = stringify(load(readFileSync(packagePath("tests/support/depot/openapi.yaml"), "utf8")), {
    aliasDuplicateObjects: false,
  });
  let left = 0;
  const read = readByOutline(text, (stream) => ((left += stream.length), loadAll(stream, OPTIONS)));
  expect(read).toStrictEqual(load(text, OPTIONS));
  expect(left).toBeLessThan(text.length / 5);
});

test.each([
  ["a line that is whole here and goes on there", "a:\n  text: one\n    two\nb:\n  text: one\n"],
  ["a sequence that is not indented", "---\na:\n- x: 1\n  y: [1, 2]\n- - 3\n-\n  z: ~\nb:\n"],
  ["what looks like keys and comments in a block", "a: |+\n  b: 1\n  # c\n\n# d\ne: >2-\n    f\n  g"],
  ["unusual keys", "200: a\nNot found: b\nété: c\n'it''s': d\nTrue: e\nnull: f\n"],
])("%s", (_, text) => expect(agrees(text)).toBe(true));

test.each([
  ["an alias", "a: &x 1\nb: *x\n"],
  ["a merge", "<<: {a: 1}\n"],
  ["a key twice", "a: 1\na: 2\n"],
  ["a prototype", "__proto__:\n  a: 1\n"],
  ["a second document", "a: 1\n---\nb: 2\n"],
  ["a quote left open", "a: 'x\nb: y'\n"],
  ["a zero byte in a comment", "a: 1\n# \0\n"],
  ["a text with hardly any outline", `a:\n${"- ~\n".repeat(500)}`],
  ["uneven indentation", "a:\n    b: 1\n  c: 2\n"],
])("%s is left to the parser", (_, text) => expect(outlineOf(text)).toBeUndefined());

const each = (count: number, write: (index: number) => string) => Array.from({ length: count }, (_, at) => write(at));
const MERGES = `[&a {${each(500, (key) => `k${key}: 1`).join(", ")}}${", {<<: *a}".repeat(1400)}]`;

test.each([
  ["merged keys", each(2, (key) => `${key}: ${MERGES}`).join("\n"), /merge/i],
  [
    "depth",
    each(90, (depth) => `\n${" ".repeat(depth)}a: `).join("") + "[".repeat(150) + "]".repeat(150),
    /levels deep/,
  ],
])("the limit on %s holds for the whole text, not for each part", (_, text, cause) => {
  expect(() => parseText(text, "api.yaml", { code: "INVALID_OPENAPI", warn: () => {} })).toThrow(cause);
});

const RUNS = 2000;
const KEYS = `a|b|c|d|e|f|$ref|/p/{id}|a:b|a#b|a b|200|'k'|"q"|''|True|null|é|<<|? k|-k|a |toString`.split("|");
const VALUES = `,,,,x,x y,x: y,x:,x:y,x #c,x#c,x ,/p,1,007,1.10,-1,true,True,false x,null,NULL,~,'s','s' #c,'it''s','open,shut',"d","\\n",[],[a,b],{},|,>-,|+,|2,&n,&n x,*n,!!str 1,- x,#c,é,\tx,x\t,%,@`;
const body = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constantFrom(...KEYS), fc.constantFrom(...VALUES.split(","))) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...KEYS), fc.constant("")) },
  fc.constantFrom(...VALUES.split(","), "---", "...", ": v"),
);
const line = fc
  .tuple(fc.constantFrom("", "", "", " ", "  ", "  ", "    "), fc.constantFrom("", "", "", "", "- ", "-  ", "-"), body)
  .map(([indent, dash, rest]) => indent + dash + (Array.isArray(rest) ? rest.join(rest[1] ? ": " : ":") : rest));

test("any lines at all are read as the parser reads them, or not at all", async () => {
  let read = 0;
  const lines = fc.array(line, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(lines, fc.constantFrom("", "\n"), (some, end) => {
      read += Number(agrees(["top:", ...some].join("\n") + end));
    }),
    { numRuns: RUNS * 5 },
  );
  expect(read).toBeGreaterThan(RUNS / 2);
}, 60_000);

test("whatever a writer makes of a value is read as the parser reads it, even with a line put in", async () => {
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 20),
    singleQuote: fc.boolean(),
  });
  const text = fc.oneof(fc.lorem({ maxCount: 8 }), fc.string(), fc.constantFrom("a\nb", " a\n\n", "a: b\n# c\n"));
  const { mapping } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, text, fc.jsonValue({ maxDepth: 0 }), tie("mapping"), tie("list")),
    list: fc.array(tie("value"), { maxLength: 3 }),
    mapping: fc.dictionary(fc.oneof(fc.constantFrom(...KEYS.slice(0, 12)), text), tie("value"), { maxKeys: 4 }),
  }));
  let read = 0;
  await fc.assert(
    fc.asyncProperty(mapping, style, line, fc.nat(), (value, options, stray, place) => {
      const lines = stringify({ top: value }, options).split("\n");
      read += Number(agrees(lines.join("\n")));
      agrees(lines.toSpliced(place % lines.length, 0, stray).join("\n"));
    }),
    { numRuns: RUNS },
  );
  expect(read).toBeGreaterThan(RUNS / 2);
}, 60_000);
