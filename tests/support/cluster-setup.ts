import { rmSync } from "node:fs";
import pg from "pg";
import type { TestProject } from "vitest/node";
import { startCluster } from "../../lib/platform/cluster/cluster";
import { temporaryFolder } from "./folders";

declare module "vitest" {
  interface ProvidedContext {
    clusterUrl: string;
  }
}

/** One real PostgreSQL for the whole run. Each test file gets a database of its own in it. */
export default async function setUp(project: TestProject) {
  const folder = temporaryFolder();
  const cluster = await startCluster(folder, process.env.LAUNCHLOOM_POSTGRES_BIN);
  const client = new pg.Client(cluster.url);
  await client.connect();
  await client.query("ALTER SYSTEM SET fsync = off");
  await client.query("SELECT pg_reload_conf()");
  await client.end();
  project.provide("clusterUrl", cluster.url);
  return async () => {
    await cluster.stop();
    rmSync(folder, { recursive: true });
  };
}
