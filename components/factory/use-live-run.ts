import { useState } from "react";
import { api } from "@/components/api/client";
import { isFinished, type Run } from "@/lib/factory/schemas";
import { AppError } from "@/lib/platform/errors";
import type { StageLog } from "./stage";
import { usePolling } from "@/components/ui/use-polling";

const POLL_MS = 200;
const PATIENT_POLL_MS = 1500;
/** Most runs are over by then. One that is not, or still waits for a worker, must not use up the rate limit. */
const EAGER_POLLS = 50;

export interface LoggedRun {
  run: Run;
  log: StageLog[];
}

const progressOf = ({ status, stages }: Run) => JSON.stringify([status, stages]);

/** Only its preview is still to come, so the next news is its end. */
const isJudged = ({ stages }: Run) => stages.at(-1)?.status === "success";

/** Follows a run to its end. The log can be long, so it is fetched again only when a stage has moved. */
export function useLiveRun(initial: LoggedRun): LoggedRun & { pollError: unknown } {
  const [run, setRun] = useState(initial.run);
  const [log, setLog] = useState({ stages: initial.log, asOf: progressOf(initial.run) });
  const [pollError, setPollError] = useState<unknown>();
  const [polls, setPolls] = useState(0);
  const { runId } = run;
  const isGone = pollError instanceof AppError && pollError.code === "NOT_FOUND";
  const isBehind = !isFinished(run.status) || log.asOf !== progressOf(run);
  usePolling(isBehind && !isGone, pollError || polls > EAGER_POLLS ? PATIENT_POLL_MS : POLL_MS, async () => {
    setPolls((count) => count + 1);
    try {
      const latest = await api.factory.get({ runId, waitSeconds: isJudged(run) ? 5 : 0 });
      const asOf = progressOf(latest);
      setRun(latest);
      if (asOf !== log.asOf) setLog({ ...(await api.factory.log({ runId })), asOf });
      setPollError(undefined);
    } catch (error) {
      setPollError(error);
    }
  });
  return { run, log: log.stages, pollError };
}
