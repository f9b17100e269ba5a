import { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { databaseAccount, runAs } from "../../lib/platform/cluster/account";
import { clusterUrl } from "../../lib/platform/cluster/cluster";
import { findPrograms } from "../../lib/platform/cluster/programs";
import { withConnection } from "../../lib/platform/database/connection";
import { temporaryFolder } from "../support/folders";
import type { Figure } from "../support/measure";
import { childrenOf } from "../support/processes";
import { restClient } from "../support/rest-client";
import { launchloom, startServer } from "../support/server";
import { startLoad } from "./load";

const LOAD_AROUND_MS = 2000;

/** Gives the seconds until `condition` held, or Infinity if it did not in time. */
export async function secondsUntil(condition: () => Promise<unknown>, limit = 90): Promise<number> {
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  while (!(await condition().catch(() => false))) {
    if (elapsed() > limit) return Infinity;
    await sleep(50);
  }
  return elapsed();
}

export function within(name: string, seconds: number, limit: number): Figure {
  return { name, value: `${seconds.toFixed(1)} s`, target: `within ${limit} s`, met: seconds <= limit };
}

async function openRig(env: Record<string, string>) {
  const dataDir = temporaryFolder();
  const settings = { LAUNCHLOOM_RATE_LIMIT: "100000000", ...env };
  let server = await startServer(dataDir, { env: settings });
  const { stdout } = await launchloom(["token", "create", "--email", "a@example.test", "--data-dir", dataDir]);
  const account = databaseAccount();
  const programs = findPrograms({ dataDir, account, major: undefined, chosen: process.env.LAUNCHLOOM_POSTGRES_BIN });
  const cluster = path.join(dataDir, "postgres");
  const call = restClient(server.url, stdout.trim());
  return {
    call,
    server: () => server,
    startAgain: async () => void (server = await startServer(dataDir, { env: settings, port: server.port })),
    kill(name: "app" | "worker", signal: NodeJS.Signals = "SIGKILL") {
      const child = childrenOf(server.pid).find(({ command }) => command.includes(`launchloom ${name}`));
      process.kill(child.pid, signal);
    },
    postgres: (...args: string[]) =>
      runAs(account, path.join(programs, "pg_ctl"), [...args, "-D", cluster, "-l", path.join(cluster, "server.log")]),
    sql: (text: string, values?: unknown[]) =>
      withConnection(clusterUrl(dataDir), async (client) => (await client.query(text, values)).rows),
    health: () =>
      fetch(`${server.url}/api/health`).then(
        ({ status }) => status,
        () => 0,
      ),
    statusOf: async (runId: string): Promise<string> => (await call("GET", `/factory/runs/${runId}`)).status,
    async close() {
      await server.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}

export type Rig = Awaited<ReturnType<typeof openRig>>;

interface Trial {
  env?: Record<string, string>;
  /** Leaves jobs out of the load, for a fault that would take any job down with its own. */
  withoutJobs?: boolean;
}

/** Runs a fault on a new server under load, and then looks for every write that was acknowledged. */
export async function underLoad(
  { env = {}, withoutJobs }: Trial,
  fault: (rig: Rig) => Promise<Figure[]>,
): Promise<Figure[]> {
  const rig = await openRig(env);
  const load = startLoad(rig, !withoutJobs);
  try {
    await sleep(LOAD_AROUND_MS);
    const figures = await fault(rig);
    await sleep(LOAD_AROUND_MS);
    await load.stop();
    return [...figures, ...(await load.audit())];
  } finally {
    await load.stop();
    await rig.close();
  }
}
