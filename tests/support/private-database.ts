import { rmSync } from "node:fs";
import { startCluster } from "@/lib/platform/cluster/cluster";
import { migrate } from "@/lib/platform/database/migrate";
import { closePool } from "@/lib/platform/database/pool";
import { temporaryFolder } from "./folders";
import { changeSettings } from "./users";

/** Runs a benchmark or an evaluation in this process, on a new PostgreSQL cluster and with no rate limit. */
export async function withPrivateDatabase<Result>(work: () => Promise<Result>): Promise<Result> {
  const folder = temporaryFolder();
  const cluster = await startCluster(folder, process.env.LAUNCHLOOM_POSTGRES_BIN);
  const before = { ...process.env };
  try {
    changeSettings({ DATABASE_URL: cluster.url, LAUNCHLOOM_RATE_LIMIT: "1000000", LAUNCHLOOM_LOG_LEVEL: "warn" });
    await migrate(cluster.url);
    return await work();
  } finally {
    await closePool();
    await cluster.stop();
    rmSync(folder, { recursive: true });
    // Servers that later suites start would inherit these.
    for (const name of Object.keys(process.env)) {
      if (before[name] === undefined) delete process.env[name];
      else process.env[name] = before[name];
    }
  }
}
