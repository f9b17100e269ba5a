import { expect, test } from "vitest";
import { startMockModel, type Reply } from "@/tests/support/mock-model";
import { crud, fileOf, openapi, ORCHARD, TREE } from "@/tests/support/openapi";
import { warningsIn } from "../protocol/log";
import { runFactory } from "../protocol/run-factory";
import { modelAdviser } from "./ask";

const document = fileOf(ORCHARD);
const TREES = {
  label: "Saplings",
  singular: "Sapling",
  group: "Stock",
  columns: ["row", "name"],
  fields: { row: { label: "Bed" } },
};
const about = (trees: object): Reply => ({ json: { resources: { trees } } });

test("advice shapes the app and is stored as overrides, which repeat the run with no model", async () => {
  const requests = await startMockModel([about(TREES)]);
  const advised = await runFactory({ document }, { adviser: modelAdviser() });
  expect(advised.model?.navigation).toMatchObject([{ label: "Stock", items: [{ label: "Saplings" }] }]);
  expect(advised.model?.pages[0]).toMatchObject({ columns: [{ label: "Bed" }, { name: "name" }] });

  const stored = String(advised.files.get("advice.json"));
  const repeated = await runFactory({ document, advice: JSON.parse(stored) });
  const overridden = await runFactory({ document, overrides: stored });
  expect(repeated.files.get("manifest.json")).toBe(advised.files.get("manifest.json"));
  expect(overridden.files.get("ui-model.json")).toBe(advised.files.get("ui-model.json"));
  expect(requests).toHaveLength(1);
});

test("the user's overrides win over advice", async () => {
  const overrides = { resources: { trees: { label: "Shrubs" } } };
  const { model } = await runFactory({ document, overrides, advice: { resources: { trees: TREES } } });
  expect(model?.resources[0]).toMatchObject({ label: "Shrubs", singular: "Shrub" });
  expect(model?.navigation[0].label).toBe("Stock");
});

test.each<[Reply, RegExp]>([
  [{ json: { resources: { shrubs: { label: "Shrubs" } } } }, /no resource shrubs/],
  [about({ columns: ["girth"] }), /girth cannot be a column/],
  [about({ columns: ["row", "row"] }), /repeat a field/],
  [about({ fields: { girth: { label: "Girth" } } }), /no field girth/],
  [about({ hidden: true }), /hidden/],
  [about({ label: "<b>{{ x }}</b>" }), /plain words/],
])("faulty advice is sent back once, and then dropped with a warning (%#)", async (reply, complaint) => {
  const requests = await startMockModel([reply]);
  const { status, files, log } = await runFactory({ document }, { adviser: modelAdviser() });
  expect(JSON.parse(requests[1].body).messages.at(-1).content).toMatch(complaint);
  expect([status, files.has("advice.json")]).toEqual(["success", false]);
  expect(warningsIn(log)).toEqual([expect.stringMatching(/gave no advice.*failed the checks/)]);
});

test("a silent model has five requests at most, until the stage's time is up", async () => {
  const requests = await startMockModel(["silence"]);
  const paths = Array.from({ length: 100 }, (_, index) => crud(`/area${index}-trees`, TREE));
  const large = fileOf(openapi(Object.assign({}, ...paths)));
  const { status, log } = await runFactory({ document: large }, { adviser: modelAdviser(undefined, 1) });
  expect(requests.length).toBeLessThanOrEqual(5);
  expect([status, warningsIn(log)]).toEqual(["success", [expect.stringContaining("limit of 1 seconds")]]);
});
