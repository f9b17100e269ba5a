import { secondsUntilDone, startLongRun } from "./long-run";
import { underLoad, within } from "./rig";

export default () =>
  underLoad({}, async (rig) => {
    const runId = await startLongRun(rig);
    await rig.postgres("restart", "--mode=fast");
    return [within("The running job finishes", await secondsUntilDone(rig, runId), 60)];
  });
