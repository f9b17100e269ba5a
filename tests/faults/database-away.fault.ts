import { setTimeout as sleep } from "node:timers/promises";
import { secondsUntilDone, startLongRun } from "./long-run";
import { secondsUntil, underLoad, within } from "./rig";

export default () =>
  underLoad({}, async (rig) => {
    const runId = await startLongRun(rig);
    await rig.postgres("stop", "--mode=immediate");
    const statuses = new Set([await rig.health()]);
    const told = await rig
      .call("POST", "/projects", { name: "During" })
      .catch(({ status, code }) => `${status} ${code}`);
    // Asked throughout, so that a database which came back early is noticed.
    for (const until = Date.now() + 30_000; Date.now() < until; await sleep(1000)) statuses.add(await rig.health());
    const health = [...statuses].join(", ");
    await rig.postgres("restart");
    return [
      { name: "Health while it is away", value: health, target: "503", met: health === "503" },
      { name: "A caller is told", value: String(told), met: told === "503 DATABASE_UNAVAILABLE" },
      within("Healthy again", await secondsUntil(async () => (await rig.health()) === 200), 10),
      within("The job that it cut off finishes", await secondsUntilDone(rig, runId), 60),
    ];
  });
