import { prepareForRuns } from "@/lib/factory";
import { cleanUps, jobs } from "@/lib/jobs";
import { scheduleCleanUps } from "@/lib/platform/clean-up";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { closeMetrics } from "@/lib/platform/metrics";
import { closeQueues } from "@/lib/platform/queue/boss";
import { startWorker } from "@/lib/platform/queue/worker";
import { openDatabase } from "../../launcher/database";
import { announceReady, stopRequested } from "../../launcher/stop-signal";
import { applyFlags, type ServerFlags } from "../flags";

const FINISH_JOBS_MS = 15_000;

export async function worker(flags: ServerFlags): Promise<void> {
  process.title = "launchloom worker";
  applyFlags(flags);
  const stop = stopRequested();
  const database = await openDatabase("command");
  if (database.folder) {
    await database.close();
    throw new AppError("SETUP_ERROR", `No server is running on the data folder ${database.folder.path}.`, {
      suggestions: ["Set DATABASE_URL to the app's database, or run `launchloom start`, which includes a worker."],
    });
  }
  await startWorker(jobs);
  scheduleCleanUps(cleanUps);
  log().debug("The worker is ready");
  announceReady();
  prepareForRuns();
  await stop;
  await closeQueues(FINISH_JOBS_MS);
  await closeMetrics();
  // A job that was handed back may still hold a thread or a browser.
  process.exit(0);
}
