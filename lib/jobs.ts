import { factoryJob } from "./factory";
import type { JobHandler } from "./platform/queue";

/** Every job that a worker runs. */
export const jobs: JobHandler<unknown, unknown>[] = [factoryJob];
