import { removeOldActivity } from "./activity";
import { removeExpiredCredentials } from "./auth";
import { campaignImageJob } from "./campaigns";
import { factoryJob, removeExpiredSnapshots } from "./factory";
import { removeOldEvents, removeSpentBookkeeping } from "./platform/clean-up";
import { removeUnusedFiles } from "./platform/files/sweep";
import type { JobHandler } from "./platform/queue";
import { removeLapsedProjectsAndInvitations, removeOldUploads } from "./projects";
import { captureJob } from "./references";

/** Every job that a worker runs. */
export const jobs: JobHandler<unknown, unknown>[] = [factoryJob, captureJob, campaignImageJob];

/** What a worker does every hour. */
export const cleanUps = [
  removeSpentBookkeeping,
  removeExpiredCredentials,
  removeExpiredSnapshots,
  removeOldActivity,
  removeOldEvents,
  removeOldUploads,
  removeLapsedProjectsAndInvitations,
  removeUnusedFiles,
];
