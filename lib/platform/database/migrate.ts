import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { AppError, messageOf } from "../errors";
import { sha256 } from "../hash";
import { packagePath } from "../package-root";
import { CONNECT_TIMEOUT_MS } from "./pool";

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

interface Migration {
  name: string;
  sql: string;
}

function readMigrations(folder: string): Migration[] {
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

async function pendingMigrations(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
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

async function apply(client: pg.Client, { name, sql }: Migration): Promise<void> {
  try {
    await client.query("BEGIN");
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES (gen_random_uuid(), $1, $2, now(), 1)`,
      [sha256(sql), name],
    );
    await client.query("COMMIT");
  } catch (cause) {
    throw new AppError("SETUP_ERROR", `The migration ${name} failed and was undone: ${messageOf(cause)}.`, {
      suggestions: ["Give Launchloom a database of its own, with a user who may create tables in it."],
      cause,
    });
  }
}

/** Brings the database up to date, and returns the names applied. Processes that start together take turns. */
export async function migrate(url: string, folder = packagePath("prisma", "migrations")): Promise<string[]> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // The query under way fails with the same error; unheard, the event would end the process.
  client.on("error", () => {});
  await client.connect().catch((cause: unknown) => {
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    throw new AppError("DATABASE_UNAVAILABLE", `Cannot connect to PostgreSQL: ${reason}.`, {
      suggestions: ["Check that it is running, and that DATABASE_URL has the right host, database and password."],
      cause,
    });
  });
  try {
    await client.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await client.query(CREATE_HISTORY);
    const pending = await pendingMigrations(client, readMigrations(folder));
    for (const migration of pending) await apply(client, migration);
    return pending.map((migration) => migration.name);
  } finally {
    await client.end();
  }
}
