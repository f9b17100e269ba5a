import { AppError } from "../errors";
import type { Queue } from "./boss";

export interface JobHandler<Data, Result = void> {
  queue: Queue<Data, Result>;
  /** How many of these one worker runs at once. */
  concurrency: number;
  /**
   * May run twice for one job, so it must be idempotent. An `AppError` ends the job at once; any other error is
   * retried.
   */
  run(data: Data, signal: AbortSignal): Promise<Result>;
  /** Records that the job will never succeed, after an `AppError` or the last retry. */
  giveUp?(data: Data, error: AppError): Promise<void>;
}

export interface JobEnvelope<Data> {
  data: Data;
  /** Of the request that queued it, for the log. */
  requestId?: string;
  /** Whose allowances it uses. */
  userId?: string;
}

export type JobOutcome<Result> =
  | { result: Result; failure?: undefined }
  | { failure: Pick<AppError, "code" | "message" | "details" | "suggestions"> };

export function abandonedJobError(): AppError {
  return new AppError("INTERNAL_ERROR", "The worker failed or stopped on each attempt at this job.", {
    suggestions: ["Try again. If it keeps happening, the worker's log has the cause."],
  });
}
