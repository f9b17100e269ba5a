import { describe, expect, test } from "vitest";
import { tools } from "@/lib/surfaces/mcp/tools";

const seenByModels = tools.filter(({ meta }) => !meta.cardOnly);
const bytesOf = (served: typeof tools) =>
  Buffer.byteLength(
    JSON.stringify(
      served.map(({ definition: { name, description, inputSchema } }) => ({ name, description, inputSchema })),
    ),
  );

test("a model sees at most 36 tools in 36 kB, of which nine and 8 kB are kept for intents", () => {
  const intents = seenByModels.filter(({ meta }) => meta.toolset === "intents");
  const others = seenByModels.filter((tool) => !intents.includes(tool));
  expect(others.length).toBeLessThanOrEqual(27);
  expect(bytesOf(others)).toBeLessThanOrEqual(28_000);
  expect(intents.length).toBeLessThanOrEqual(9);
  expect(bytesOf(intents)).toBeLessThanOrEqual(8000);
});

test("names are unique, and cancel, resume, restore and duplicate are kept from models", () => {
  expect(new Set(tools.map(({ meta }) => meta.name)).size).toBe(tools.length);
  expect(
    seenByModels.map(({ meta }) => meta.name).filter((name) => /cancel|resume|restore|duplicate/i.test(name)),
  ).toEqual([]);
});

const ACCEPTED_EVERYWHERE = [
  "type",
  "description",
  "properties",
  "required",
  "items",
  "enum",
  "default",
  "minimum",
  "maximum",
  "minItems",
  "maxItems",
];

function faultsIn(schema, path: string): string[] {
  const faults = Object.keys(schema).filter((keyword) => !ACCEPTED_EVERYWHERE.includes(keyword));
  if (typeof schema.type !== "string") faults.push("no single type");
  if (schema.type === "array" && !schema.items) faults.push("no items");
  if (schema.enum?.some((choice) => typeof choice !== "string")) faults.push("an enum that is not of strings");
  if (schema.required?.some((name) => !schema.properties[name])) faults.push("an undeclared required property");
  const children = [...Object.entries(schema.properties ?? {}), ...(schema.items ? [["items", schema.items]] : [])];
  return [
    ...faults.map((fault) => `${path}: ${fault}`),
    ...children.flatMap(([name, child]) => faultsIn(child, `${path}.${name}`)),
  ];
}

describe.each(seenByModels.map((tool) => [tool.meta.name, tool] as const))(
  "%s",
  (name, { meta, definition, operation }) => {
    test("is named and described for a model", () => {
      expect(name).toMatch(meta.toolset === "campaigns" ? /^[a-z][A-Za-z]{1,44}$/ : /^[a-z][a-z_]{1,44}$/);
      expect(definition.title).toBeTruthy();
      expect(definition.description.length).toBeLessThan(2048);
      expect(definition.description, "when to use it").toMatch(/\b(use|call) (it|this)\b/i);
      const mentionsAnother = seenByModels.some(
        (other) => other.meta.name !== name && definition.description.includes(other.meta.name),
      );
      expect(mentionsAnother || /\b(next|then)\b/i.test(definition.description), "what comes next").toBe(true);
      expect(Object.entries(definition.inputSchema.properties).filter(([, field]) => !field.description)).toEqual([]);
    });

    test("has schemas that every provider and client accepts", () => {
      expect(definition.inputSchema.type).toBe("object");
      expect(faultsIn(definition.inputSchema, "input")).toEqual([]);
      expect(definition.outputSchema).toMatchObject({
        $schema: "https://json-schema.org/draft/2020-12/schema",
        type: "object",
      });
    });

    test("has annotations that agree with what it takes and does", () => {
      const { readOnlyHint, destructiveHint, openWorldHint } = definition.annotations;
      expect(readOnlyHint).toBe(operation.meta.scope === "read");
      if (readOnlyHint) expect(destructiveHint).toBe(false);
      if (name.startsWith("delete")) expect(destructiveHint).toBe(true);
      const fetches = Object.keys(definition.inputSchema.properties).some((field) =>
        /^(url|openapiUrl|imageUrls?)$/.test(field),
      );
      if (fetches) expect(openWorldHint).toBe(true);
    });
  },
);
