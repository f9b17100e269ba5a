import { setTimeout as sleep } from "node:timers/promises";
import { ORCHARD } from "../support/openapi";
import { underLoad } from "./rig";

const BACKLOG = 200;

export default () =>
  underLoad({ withoutJobs: true }, async (rig) => {
    rig.kill("worker", "SIGSTOP");
    const queue = () => rig.call("POST", "/factory/runs", { openapi: JSON.stringify(ORCHARD) });
    for (let queued = 0; queued < BACKLOG; queued += 10) await Promise.all(Array.from({ length: 10 }, queue));
    rig.kill("worker");
    const done = async () => (await rig.sql("SELECT FROM factory_runs WHERE status = 'success'")).length;
    let seconds = 0;
    // Looked at once a second, since each look costs the worker some of its machine.
    for (; seconds < 600 && (await done()) < BACKLOG; seconds++) await sleep(1000);
    const [{ idle }] = await rig.sql(`
      SELECT greatest(max(extract(epoch FROM started_on - busy_until)), 0)::float8 AS idle FROM (
        SELECT started_on, max(completed_on) OVER (ORDER BY started_on ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS busy_until
        FROM pgboss.job WHERE state = 'completed' AND retry_count = 0) AS jobs`);
    const finished = await done();
    return [
      {
        name: "Jobs finished",
        value: `${finished} in ${seconds.toFixed(0)} s`,
        target: String(BACKLOG),
        met: finished === BACKLOG,
      },
      {
        name: "The longest time with no job running",
        value: `${idle.toFixed(2)} s`,
        target: "under 1 s",
        met: idle < 1,
      },
    ];
  });
