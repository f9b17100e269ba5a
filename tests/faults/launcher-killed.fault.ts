import { secondsUntilDone, startLongRun } from "./long-run";
import { secondsUntil, underLoad, within } from "./rig";

export default () =>
  underLoad({}, async (rig) => {
    const runId = await startLongRun(rig);
    await rig.server().stop("SIGKILL");
    await secondsUntil(async () => (await rig.health()) === 0);
    await rig.startAgain();
    return [within("The running job finishes after a new start", await secondsUntilDone(rig, runId), 60)];
  });
