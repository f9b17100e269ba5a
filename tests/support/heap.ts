import { setTimeout as sleep } from "node:timers/promises";
import { childrenOf } from "./processes";
import type { RunningServer } from "./server";

/** Start a server with these settings to use `heapOf` on it. */
export const HEAP_PROBE = { NODE_OPTIONS: `--expose-gc --import ${import.meta.resolve("./heap-probe.mjs")}` };

/** The MiB that the server's app or worker still holds after a full collection. */
export async function heapOf(server: RunningServer, name: "app" | "worker"): Promise<number> {
  const { pid } = childrenOf(server.pid).find(({ command }) => command.includes(`launchloom ${name}`));
  const seen = server.output.stderr.length;
  process.kill(pid, "SIGUSR2");
  for (let tries = 0; tries < 300; tries++) {
    await sleep(100);
    const bytes = new RegExp(`heap ${pid} (\\d+)\n`).exec(server.output.stderr.slice(seen))?.[1];
    if (bytes) return Number(bytes) / 2 ** 20;
  }
  throw new Error(`The ${name} did not report its heap.`);
}
