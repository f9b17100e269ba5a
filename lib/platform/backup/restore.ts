import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { withConnection } from "../database/connection";
import { applyMigration, lockMigrations, readMigrations, type Migration } from "../database/migrate";
import { AppError, messageOf } from "../errors";
import { fileStore } from "../files/store";
import { sha256 } from "../hash";
import { attemptLimits, deadLetterName, openQueue, type Queue } from "../queue/boss";
import { unreadableBackup, type BackupArchive } from "./archive";
import { fileEntry, tableEntry, type Manifest } from "./manifest";
import { copyTarget, hashed, listTables } from "./tables";

type AnyQueue = Queue<unknown, unknown>;

async function loadTables(client: pg.ClientBase, archive: BackupArchive): Promise<void> {
  for (const table of archive.manifest.tables) {
    const hash = createHash("sha256");
    const entry = tableEntry(table.name);
    await pipeline(
      hashed(await archive.open(entry), hash),
      client.query(copyFrom(`COPY ${copyTarget(table)} FROM STDIN`)),
    ).catch((cause: unknown) =>
      Promise.reject(unreadableBackup(`${entry} could not be loaded (${messageOf(cause)})`, cause)),
    );
    if (hash.digest("hex") !== table.sha256) throw unreadableBackup(`${entry} is damaged`);
  }
  for (const { name, value } of archive.manifest.sequences)
    await client.query("SELECT setval($1, $2)", [pg.escapeIdentifier(name), value]);
}

async function loadFiles(client: pg.ClientBase, archive: BackupArchive): Promise<void> {
  for (const hash of archive.manifest.files) {
    const bytes = await buffer(await archive.open(fileEntry(hash)));
    if (sha256(bytes) !== hash) throw unreadableBackup(`${fileEntry(hash)} is damaged`);
    await fileStore(client).put(hash, bytes);
  }
}

/** Without its job, a run that was under way would wait for ever. */
async function queueJobs(client: pg.ClientBase, jobs: Manifest["jobs"], queues: AnyQueue[]): Promise<void> {
  const db = { executeSql: (sql: string, values?: unknown[]) => client.query(sql, values) };
  for (const queue of queues) {
    for (const job of jobs.filter(({ queue: name }) => name === queue.name || name === deadLetterName(queue)))
      await (await openQueue(queue)).send(job.queue, job.envelope, { ...attemptLimits(queue), id: job.id, db });
  }
}

/** Fills an empty database, all or nothing, and brings it up to date. */
export async function restoreBackup(
  url: string,
  archive: BackupArchive,
  queues: AnyQueue[],
  migrations: Migration[] = readMigrations(),
): Promise<void> {
  const wasApplied = ({ name }: Migration) => archive.manifest.migrations.includes(name);
  const unknown = archive.manifest.migrations.find((name) => !migrations.some((known) => known.name === name));
  if (unknown) {
    throw new AppError("SETUP_ERROR", `The backup comes from a newer Launchloom: it has the migration ${unknown}.`, {
      suggestions: ["Upgrade Launchloom. Nothing was changed."],
    });
  }
  await withConnection(url, async (client) => {
    if ((await listTables(client)).length > 0) {
      throw new AppError("CONFLICT", "The database is not empty.", {
        suggestions: ["Restore into a new database, before Launchloom is first started on it. Nothing was changed."],
      });
    }
    await client.query("BEGIN");
    await lockMigrations(client);
    for (const migration of migrations.filter(wasApplied)) await applyMigration(client, migration);
    await loadTables(client, archive);
    await loadFiles(client, archive);
    for (const migration of migrations) if (!wasApplied(migration)) await applyMigration(client, migration);
    await queueJobs(client, archive.manifest.jobs, queues);
    await client.query("COMMIT");
  });
}
