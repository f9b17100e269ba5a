import { loadBrandKit } from "@/lib/brand";
import { db } from "@/lib/platform/database";
import type { JobHandler } from "@/lib/platform/queue";
import { saveRevision, saveRevisions, type Revision } from "../store/assets";
import { loadCampaign, noSuchCampaign } from "../store/campaigns";
import { loadCreatives, type Creatives } from "../store/creatives";
import { makeBackgrounds } from "./backgrounds";
import { closeJob } from "./dispatch";
import { makeComposites } from "./composites";
import { editPicture } from "./edit";
import { imageQueue, type ImageJob, type ImagesTask, type ImageTask } from "./queue";
import { Workbench } from "./workbench";

const REPORT_EVERY_MS = 400;

function makeImages(bench: Workbench, { slots }: Creatives, { origin, replaceEdits }: ImagesTask) {
  const open = slots.filter((slot) => replaceEdits || !slot.image?.data.edited);
  const kept = slots.length - open.length;
  if (kept > 0) bench.notices.push(`${kept} of the images had been chosen by hand, and stayed as they were.`);
  return makeBackgrounds(bench, open, origin);
}

async function perform(bench: Workbench, task: ImageTask): Promise<Revision[]> {
  const creatives = await loadCreatives(bench.campaign);
  if (task.kind === "edit") return [await editPicture(bench, creatives, task)];
  return task.kind === "images" ? makeImages(bench, creatives, task) : makeComposites(bench, creatives, task);
}

/** Saves all of a job's pictures or none, and only once however often the job is delivered. */
function commit({ id, userId, task }: ImageJob, revisions: Revision[], notices: string[]): Promise<string[]> {
  return db().$transaction(async (tx) => {
    const { count } = await tx.campaignImageJob.updateMany({
      where: { id, finished: false },
      data: { finished: true },
    });
    if (count === 0) return notices;
    const [edit] = task.kind === "edit" ? revisions : [];
    if (edit) await saveRevision(tx, edit, userId);
    else if ((await saveRevisions(tx, revisions, userId)).length > 0) {
      notices.push("Some pictures were changed by another call while these were being made, and were left alone.");
    }
    await tx.campaignImageJob.updateMany({ where: { id }, data: { notices } });
    return notices;
  });
}

async function run(job: ImageJob, signal: AbortSignal): Promise<string[]> {
  const where = { id: job.id };
  const row = await db().campaignImageJob.findUnique({ where });
  if (!row) throw noSuchCampaign(job.campaignId);
  if (row.finished) return row.notices;

  const campaign = await loadCampaign(job.campaignId);
  const { kit, version } = await loadBrandKit(campaign.projectId);
  const bench = new Workbench(campaign, kit, version, signal);
  // Progress is only for show, so a report that fails is dropped.
  const report = () => db().campaignImageJob.updateMany({ where, data: bench.progress });
  const reporter = setInterval(() => report().catch(() => {}), REPORT_EVERY_MS);
  try {
    const revisions = await perform(bench, job.task);
    signal.throwIfAborted();
    return await commit(job, revisions, bench.notices);
  } finally {
    clearInterval(reporter);
  }
}

export const campaignImageJob: JobHandler<ImageJob, string[]> = {
  queue: imageQueue,
  concurrency: 2,
  run,
  giveUp: ({ id }) => closeJob(id),
};
