import { survey } from "@/lib/intents/core";
import { AppError } from "@/lib/platform/errors";
import { Folder } from "../intents/folder";
import { printable, problemLine, stepLine, tally } from "../intents/print";
import { leftOut } from "../intents/scan";
import { type Plan, type Report, Sync } from "../intents/sync";
import { EXIT_FAILED, printProgress, printResult } from "../report";

interface SyncOptions {
  project?: string;
  watch?: boolean;
  dryRun?: boolean;
}

const MOST_PASSES = 5;

async function syncToTheEnd(sync: Sync, first: Plan): Promise<Report> {
  let report = await sync.apply(first);
  for (let pass = 1; !report.isComplete && pass < MOST_PASSES; pass++) {
    const next = await sync.apply(await sync.plan());
    report = { ...next, done: [...report.done.filter(({ action }) => action !== "conflict"), ...next.done] };
  }
  return report;
}

/** Whether the two sides are now the same. */
async function syncAndReport(sync: Sync, isDryRun: boolean): Promise<boolean> {
  const plan = await sync.plan();
  const project = JSON.stringify(sync.remote.project.name);
  for (const line of leftOut(sync.folder, plan.scan)) printProgress(printable(line));
  if (isDryRun) {
    printResult(
      [...plan.steps.map((step) => stepLine(step, true)), `Dry run against ${project}: nothing was changed.`].join(
        "\n",
      ),
    );
    return true;
  }
  const { done, failures, isComplete } = await syncToTheEnd(sync, plan);
  for (const problem of survey(plan.scan).problems)
    if (problem.severity === "error") printProgress(problemLine(problem));
  for (const failure of failures) printProgress(printable(failure));
  if (!isComplete) printProgress("Files kept changing during the sync. Run it again.");
  printResult([...done.map((step) => stepLine(step)), `Synced with ${project}: ${tally(done)}.`].join("\n"));
  return isComplete && failures.length === 0 && !done.some(({ action }) => action === "conflict");
}

export async function intentsSync(dir: string, { project, watch, dryRun = false }: SyncOptions): Promise<void> {
  if (watch && dryRun) {
    throw new AppError("VALIDATION_ERROR", "--watch and --dry-run cannot be used together.", {
      suggestions: ["Try --dry-run first, then --watch."],
    });
  }
  const sync = new Sync(new Folder(dir), project);
  const isInStep = await syncAndReport(sync, dryRun);
  if (!watch) {
    if (!isInStep) process.exitCode = EXIT_FAILED;
    return;
  }
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  await (await import("../intents/watch")).keepInStep(sync, stop.signal);
}
