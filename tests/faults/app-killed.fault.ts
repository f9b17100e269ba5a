import { secondsUntil, underLoad, within } from "./rig";

export default () =>
  underLoad({}, async (rig) => {
    rig.kill("app");
    await secondsUntil(async () => (await rig.health()) !== 200);
    return [within("Healthy again", await secondsUntil(async () => (await rig.health()) === 200), 60)];
  });
