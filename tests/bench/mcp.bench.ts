import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { startService } from "../support/generated-app";
import { HEAP_PROBE, heapOf } from "../support/heap";
import { connectMcp, type Mcp } from "../support/mcp";
import { median, type Figure } from "../support/measure";
import { withOwnServer } from "../support/own-server";
import { freePort, type RunningServer } from "../support/server";

const NEXT = path.resolve("node_modules/next/dist/bin/next");
const BARE_APP = path.join(import.meta.dirname, "bare-mcp");
const CALLS = 1000;
const CLIENTS = 100;

const multiply = (mcp: Mcp) => mcp.tool("calculate", { operation: "multiply", a: 15, b: 7 });

async function timeCall(mcp: Mcp): Promise<number> {
  const started = performance.now();
  await multiply(mcp);
  return performance.now() - started;
}

async function overhead(server: RunningServer, token: string): Promise<Figure> {
  execFileSync(process.execPath, [NEXT, "build", BARE_APP], { stdio: "pipe" });
  const start = ["start", BARE_APP, "--hostname", "127.0.0.1", "--port", String(await freePort())];
  const peer = await startService([process.execPath, NEXT, ...start], /(http:\/\/127\.0\.0\.1:\d+)[^]*Ready/);
  try {
    const [ours, bare] = [await connectMcp(`${server.url}/mcp`, token), await connectMcp(`${peer.url}/mcp`, "none")];
    // Taking turns gives both the same noise. The first half warms them.
    const pairs: number[][] = [];
    for (let call = 0; call < 2 * CALLS; call++) pairs.push([await timeCall(ours), await timeCall(bare)]);
    const [oursMs, bareMs] = [0, 1].map((side) => median(pairs.slice(CALLS).map((pair) => pair[side])));
    return {
      name: "A call's cost over a bare mcp-handler route",
      value: `${(oursMs - bareMs).toFixed(1)} ms (${oursMs.toFixed(1)} against ${bareMs.toFixed(1)}, ${(oursMs / bareMs).toFixed(2)}×)`,
      target: "at most 5 ms",
      met: oursMs - bareMs <= 5,
    };
  } finally {
    await peer.stop();
    rmSync(path.join(BARE_APP, ".next"), { recursive: true });
  }
}

async function keepCalling(clients: Mcp[], seconds: number): Promise<{ calls: number; errors: number }> {
  const tally = { calls: 0, errors: 0 };
  const until = Date.now() + seconds * 1000;
  await Promise.all(
    clients.map(async (mcp) => {
      for (let turn = 0; Date.now() < until; turn++, tally.calls++) {
        await (turn % 2 ? multiply(mcp) : mcp.tool("list_projects")).catch(() => tally.errors++);
      }
    }),
  );
  return tally;
}

async function crowd(server: RunningServer, token: string): Promise<Figure[]> {
  const clients = await Promise.all(Array.from({ length: CLIENTS }, () => connectMcp(`${server.url}/mcp`, token)));
  await keepCalling(clients, 10);
  const warm = await heapOf(server, "app");
  const { calls, errors } = await keepCalling(clients, 60);
  const after = await heapOf(server, "app");
  return [
    {
      name: `${CLIENTS} clients for a minute`,
      value: `${errors} errors in ${calls} calls`,
      target: "no error",
      met: errors === 0,
    },
    {
      name: "The heap afterwards, against its warm size",
      value: `${(after / warm).toFixed(2)}× (${after.toFixed(0)} MiB against ${warm.toFixed(0)})`,
      target: "at most 1.1×",
      met: after / warm <= 1.1,
    },
  ];
}

export default function mcp(): Promise<Figure[]> {
  return withOwnServer(HEAP_PROBE, async (server, token) => [
    await overhead(server, token),
    ...(await crowd(server, token)),
  ]);
}
