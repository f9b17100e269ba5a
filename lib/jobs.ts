import { campaignImageJob } from "./campaigns";
import { factoryJob } from "./factory";
import type { JobHandler } from "./platform/queue";
import { captureJob } from "./references";

/** Every job that a worker runs. */
export const jobs: JobHandler<unknown, unknown>[] = [factoryJob, captureJob, campaignImageJob];
