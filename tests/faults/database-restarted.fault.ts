import { metTheFault, secondsUntilDone, startLongRun } from "./long-run";
import { underLoad, within } from "./rig";

export default () =>
  underLoad({}, async (rig) => {
    const runId = await startLongRun(rig);
    await rig.postgres("restart", "--mode=fast");
    const [{ restarted }] = await rig.sql("SELECT pg_postmaster_start_time() AS restarted");
    return [
      within("The running job finishes", await secondsUntilDone(rig, runId), 60),
      await metTheFault(rig, runId, restarted),
    ];
  });
