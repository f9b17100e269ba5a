import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { factoryJob, removeExpiredSnapshots } from "@/lib/factory";
import { THREAD_LIMITS } from "@/lib/factory/runs/in-thread";
import { attemptRun } from "@/lib/factory/runs/job";
import { db } from "@/lib/platform/database";
import { startMockModel } from "../support/mock-model";
import { crud, object, openapi, text, TREE } from "../support/openapi";
import { mcpInProcess } from "../support/surfaces";
import { download, failureOf, newUser, type TestUser } from "../support/users";

// No worker listens here: each test attempts the jobs itself, when and as often as it likes.

const FARMS = JSON.stringify(openapi({ ...crud("/trees", TREE), ...crud("/farms", object({ id: text, name: text })) }));
const LARGE = JSON.stringify(
  openapi(Object.assign({}, ...Array.from({ length: 400 }, (_, n) => crud(`/area${n}-trees`, TREE)))),
);
const LIST = "react/src/pages/trees-list.tsx";
const RELABEL = { resources: { trees: { label: "Saplings" } } };
const HOUR_MS = 3_600_000;

let user: TestUser;
let factory: TestUser["api"]["factory"];
let first: Awaited<ReturnType<typeof completed>>;

const attempt = (runId: string, limits = {}) =>
  attemptRun(runId, new AbortController().signal, { ...THREAD_LIMITS, ...limits }).catch((error) => {
    if (error.code !== "PAYLOAD_TOO_LARGE") throw error;
    return factoryJob.giveUp({ runId }, error);
  });

async function completed(queued: Promise<{ runId: string }>, limits = {}) {
  const { runId } = await queued;
  await attempt(runId, limits);
  return factory.get({ runId });
}

const fileOf = async ({ runId }: { runId: string }, path: string) => (await factory.readFile({ runId, path })).content;
const zipOf = async ({ downloadUrl }: { downloadUrl?: string }) => unzipSync(await download(downloadUrl));
const jsonIn = (zip: Record<string, Uint8Array>, path: string) => JSON.parse(Buffer.from(zip[path]).toString());

beforeAll(async () => {
  user = await newUser();
  factory = user.api.factory;
  first = await completed(factory.generate({ openapi: FARMS }));
});

describe("a finished run", () => {
  test("gives its files one by one, in pages, and as a ZIP that its manifest describes", async () => {
    const { runId } = first;
    const zip = await zipOf(first);
    expect(first).toMatchObject({ status: "success", engine: "rules", rollbackStages: ["2", "3", "4", "5"] });
    expect(Object.keys(zip).sort()).toEqual(
      [...jsonIn(zip, "manifest.json").files.map(({ path }) => path), "manifest.json"].sort(),
    );
    expect((await factory.readFile({ runId, path: "./react/src/pages/" })).files).toHaveLength(8);

    let [content, pages] = ["", 0];
    for (let cursor = "0"; cursor; pages++) {
      const page = await factory.readFile({ runId, path: "ui-model.json", cursor });
      [content, cursor] = [content + page.content, page.nextCursor];
    }
    expect([content, pages > 1]).toEqual([Buffer.from(zip["ui-model.json"]).toString(), true]);
    expect(await fileOf(first, ".launchloom/merge-base.br")).toBeUndefined();
    expect((await failureOf(factory.readFile({ runId, path: "../secret" }))).code).toBe("NOT_FOUND");
  });

  test("says which page serves each operation, and a change there becomes an override and a run to compare", async () => {
    const outline = await factory.outline(first);
    expect(outline.operations[1]).toMatchObject({
      method: "POST",
      path: "/trees",
      pages: [{ pageId: "trees-create", role: "create" }],
    });
    expect(outline.resources[0]).toMatchObject({
      layout: "table",
      fields: expect.arrayContaining([{ name: "row", label: "Row", canBeColumn: true }]),
    });

    const changes = {
      resources: { trees: { columns: ["row"] } },
      operations: { "DELETE /farms/{id}": { hidden: true } },
    };
    const second = await completed(
      factory.rerun({ runId: first.runId, overrides: "resources: {trees: {label: Saplings}}", changes }),
    );
    const changed = await factory.outline(second);
    expect(changed.overrides.resources).toEqual({ trees: { label: "Saplings", columns: ["row"] } });
    expect(changed.resources[0]).toMatchObject({ label: "Saplings", columns: ["row"], layout: "cards" });
    expect(changed.operations.at(-1)).toMatchObject({ method: "DELETE", hidden: true, pages: [] });

    const comparison = await factory.compare({ runId: second.runId, path: LIST });
    expect(comparison).toMatchObject({
      baseRunId: first.runId,
      api: [],
      files: expect.arrayContaining([{ path: LIST, change: "changed" }]),
    });
    expect(comparison.overrides).toContainEqual({ path: "resources.trees.label", after: '"Saplings"' });
    expect(comparison.pages[0].details).toContain("layout: was table, is now cards");
    expect(comparison.diff.hunks.flatMap(({ lines }) => lines)).toContainEqual(expect.stringMatching(/^\+.*Saplings/));
    expect((await failureOf(factory.rerun({ runId: first.runId, changes: { colour: "red" } }))).code).toBe(
      "VALIDATION_ERROR",
    );
  });
});

describe("rollback", () => {
  test("is a tool that replans with new overrides and keeps the files that it is told to", async () => {
    const { tool, client } = await mcpInProcess(await user.token());
    const input = {
      runId: first.runId,
      target_stage: 2,
      reason: "Wrong word",
      overrides: RELABEL,
      preserve_artifacts: [LIST],
    };
    const run = await completed(tool("rollback_factory_run", input));
    await client.close();
    expect(run).toMatchObject({
      status: "success",
      origin: { kind: "rollback", runId: first.runId, stage: 2, reason: "Wrong word" },
    });
    expect(await fileOf(run, LIST)).toBe(await fileOf(first, LIST));
    expect(await fileOf(run, "react/src/navigation.ts")).toContain("Saplings");
    expect((await factory.log(run)).stages[0].decisions[0]).toBe("Rolled back to stage 2: Wrong word");
  });

  test("of an HTMX run finds no fault in the files that it keeps or restores", async () => {
    const { runId } = await completed(factory.generate({ openapi: FARMS, targets: ["htmx"] }));
    for (const again of [{ target_stage: "2", preserve_artifacts: ["htmx"] }, { target_stage: "5" }]) {
      const run = await completed(factory.rollback({ runId, reason: "Once more", ...again }));
      expect(run).toMatchObject({ status: "success", summary: { warningCount: 0 } });
    }
  });

  test("that keeps a file which no longer fits is escalated with partial results, and resumed with new input", async () => {
    const overrides = { resources: { farms: { hidden: true } } };
    const preserve_artifacts = ["react/src/routes.ts"];
    const rejected = await completed(
      factory.rollback({ runId: first.runId, target_stage: "2", reason: "No farms", overrides, preserve_artifacts }),
    );
    const { runId } = rejected;
    expect(rejected).toMatchObject({
      status: "partial",
      escalation: { fault: "technical", stage: 5 },
      snapshotsExpireAt: undefined,
    });
    expect(await fileOf(rejected, LIST)).toContain("Trees");
    expect((await failureOf(factory.resume({ runId }))).message).toMatch(/same input/);

    const resumed = await completed(factory.resume({ runId, openapi: FARMS.replaceAll("/trees", "/shrubs") }));
    expect(resumed).toMatchObject({ status: "success", summary: { resources: 1 } });
    expect((await factory.compare({ runId: resumed.runId })).api).toContainEqual({
      change: "added",
      subject: "GET /shrubs",
      details: [],
    });
    expect((await factory.get({ runId })).snapshotsExpireAt).toBeDefined();
  });

  test("goes back to a snapshot for 24 hours after approval, and no longer", async () => {
    const run = await completed(factory.rollback({ runId: first.runId, target_stage: "5", reason: "Check again" }));
    const { runId } = run;
    expect((await factory.log(run)).stages[3].decisions).toEqual(["Taken from the earlier run's snapshot."]);
    expect(await fileOf(run, "manifest.json")).toBe(await fileOf(first, "manifest.json"));
    expect((Date.parse(run.snapshotsExpireAt) - Date.parse(run.finishedAt)) / HOUR_MS).toBeCloseTo(24, 2);

    await db().factoryRun.update({ where: { id: runId }, data: { snapshotsExpireAt: new Date(Date.now() - 1) } });
    await removeExpiredSnapshots();
    expect((await db().factoryRun.findUnique({ where: { id: runId } })).snapshots).toEqual({});
    expect((await failureOf(factory.rollback({ runId, target_stage: "4", reason: "Late" }))).message).toMatch(
      /24 hours after/,
    );
    expect((await factory.get(first)).rollbackStages).toHaveLength(4);
    expect(await fileOf(run, LIST)).toContain("Trees");
  });

  test.each([
    [{ preserve_artifacts: ["react/nothing.tsx"] }, /no file "react\/nothing.tsx"/],
    [{ preserve_artifacts: ["manifest.json"] }, /cannot be preserved/],
    [{ target_stage: "4", overrides: RELABEL }, /made in stage 2/],
    [{ target_stage: "6" }, /2, 3, 4 or 5/],
  ])("refuses what it cannot do (%#)", async (bad, cause) => {
    const input = { runId: first.runId, target_stage: "2", reason: "Why not", ...bad };
    expect((await failureOf(factory.rollback(input))).message).toMatch(cause);
  });
});

test("a job that runs twice, at once or later, gives one result", async () => {
  const { runId } = await factory.generate({ openapi: FARMS });
  const row = () => db().factoryRun.findUnique({ where: { id: runId } });
  const attempts = [attempt(runId), attempt(runId)];
  await Promise.race(attempts);
  const result = await row();
  await Promise.all([...attempts, attempt(runId)]);
  expect(await row()).toEqual(result);
  expect((await factory.log({ runId })).stages.map(({ stage }) => stage)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await fileOf({ runId }, "manifest.json")).toBe(await fileOf(first, "manifest.json"));
});

test("a run shows its decisions as it goes, stops when cancelled, and can be resumed", async () => {
  const requests = await startMockModel(["silence", { json: { resources: {} } }], {
    env: { LLM_TIMEOUT_MS: "600000" },
  });
  const { runId } = await factory.generate({ openapi: FARMS, name: "Held up" });
  const running = attempt(runId);
  await vi.waitFor(
    async () => expect([requests.length, (await factory.log({ runId })).stages.length]).toEqual([1, 1]),
    30_000,
  );
  expect((await failureOf(factory.readFile({ runId }))).code).toBe("CONFLICT");

  expect(await factory.cancel({ runId })).toEqual({ runId, status: "failed" });
  await running;
  expect(await factory.get({ runId })).toMatchObject({ error: { code: "CANCELLED" }, downloadUrl: undefined });
  expect(await completed(factory.resume({ runId }))).toMatchObject({
    status: "success",
    origin: { kind: "resume", stage: 2 },
  });
  expect((await factory.cancel(first)).status).toBe("success");
});

test("a deleted run is never attempted, and one that follows it stays whole", async () => {
  const doomed = await completed(factory.generate({ openapi: FARMS }));
  const follower = await factory.rollback({
    runId: doomed.runId,
    target_stage: "4",
    reason: "Again",
    preserve_artifacts: ["react/src"],
  });
  await factory.delete(doomed);
  await attempt(doomed.runId);
  expect((await failureOf(factory.get(doomed))).code).toBe("NOT_FOUND");
  expect((await completed(Promise.resolve(follower))).status).toBe("success");
});

test.each([
  [{ memoryMb: 8 }, /over 8 MB of memory/],
  [{ stageSeconds: 0.001 }, /over 0.001 seconds/],
])("a thread that passes a limit is ended, logged and escalated (%#)", async (limits, cause) => {
  const run = await completed(factory.generate({ openapi: LARGE }), limits);
  expect(run).toMatchObject({
    status: "failed",
    error: { message: expect.stringMatching(cause) },
    escalation: { fault: "limit" },
  });
  expect(jsonIn(await zipOf(run), "protocol-log.json").stages.slice(-2)).toMatchObject([
    { status: "error", errors: [expect.stringMatching(cause)] },
    { role: "judge", errors: [expect.stringContaining("Escalated")] },
  ]);
});

test("a run that is given up late keeps its code as a partial result, and resumes from that snapshot", async () => {
  const { runId } = await factory.generate({ openapi: FARMS });
  // The row as a worker that died in stage 5 would leave it.
  const { stages, snapshots, log } = await db().factoryRun.findUnique({ where: { id: first.runId } });
  const data = {
    stages: { ...stages, 5: { status: "running" }, 6: undefined },
    snapshots: { ...snapshots, 5: undefined },
    log: JSON.stringify(JSON.parse(log).slice(0, 4)),
  };
  await db().factoryRun.update({ where: { id: runId }, data: { status: "running", ...data } });
  await factoryJob.giveUp({ runId }, await failureOf(factory.outline({ runId })));
  expect(await factory.get({ runId })).toMatchObject({ status: "partial", escalation: { fault: "limit", stage: 5 } });
  expect(await fileOf({ runId }, LIST)).toBe(await fileOf(first, LIST));
  expect(await completed(factory.resume({ runId }))).toMatchObject({ status: "success", origin: { stage: 5 } });
});

test("a model is asked once for the same inputs, and its advice stays through a re-run", async () => {
  const requests = await startMockModel([{ json: RELABEL }, { json: { resources: { trees: { label: "Other" } } } }]);
  const advised = await completed(factory.generate({ openapi: FARMS }));
  const again = await completed(factory.generate({ openapi: FARMS }));
  const rerun = await completed(factory.rerun({ runId: advised.runId, changes: { order: ["farms"] } }));
  expect([advised.engine, requests.length]).toEqual(["model", 1]);
  expect(await fileOf(again, "manifest.json")).toBe(await fileOf(advised, "manifest.json"));
  expect(await factory.outline(rerun)).toMatchObject({ advice: RELABEL, resources: [{ label: "Saplings" }, {}] });
  expect((await completed(factory.generate({ openapi: FARMS, advise: false }))).engine).toBe("rules");
});

test("a wrong upload is refused at once if it is small, and by stage 1 if it is large", async () => {
  const notes = (size: number) => user.upload("notes.json", JSON.stringify({ notes: "x".repeat(size) }));
  const refusal = await failureOf(factory.generate({ uploadId: await notes(10) }));
  expect(refusal.code).toBe("INVALID_OPENAPI");
  const run = await completed(factory.generate({ uploadId: await notes(2 * 1024 ** 2) }));
  expect(run).toMatchObject({ status: "failed", error: { code: refusal.code, message: refusal.message } });

  const uploadId = await user.upload("farms.json", FARMS + " ".repeat(2 * 1024 ** 2));
  expect((await failureOf((await newUser()).api.factory.generate({ uploadId }))).code).toBe("NOT_FOUND");
  expect((await completed(factory.resume({ runId: run.runId, uploadId }))).status).toBe("success");
});
