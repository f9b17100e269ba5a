import { once } from "node:events";
import { relative, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { AppError, messageOf } from "@/lib/platform/errors";
import { printProgress, printResult } from "../report";
import { printable, stepLine } from "./print";
import { findUnnoticed } from "./scan";
import type { Sync } from "./sync";

// Long enough for an editor to finish one save, and for chokidar's own pause between events on one file.
const QUIET_MS = 70;
const LONGEST_BURST_MS = 3000;
// Some editors take a file away before they write the new one, and Git does so in a checkout.
const DELETION_DELAY_MS = 300;
const RETRY_MS = 500;
// Every file is looked at this often, which makes up for an event that the system dropped.
const POLL_SECONDS = 5;

const WATCHED = /^$|^intents\.lock$|^pubspec\.yaml$|^(lib|test)(\/[^./][^/]*)*$/;

const isPassing = (error: unknown) =>
  !(error instanceof AppError) || error.status >= 500 || error.code === "RATE_LIMITED";

/** Syncs whenever either side changes, until `stop` fires. Events say which files to read again: what to do comes from a scan. */
export async function keepInStep(sync: Sync, stop: AbortSignal): Promise<void> {
  const { folder, memory } = sync;
  const { root } = folder;
  const pathOf = (absolute: string) => relative(root, absolute).replaceAll(sep, "/");
  let wake = new AbortController();
  let lastEvent = 0;
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => !WATCHED.test(pathOf(path)),
  });
  watcher.on("all", (_event, path) => {
    memory.unchanged?.delete(pathOf(path));
    lastEvent = Date.now();
    wake.abort();
  });
  const watcherFault = (error: unknown) =>
    `Some files cannot be watched, and are checked every ${POLL_SECONDS} s: ${messageOf(error)}`;
  let said = new Set<string>();
  let isWatcherFaulty = false;
  watcher.on("error", (error) => {
    if (!isWatcherFaulty) printProgress(watcherFault(error));
    isWatcherFaulty = true;
  });

  async function syncOnce(): Promise<boolean> {
    let plan = await sync.plan();
    if (plan.steps.some(({ action }) => action === "delete on server")) {
      await sleep(DELETION_DELAY_MS);
      memory.unchanged?.clear();
      plan = await sync.plan();
    }
    const { done, failures, isComplete } = await sync.apply(plan);
    const lasting = [...done.filter(({ action }) => action === "conflict").map((step) => stepLine(step)), ...failures];
    for (const step of done) if (step.action !== "conflict") printResult(stepLine(step));
    for (const line of lasting) if (!said.has(line)) printResult(printable(line));
    said = new Set(lasting);
    return isComplete;
  }

  let lastLook = Date.now();
  async function rest(woken: AbortSignal): Promise<void> {
    await sync.remote.waitForChange(POLL_SECONDS, woken);
    if (Date.now() - lastLook < POLL_SECONDS * 1000) return;
    await findUnnoticed(folder, memory, woken);
    if (!woken.aborted) lastLook = Date.now();
  }

  let lastFault = "";
  try {
    await once(watcher, "ready", { signal: stop }).catch(() => undefined);
    memory.unchanged = new Map();
    printProgress(`Watching ${root}. Press Ctrl+C to stop.`);
    while (!stop.aborted) {
      wake = new AbortController();
      const woken = AbortSignal.any([wake.signal, stop]);
      try {
        const isComplete = await syncOnce();
        if (lastFault) printProgress("In step again.");
        lastFault = "";
        if (isComplete) await rest(woken);
        else await sleep(RETRY_MS, undefined, { signal: woken });
      } catch (error) {
        if (!isPassing(error) && !(error instanceof AppError && error.code === "INVALID_FILE")) throw error;
        if (!woken.aborted) {
          memory.unchanged?.clear();
          if (messageOf(error) !== lastFault) printProgress(`${messageOf(error)} Trying again.`);
          lastFault = messageOf(error);
          await sleep(RETRY_MS);
        }
      }
      const deadline = Date.now() + LONGEST_BURST_MS;
      while (Date.now() < Math.min(lastEvent + QUIET_MS, deadline)) await sleep(lastEvent + QUIET_MS - Date.now());
    }
  } finally {
    await watcher.close();
  }
}
