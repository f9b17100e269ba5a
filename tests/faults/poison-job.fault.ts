import { ORCHARD } from "../support/openapi";
import { secondsUntilDone, startLongRun } from "./long-run";
import { secondsUntil, underLoad, within } from "./rig";

export default () =>
  underLoad({ withoutJobs: true }, async (rig) => {
    const runId = await startLongRun(rig);
    const killedAttempts = new Set<number>();
    // No real input is known to kill a worker, so this stands in for one, on each attempt at the job.
    await secondsUntil(async () => {
      const sql =
        "SELECT retry_count AS attempt FROM pgboss.job WHERE state = 'active' AND name NOT LIKE '%-abandoned'";
      const [job] = await rig.sql(sql);
      if (job && !killedAttempts.has(job.attempt)) rig.kill("worker");
      if (job) killedAttempts.add(job.attempt);
      return ["failed", "partial"].includes(await rig.statusOf(runId));
    }, 240);
    const { status, error } = await rig.call("GET", `/factory/runs/${runId}`);
    const next = await rig.call("POST", "/factory/runs", { openapi: JSON.stringify(ORCHARD) });
    return [
      {
        name: `After ${killedAttempts.size} attempts`,
        value: `${status}: ${error?.message}`,
        met: status === "failed" && /worker/.test(error.message),
      },
      within("The next job finishes", await secondsUntilDone(rig, next.runId), 60),
    ];
  });
