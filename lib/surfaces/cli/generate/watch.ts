import { once } from "node:events";
import path from "node:path";
import { watch } from "chokidar";
import { sha256Of } from "@/lib/factory/core";
import { messageOf } from "@/lib/platform/errors";
import { printProgress, reportFailure } from "../report";
import { isUrl, loadDocument } from "./document";

/** An editor's save is several writes, and a checkout many saves. */
const SETTLE_MS = 100;
const POLL_URL_MS = 2000;

/** Calls `onChange` when the document at `url` differs from what it was. A server that is down has no new document. */
async function pollUrl(url: string, onChange: () => void): Promise<NodeJS.Timeout> {
  const read = () =>
    loadDocument(url).then(
      ({ bytes }) => sha256Of(bytes),
      () => undefined,
    );
  let last = await read();
  const timer: NodeJS.Timeout = setTimeout(async () => {
    const now = (await read()) ?? last;
    if (now !== last) onChange();
    last = now;
    timer.refresh();
  }, POLL_URL_MS);
  return timer;
}

/** Runs `generate` now and after each change to a source, until a signal comes. A failed run only prints its error. */
export async function watchSources(
  sources: string[],
  generate: (onRead: (file: string) => void) => Promise<unknown>,
): Promise<void> {
  const files = new Set<string>();
  // Folders are watched rather than files, since many editors save by replacing the file.
  const folders = new Set<string>();
  function include(file: string): string {
    files.add(path.resolve(file));
    const folder = path.dirname(path.resolve(file));
    folders.add(folder);
    return folder;
  }
  const watcher = watch(sources.filter((source) => !isUrl(source)).map(include), {
    depth: 0,
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: SETTLE_MS, pollInterval: SETTLE_MS / 4 },
  });
  const onRead = (file: string) =>
    void (folders.has(path.dirname(path.resolve(file))) ? include(file) : watcher.add(include(file)));

  let running = Promise.resolve();
  let isQueued = false;
  function runSoon(): void {
    if (isQueued) return;
    isQueued = true;
    running = running.then(async () => {
      isQueued = false;
      await generate(onRead).catch(reportFailure);
      printProgress("Watching for changes. Press Ctrl+C to stop.");
    });
  }

  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  watcher.on("all", (_event, file) => files.has(path.resolve(file)) && runSoon());
  watcher.on("error", (error) => printProgress(`warning: changes may be missed: ${messageOf(error)}`));
  if (folders.size > 0) await new Promise<void>((resolve) => watcher.once("ready", resolve));
  const polls = await Promise.all(sources.filter(isUrl).map((url) => pollUrl(url, runSoon)));
  runSoon();
  await stopped;
  for (const poll of polls) clearTimeout(poll);
  await watcher.close();
  await running;
}
