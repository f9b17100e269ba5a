import { beforeAll, expect, test, vi } from "vitest";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { currentRequestId, withLogContext } from "@/lib/platform/log";
import { enqueue, waitForJob } from "@/lib/platform/queue";
import { startWorker } from "@/lib/platform/queue/worker";
import { changeSettings, failureOf } from "../support/users";

const queue = { name: "test", timeLimitSeconds: 50 };
const attempts: string[] = [];
const giveUp = vi.fn(async () => {});

async function run(task: string) {
  attempts.push(task);
  if (task === "refuse") throw new AppError("INVALID_FILE", "No good.", { suggestions: ["Mend it."] });
  if (task === "hang" && count("hang") === 1) await new Promise(() => {});
  if (task === "crash" || (task === "flake" && count("flake") === 1)) throw new Error("An inner detail");
  return { task, requestId: currentRequestId() };
}

const count = (task: string) => attempts.filter((attempt) => attempt === task).length;
const send = (task: string) => db().$transaction((tx) => enqueue(tx, queue, task));
const resultOf = async (task: string) => waitForJob(queue, await send(task));

beforeAll(() => {
  changeSettings({ LAUNCHLOOM_LOG_LEVEL: "silent" });
  return startWorker([{ queue, concurrency: 2, run, giveUp }]);
});

test("a job carries the id of the request that queued it", async () => {
  const result = await withLogContext({ requestId: "request-1" }, () => resultOf("echo"));
  expect(result).toEqual({ task: "echo", requestId: "request-1" });
});

test("a job queued in a transaction that fails never runs", async () => {
  const failed = db().$transaction(async (tx) => {
    await enqueue(tx, queue, "rolled back");
    throw new Error("Undo");
  });
  await expect(failed).rejects.toThrow("Undo");
  await resultOf("later");
  expect(count("rolled back")).toBe(0);
});

test("a backlog drains, each job once", async () => {
  const ids = await db().$transaction(async (tx) => {
    const queued = [];
    for (let index = 0; index < 60; index++) queued.push(await enqueue(tx, queue, "backlog"));
    return queued;
  });
  await Promise.all(ids.map((id) => waitForJob(queue, id)));
  expect(count("backlog")).toBe(60);
});

test.concurrent("a refusal reaches the caller with no retry", async () => {
  expect(await failureOf(resultOf("refuse"))).toMatchObject({ code: "INVALID_FILE", suggestions: ["Mend it."] });
  expect(count("refuse")).toBe(1);
  expect(giveUp).toHaveBeenCalledWith("refuse", expect.objectContaining({ message: "No good." }));
});

test.concurrent("an unexpected failure is retried", async () => {
  expect(await resultOf("flake")).toMatchObject({ task: "flake" });
});

test.concurrent("an attempt that outlasts its time limit fails, and is retried", async () => {
  const jobId = await db().$transaction((tx) => enqueue(tx, { ...queue, timeLimitSeconds: 2 }, "hang"));
  expect(await waitForJob(queue, jobId)).toMatchObject({ task: "hang" });
  expect(count("hang")).toBeGreaterThan(1);
});

test.concurrent("a job that always fails is given up, without leaking the cause", async () => {
  expect((await failureOf(resultOf("crash"))).message).not.toContain("inner detail");
  expect(count("crash")).toBe(3);
  await vi.waitFor(() => expect(giveUp).toHaveBeenCalledWith("crash", expect.anything()), 20_000);
});
