import * as fc from "fast-check";
import { expect, test } from "vitest";
import { oddIntent, plainIntent, typedProperties } from "@/tests/support/invented-intents";
import { checkDartSyntax, generateDart, readDart, typesDeclaredIn } from "./index";

const RUNS = { numRuns: 60, endOnFailure: true };

test("generated code alone gives back the intent's properties", async () => {
  await fc.assert(
    fc.asyncProperty(plainIntent, async (intent) => {
      const emptied = { ...intent, fields: [], shapes: [], operations: [] };
      const read = await readDart(emptied, generateDart(intent).files.code.content);
      expect(typedProperties(read)).toEqual(typedProperties(intent));
    }),
    RUNS,
  );
});

test("odd names, types and prose give valid Dart that reads back as the intent spells it", async () => {
  await fc.assert(
    fc.asyncProperty(oddIntent(), async (intent) => {
      const { files } = generateDart(intent);
      for (const { content } of Object.values(files)) {
        expect(await checkDartSyntax(content), content).toEqual([]);
        expect(typesDeclaredIn(content)).not.toContain("Evil");
      }
      expect(typedProperties(await readDart(intent, files.code.content))).toEqual(typedProperties(intent));
    }),
    RUNS,
  );
});
