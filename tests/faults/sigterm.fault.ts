import { secondsUntilDone, startLongRun } from "./long-run";
import { underLoad, within } from "./rig";

export default () =>
  underLoad({}, async (rig) => {
    const runId = await startLongRun(rig);
    const code = await rig.server().stop("SIGTERM");
    await rig.startAgain();
    const held = await rig.sql(
      "SELECT FROM pgboss.job WHERE state = 'active' AND started_on < pg_postmaster_start_time()",
    );
    return [
      { name: "Exit code", value: String(code), met: code === 0 },
      {
        name: "Jobs neither finished nor handed back",
        value: String(held.length),
        target: "0",
        met: held.length === 0,
      },
      within("The job that was running is done after a new start", await secondsUntilDone(rig, runId), 30),
    ];
  });
