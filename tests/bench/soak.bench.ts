import { setTimeout as sleep } from "node:timers/promises";
import { BRIEF } from "../faults/load";
import { HEAP_PROBE, heapOf } from "../support/heap";
import { connectMcp, type Mcp } from "../support/mcp";
import type { Figure } from "../support/measure";
import { ORCHARD } from "../support/openapi";
import { withOwnServer } from "../support/own-server";
import { REFERENCE } from "../support/whole-path";

const WARM_MINUTES = 2;
const MINUTES = 10;

/** Each kind of work, with the seconds that it rests between turns. */
function workloads({ tool }: Mcp, url: string): [restSeconds: number, work: () => Promise<unknown>][] {
  async function makeAds() {
    const { campaignId } = await tool("parseCampaignRequest", { input: BRIEF });
    await tool("updateCampaign", { campaignId, confirm: true });
    await tool("generateMixedMedia", { campaignId });
  }
  async function makeApp() {
    const { runId } = await tool("generate_app", { openapi: JSON.stringify(ORCHARD) });
    await (await fetch((await tool("get_factory_run", { runId, waitSeconds: 50 })).downloadUrl)).arrayBuffer();
  }
  async function startProject() {
    const { id: project } = await tool("create_project", { name: "Soak" });
    await tool("save_uiux_reference", { data: { ...REFERENCE, idea_folder: project } });
    await tool("create_intent", { project, description: "A type called Plant with a name" });
  }
  return [
    [0.1, () => Promise.all(["list_projects", "get_brand", "getCampaignHistory"].map((name) => tool(name)))],
    [0.3, async () => (await fetch(`${url}/sign-in`)).text()],
    [0.5, startProject],
    [8, makeAds],
    [5, makeApp],
  ];
}

export default function soak(): Promise<Figure[]> {
  return withOwnServer(HEAP_PROBE, async (server, token) => {
    const loads = workloads(await connectMcp(`${server.url}/mcp`, token), server.url);
    const tally = { turns: 0, errors: 0 };
    async function heapsAfter(minutes: number) {
      const until = Date.now() + minutes * 60_000;
      await Promise.all(
        loads.map(async ([restSeconds, work]) => {
          for (; Date.now() < until; tally.turns++)
            await work().then(
              () => sleep(restSeconds * 1000),
              () => tally.errors++,
            );
        }),
      );
      return { app: await heapOf(server, "app"), worker: await heapOf(server, "worker") };
    }
    const [warm, last] = [await heapsAfter(WARM_MINUTES), await heapsAfter(MINUTES - WARM_MINUTES)];
    return [
      {
        name: "A mixed load",
        value: `${tally.errors} errors in ${tally.turns} turns`,
        target: "no error",
        met: tally.errors === 0,
      },
      ...(["app", "worker"] as const).map((name) => ({
        name: `The ${name}'s heap at minute ${MINUTES}, against minute ${WARM_MINUTES}`,
        value: `${(last[name] / warm[name]).toFixed(2)}× (${last[name].toFixed(1)} MiB against ${warm[name].toFixed(1)})`,
        target: "at most 1.1×",
        met: last[name] / warm[name] <= 1.1,
      })),
    ];
  });
}
