import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type pg from "pg";
import { AppError, messageOf } from "../errors";
import { sha256 } from "../hash";
import { packagePath } from "../package-root";
import { withConnection } from "./connection";

// Prisma Migrate's own lock and table, so that the two agree on what has been applied.
const MIGRATION_LOCK = 72_707_369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export interface Migration {
  name: string;
  sql: string;
}

export function readMigrations(folder = packagePath("prisma", "migrations")): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .toSorted()
    .map((name) => ({
      name,
      // A checkout with CRLF line ends must give the same checksum.
      sql: readFileSync(path.join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n"),
    }));
}

export async function appliedMigrations(client: pg.ClientBase): Promise<{ name: string; checksum: string }[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return rows;
}

async function pendingMigrations(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const rows = await appliedMigrations(client);
  for (const { name, checksum } of rows) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new AppError("SETUP_ERROR", `The database comes from a newer Launchloom: it has the migration ${name}.`, {
        suggestions: ["Upgrade Launchloom. Nothing was changed."],
      });
    }
    if (sha256(known.sql) !== checksum) {
      throw new AppError("SETUP_ERROR", `The migration ${name} was edited after it was applied to this database.`, {
        suggestions: ["Restore the file, and put the change in a new migration."],
      });
    }
  }
  return migrations.filter((migration) => !rows.some((row) => row.name === migration.name));
}

/** Call it in a transaction. */
export async function applyMigration(client: pg.Client, { name, sql }: Migration): Promise<void> {
  try {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES (gen_random_uuid(), $1, $2, now(), 1)`,
      [sha256(sql), name],
    );
  } catch (cause) {
    throw new AppError("SETUP_ERROR", `The migration ${name} failed and was undone: ${messageOf(cause)}.`, {
      suggestions: ["Give Launchloom a database of its own, with a user who may create tables in it."],
      cause,
    });
  }
}

/** Makes processes that start together take turns. The lock lasts until the connection ends. */
export async function lockMigrations(client: pg.Client): Promise<void> {
  await client.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
  await client.query(CREATE_HISTORY);
}

/** Brings the database up to date, and returns the names applied. */
export function migrate(url: string, folder?: string): Promise<string[]> {
  return withConnection(url, async (client) => {
    await lockMigrations(client);
    const pending = await pendingMigrations(client, readMigrations(folder));
    for (const migration of pending) {
      await client.query("BEGIN");
      await applyMigration(client, migration);
      await client.query("COMMIT");
    }
    return pending.map((migration) => migration.name);
  });
}
