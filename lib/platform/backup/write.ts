import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type pg from "pg";
import { to as copyTo } from "pg-copy-streams";
import { withConnection } from "../database/connection";
import { appliedMigrations } from "../database/migrate";
import { AppError, messageOf } from "../errors";
import { referencedFilesSql } from "../files/references";
import { fileStore } from "../files/store";
import { streamZip, type AddEntry } from "../zip-writer";
import { fileEntry, MANIFEST, tableEntry, type Manifest } from "./manifest";
import { copyTarget, hashed, listTables } from "./tables";

// Files travel by themselves, so that a backup restores into either store, and the schema is built from its migrations.
const NOT_COPIED = ["file_blobs", "_prisma_migrations"];

export interface BackupReport {
  manifest: Manifest;
  /** Files that rows refer to and that the store no longer has. */
  lost: string[];
}

async function addTables(client: pg.ClientBase, add: AddEntry): Promise<Manifest["tables"]> {
  const tables: Manifest["tables"] = [];
  for (const table of await listTables(client)) {
    if (NOT_COPIED.includes(table.name)) continue;
    const hash = createHash("sha256");
    const copy = client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`));
    await add(tableEntry(table.name), hashed(copy, hash));
    tables.push({ ...table, rows: copy.rowCount, sha256: hash.digest("hex") });
  }
  return tables;
}

async function addFiles(client: pg.ClientBase, add: AddEntry): Promise<{ files: string[]; lost: string[] }> {
  const { rows } = await client.query<{ sha256: string; used: boolean }>(
    `SELECT sha256, sha256 IN (${await referencedFilesSql(client)}) AS used FROM stored_files ORDER BY sha256`,
  );
  const files: string[] = [];
  const lost: string[] = [];
  for (const { sha256, used } of rows) {
    const bytes = await fileStore(client).get(sha256);
    if (bytes) await add(fileEntry(sha256), bytes);
    if (bytes) files.push(sha256);
    else if (used) lost.push(sha256);
  }
  return { files, lost };
}

async function unfinishedJobs(client: pg.ClientBase): Promise<Manifest["jobs"]> {
  const { rowCount: hasQueue } = await client.query("SELECT WHERE to_regclass('pgboss.job') IS NOT NULL");
  const sql = "SELECT id, name AS queue, data AS envelope FROM pgboss.job WHERE state <= 'active' ORDER BY created_on";
  return hasQueue ? (await client.query<Manifest["jobs"][number]>(sql)).rows : [];
}

async function addEverything(client: pg.ClientBase, add: AddEntry): Promise<BackupReport> {
  const tables = await addTables(client, add);
  const { files, lost } = await addFiles(client, add);
  const { rows: sequences } = await client.query<Manifest["sequences"][number]>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  const manifest: Manifest = {
    format: "launchloom-backup-1",
    createdAt: new Date().toISOString(),
    migrations: (await appliedMigrations(client)).map(({ name }) => name),
    tables,
    sequences,
    files,
    jobs: await unfinishedJobs(client),
  };
  await add(MANIFEST, JSON.stringify(manifest));
  return { manifest, lost };
}

/** All rows and files as of one moment, while others go on writing. `file` appears only once it is whole. */
export function writeBackup(url: string, file: string): Promise<BackupReport> {
  return withConnection(url, async (client) => {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO");
    const draft = `${file}.${process.pid}.partial`;
    const report = Promise.withResolvers<BackupReport>();
    try {
      // It holds the server's signing secrets.
      const output = createWriteStream(draft, { mode: 0o600, flush: true });
      await pipeline(
        streamZip((add) => addEverything(client, add).then(report.resolve)),
        output,
      );
      await rename(draft, file);
      return await report.promise;
    } catch (cause) {
      await rm(draft, { force: true });
      if (cause instanceof AppError) throw cause;
      throw new AppError("WRITE_ERROR", `The backup ${file} could not be written: ${messageOf(cause)}.`, {
        suggestions: ["Check that its folder exists and has room, and that the database is up."],
        cause,
      });
    }
  });
}
