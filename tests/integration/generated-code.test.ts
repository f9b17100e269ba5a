import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { AWKWARD } from "../support/awkward-document";
import { buildApp, generateApp, unformattedFiles } from "../support/generated-app";

test("awkward names and recursive types give an app that type-checks and builds", async () => {
  const { project, remove } = await generateApp({
    document: { name: "api.json", bytes: Buffer.from(JSON.stringify(AWKWARD)) },
  });
  onTestFinished(remove);
  await expect(buildApp(project, { checkTypes: true })).resolves.toBeUndefined();
}, 120_000);

test("the code is written as the formatter would write it", async () => {
  const bytes = readFileSync(new URL("../support/depot/openapi.yaml", import.meta.url));
  const { project, remove } = await generateApp({ document: { name: "openapi.yaml", bytes } });
  onTestFinished(remove);
  expect(unformattedFiles(project)).toEqual([]);
});
