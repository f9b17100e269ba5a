import { serveOnLoopback } from "../support/loopback";
import { BRIEF } from "./load";
import { secondsUntil, underLoad, within } from "./rig";

export default async function modelHangs() {
  const model = await serveOnLoopback(() => {});
  const env = { LLM_BASE_URL: `${model.url}/v1`, LLM_MODEL: "silent", LLM_TIMEOUT_MS: "2000" };
  try {
    return await underLoad({ env }, async (rig) => {
      const parsing = rig.call("POST", "/campaigns", { input: BRIEF });
      const other = await secondsUntil(() => rig.call("GET", "/brand"));
      const seconds = await secondsUntil(() => parsing);
      const { engine } = await parsing;
      return [
        within("Another call is answered meanwhile", other, 1),
        within("A brief is read, after three attempts of 2 s", seconds, 15),
        { name: "The engine that it names", value: engine, met: engine === "rules" && model.requests.length > 0 },
      ];
    });
  } finally {
    model.close();
  }
}
