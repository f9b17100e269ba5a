import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { acquireThread, releaseThread } from "./threads";

const MEMORY_MB = 512;
const ENDED = -1;

test("a reusable thread serves the next run with the same limit, and only one is kept", async () => {
  const [first, second] = [acquireThread(MEMORY_MB), acquireThread(MEMORY_MB)];
  await releaseThread(first, MEMORY_MB, true);
  await releaseThread(second, MEMORY_MB, true);
  expect(second.threadId).toBe(ENDED);

  const smaller = acquireThread(MEMORY_MB / 2);
  expect(smaller).not.toBe(first);
  expect(acquireThread(MEMORY_MB)).toBe(first);
  await Promise.all([releaseThread(smaller, MEMORY_MB / 2, false), releaseThread(first, MEMORY_MB, false)]);
  expect([smaller.threadId, first.threadId]).toEqual([ENDED, ENDED]);
});

test("a thread that no run wants for a minute is ended", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const thread = acquireThread(MEMORY_MB);
  await releaseThread(thread, MEMORY_MB, true);
  vi.advanceTimersByTime(60_000);
  await once(thread, "exit");
  expect(thread.threadId).toBe(ENDED);
});
