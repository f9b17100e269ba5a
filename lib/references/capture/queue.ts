import type { Queue } from "@/lib/platform/queue";
import type { SaveOutcome } from "../schemas";

export interface CaptureJob {
  /** The id that the session will have, so that a job that runs twice saves once. */
  referenceId: string;
  projectId: string;
  userId: string;
  url: string;
  applyToBrand?: boolean;
}

export const captureQueue: Queue<CaptureJob, SaveOutcome> = { name: "capture", timeLimitSeconds: 120 };
