import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { databaseAccount } from "@/lib/platform/cluster/account";
import { startCluster } from "@/lib/platform/cluster/cluster";
import { embeddedFolder } from "@/lib/platform/cluster/programs";
import { migrate } from "@/lib/platform/database/migrate";
import { query } from "../support/database";
import { temporaryFolder } from "../support/folders";

test("the embedded PostgreSQL serves, and is found again by the version that made the cluster", async () => {
  const dataDir = temporaryFolder();
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const first = await startCluster(dataDir, embeddedFolder(dataDir, databaseAccount()));
  const version = await migrate(first.url)
    .then(() => query(first.url, "SHOW server_version"))
    .finally(first.stop);
  expect(version[0].server_version).toMatch(/^18\./);

  const second = await startCluster(dataDir);
  expect(await migrate(second.url).finally(second.stop)).toEqual([]);
});
