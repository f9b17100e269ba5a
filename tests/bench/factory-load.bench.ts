import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, type Figure } from "../support/measure";
import { crud, openapi, TREE } from "../support/openapi";
import { withOwnServer } from "../support/own-server";

const ROUNDS = 5;
const REQUESTS_A_SECOND = [25, 100];
/** The worker loads a new thread after a large run, which must not count as idleness. */
const SETTLE_MS = 2000;
const OTHER_REQUESTS = ["/projects", "/brand", "/factory/runs"];

type Call = (route: string, body?: object) => Promise<Record<string, string>>;

const percentile95 = (values: number[]) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

/** The milliseconds of requests sent on a fixed beat until `busy` ends, so that a stall delays many and not one. */
async function latenciesDuring(call: Call, rate: number, busy: Promise<unknown>): Promise<number[]> {
  const sent: Promise<number>[] = [];
  const ended = busy.then(() => true);
  do {
    const began = performance.now();
    sent.push(call(OTHER_REQUESTS[sent.length % OTHER_REQUESTS.length]).then(() => performance.now() - began));
  } while (!(await Promise.race([ended, sleep(1000 / rate, false)])));
  return Promise.all(sent);
}

function documentOf(samples?: string): { name: string; bytes: Buffer } {
  if (samples) return { name: "netbox.yaml", bytes: readFileSync(path.join(samples, "openapi", "netbox.yaml")) };
  const paths = Array.from({ length: 300 }, (_, index) => crud(`/area${index}-trees`, TREE));
  return { name: "large.json", bytes: Buffer.from(JSON.stringify(openapi(Object.assign({}, ...paths)))) };
}

async function measure(call: Call, { name, bytes }: ReturnType<typeof documentOf>): Promise<Figure[]> {
  const { uploadId, uploadUrl } = await call("/uploads", { name });
  await fetch(uploadUrl, { method: "PUT", body: new Uint8Array(bytes) });
  async function generate(): Promise<void> {
    const { runId } = await call("/factory/runs", { uploadId, targets: ["react", "htmx"], advise: false });
    const { status } = await call(`/factory/runs/${runId}?waitSeconds=50`);
    if (status !== "success") throw new Error(`The run on ${name} is ${status}`);
  }
  await latenciesDuring(call, Math.max(...REQUESTS_A_SECOND), generate());

  const figures: Figure[] = [];
  for (const rate of REQUESTS_A_SECOND) {
    const [idle, busy, durations]: number[][] = [[], [], []];
    // Taking turns gives both the same warmth and the same noise.
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      busy.push(...(await latenciesDuring(call, rate, generate())));
      durations.push(performance.now() - began);
      await sleep(SETTLE_MS);
      idle.push(...(await latenciesDuring(call, rate, sleep(median(durations)))));
    }
    const [slow, usual] = [percentile95(busy), percentile95(idle)];
    figures.push(
      {
        name: `${rate} requests a second while ${name} generates, at the 95th percentile`,
        value: `${(slow / usual).toFixed(2)}x (${slow.toFixed(1)} ms against ${usual.toFixed(1)} ms)`,
        target: "at most 2x",
        met: slow / usual <= 2,
      },
      { name: "That run, for both targets", value: `${(median(durations) / 1000).toFixed(1)} s` },
    );
  }
  return figures;
}

export default function factoryLoad(samples?: string): Promise<Figure[]> {
  return withOwnServer({}, (server, token) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const call: Call = async (route, body) => {
      const init = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
      const response = await fetch(`${server.url}/api/v1${route}`, init);
      if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
      return response.json();
    };
    return measure(call, documentOf(samples));
  });
}
