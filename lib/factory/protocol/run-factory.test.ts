import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { crud, fileOf, openapi, ORCHARD, TREE } from "@/tests/support/openapi";
import type { FactoryInput } from "../input";
import { UiModel } from "../model/schema";
import { precheckInput } from "../precheck";
import type { StageEvent } from "./log";
import { Manifest } from "./manifest";
import { runFactory } from "./run-factory";

const document = fileOf(ORCHARD);

test("a run goes through the six stages, and its manifest and log describe its files", async () => {
  const events: StageEvent[] = [];
  const { status, files, log, summary } = await runFactory({ document }, { onStage: (event) => events.push(event) });
  const manifest = Manifest.parse(JSON.parse(String(files.get("manifest.json"))));

  expect([status, summary]).toEqual(["success", { name: "Orchard", resources: 1, pages: 4, operations: 5 }]);
  expect(events).toMatchObject(
    [1, 2, 3, 4, 5, 6].flatMap((stage) => [
      { stage, status: "running" },
      { stage, status: "success" },
    ]),
  );
  expect(JSON.parse(String(files.get("protocol-log.json")))).toEqual(log);
  expect(log).toMatchObject({ version: "1.0.0", final_status: "success", artefacts_generated: manifest.files.length });
  expect(log.stages.map(({ role }) => role)).toEqual([
    "validator",
    "creator",
    "validator",
    "creator",
    "validator",
    "judge",
  ]);
  expect([...manifest.files.map(({ path }) => path), "manifest.json"].sort()).toEqual([...files.keys()].sort());
  for (const { path, sha256 } of manifest.files) {
    expect(sha256).toBe(
      path === "protocol-log.json"
        ? null
        : createHash("sha256")
            .update(files.get(path) ?? "")
            .digest("hex"),
    );
  }
});

test("the same input gives the same bytes, but for the log", async () => {
  const [first, second] = [await runFactory({ document }), await runFactory({ document })];
  for (const { files } of [first, second]) files.delete("protocol-log.json");
  expect(first.files).toEqual(second.files);
});

test("a large model, written an entry to a line, is still the model", async () => {
  const paths = Array.from({ length: 40 }, (_, index) => crud(`/area${index}-trees`, TREE));
  const { files } = await runFactory({ document: fileOf(openapi(Object.assign({}, ...paths))) });
  expect(UiModel.parse(JSON.parse(String(files.get("ui-model.json")))).pages).toHaveLength(160);
});

test("the settings shape the app", async () => {
  const { files } = await runFactory({
    document,
    name: "Grove",
    packageName: "@farm/grove",
    baseRoute: "admin/",
    apiBaseUrl: "https://api.example/v1/",
  });
  expect(JSON.parse(String(files.get("ui-model.json"))).app).toMatchObject({
    name: "Grove",
    baseRoute: "/admin",
    apiBaseUrl: "https://api.example/v1",
  });
  expect(JSON.parse(String(files.get("react/package.json"))).name).toBe("@farm/grove");
});

test.each<[Partial<FactoryInput>, string, RegExp]>([
  [{ document: fileOf("hello") }, "INVALID_OPENAPI", /not an OpenAPI document/],
  [
    { tokens: { name: "layout.tokens.json", content: '{"spacing": {"scale": [0, 4]}, "breakpoints": {"sm": 600}}' } },
    "INVALID_TOKENS",
    /lacks required keys/,
  ],
  [{ packageName: "My App" }, "VALIDATION_ERROR", /package's name/],
  [{ baseRoute: "/../up" }, "VALIDATION_ERROR", /base route/],
  [{ apiBaseUrl: "orchard" }, "VALIDATION_ERROR", /API's address/],
  [{ overrides: "resources: [" }, "VALIDATION_ERROR", /overrides, line 1/],
])("bad input halts stage 1 with a structured error, which the precheck gives too (%#)", async (bad, code, cause) => {
  const { status, error, escalation, log, files } = await runFactory({ document, ...bad });
  expect([status, error?.code, log.final_status]).toEqual(["failed", code, "failed"]);
  expect(log.stages).toMatchObject([{ stage: "1", status: "error", errors: [expect.stringMatching(cause)] }]);
  expect(escalation).toMatchObject({ fault: "input", stage: 1 });
  expect([...files.keys()]).toEqual(["protocol-log.json", "manifest.json"]);
  expect(() => precheckInput({ document, ...bad })).toThrow(cause);
});
