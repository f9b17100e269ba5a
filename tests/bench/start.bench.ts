import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryFolder } from "../support/folders";
import { connectMcp } from "../support/mcp";
import { median, type Figure } from "../support/measure";
import { withOwnServer } from "../support/own-server";
import { childrenOf } from "../support/processes";
import { freePort } from "../support/server";

const STARTS = 5;
const SETTLE_MS = 30_000;

async function secondsUntilHealthy(dataDir: string): Promise<number> {
  const port = await freePort();
  const started = performance.now();
  const npm = spawn("npm", ["start", "--", "--port", String(port), "--data-dir", dataDir]);
  const closed = once(npm, "close");
  npm.stdout.resume();
  npm.stderr.resume();
  while (!(await fetch(`http://localhost:${port}/api/health`).catch(() => undefined))?.ok) {
    if (npm.exitCode !== null) throw new Error(`npm start ended with code ${npm.exitCode}.`);
    await sleep(25);
  }
  const seconds = (performance.now() - started) / 1000;
  npm.kill();
  await closed;
  return seconds;
}

async function warmStart(): Promise<Figure> {
  const dataDir = temporaryFolder();
  const seconds: number[] = [];
  for (let start = 0; start <= STARTS; start++) seconds.push(await secondsUntilHealthy(dataDir));
  rmSync(dataDir, { recursive: true });
  // The first start makes the database.
  const warm = median(seconds.slice(1));
  return {
    name: "A warm `npm start`, until healthy",
    value: `${warm.toFixed(1)} s`,
    target: "at most 5 s",
    met: warm <= 5,
  };
}

function idleMemory(): Promise<Figure> {
  return withOwnServer({}, async (server, token) => {
    await fetch(`${server.url}/sign-in`);
    await (await connectMcp(`${server.url}/mcp`, token)).tool("list_projects");
    await sleep(SETTLE_MS);
    const parts = childrenOf(server.pid).map(({ command, residentKiB }) => ({
      command,
      MiB: Math.round(residentKiB / 1024),
    }));
    const total = parts.reduce((sum, { MiB }) => sum + MiB, 0);
    return {
      name: "Resident memory when idle, after a page and a tool call",
      value: `${total} MiB (${parts.map(({ command, MiB }) => `${command} ${MiB}`).join(", ")})`,
      target: "under 500 MiB",
      met: total < 500,
    };
  });
}

export default async function start(): Promise<Figure[]> {
  return [await warmStart(), await idleMemory()];
}
