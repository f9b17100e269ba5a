import { db } from "@/lib/platform/database";
import type { JobHandler } from "@/lib/platform/queue";
import { settings } from "@/lib/platform/settings";
import { outlineOf } from "../page/outline";
import type { SaveOutcome } from "../schemas";
import { saveResultOf, saveSession } from "../store/save";
import { storeScreenshots } from "../store/screenshots";
import { captureSite } from "./capture-site";
import { captureQueue, type CaptureJob } from "./queue";
import { toSession } from "./to-session";

async function run({ referenceId: id, url, ...saving }: CaptureJob, signal: AbortSignal): Promise<SaveOutcome> {
  const done = await db().referenceSession.findUnique({ where: { id }, select: { number: true, screenshots: true } });
  if (done) return { ...saveResultOf(id, done.number, done.screenshots.length), brandChange: "unchanged" };

  const capture = await captureSite(url, { policy: { allowHosts: settings().allowHosts }, withFiles: true, signal });
  const { screenshot, page, fontFiles } = capture;
  if (!screenshot) throw new Error("A capture with files has a screenshot");
  const { session, reading, logo } = await toSession(capture, screenshot);
  const { images, warnings } = await storeScreenshots(session);
  signal.throwIfAborted();
  const draft = { id, session, images, reading, outline: outlineOf(page, screenshot.height) };
  return saveSession(draft, { ...saving, origin: "captured", files: { logo, fontFiles } }, [
    ...capture.warnings,
    ...warnings,
  ]);
}

export const captureJob: JobHandler<CaptureJob, SaveOutcome> = { queue: captureQueue, concurrency: 2, run };
