import { setTimeout as sleep } from "node:timers/promises";
import { secondsUntil, underLoad } from "./rig";

const BACKLOG = 200;
const AT_ONCE = 10;
const ONE_PICTURE = "Advertise our app Tidewell on Snapchat to nurses in Canada, $9,000, for clicks";

export default () =>
  underLoad({ withoutJobs: true }, async ({ call, kill, sql }) => {
    const jobsIn = async (state: string) =>
      (await sql("SELECT FROM pgboss.job WHERE state::text = $1", [state])).length;
    async function queueJob(leave: AbortSignal): Promise<void> {
      const { campaignId } = await call("POST", "/campaigns", { input: ONE_PICTURE });
      await call("PATCH", `/campaigns/${campaignId}`, { confirm: true });
      // The caller goes away once its job is queued, and the job stays.
      call("POST", `/campaigns/${campaignId}/images`, {}, leave).catch(() => {});
    }
    kill("worker", "SIGSTOP");
    for (let queued = AT_ONCE; queued <= BACKLOG; queued += AT_ONCE) {
      const callers = new AbortController();
      await Promise.all(Array.from({ length: AT_ONCE }, () => queueJob(callers.signal)));
      await secondsUntil(async () => (await jobsIn("created")) >= queued, 10);
      callers.abort();
    }
    const waiting = await jobsIn("created");
    kill("worker");

    const started = Date.now();
    const done = async () => (await sql("SELECT DISTINCT campaign_id FROM creative_assets")).length;
    while (Date.now() - started < 600_000 && (await done()) < BACKLOG) await sleep(1000);
    const [{ idle }] = await sql(`
      SELECT greatest(max(extract(epoch FROM started_on - busy_until)), 0)::float8 AS idle FROM (
        SELECT started_on, max(completed_on) OVER (ORDER BY started_on ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS busy_until
        FROM pgboss.job WHERE state = 'completed' AND retry_count = 0) AS jobs`);
    const [finished, seconds] = [await done(), Math.round((Date.now() - started) / 1000)];
    return [
      { name: "Jobs waiting at once", value: String(waiting), target: String(BACKLOG), met: waiting >= BACKLOG },
      {
        name: "Jobs finished",
        value: `${finished} in ${seconds} s`,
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
