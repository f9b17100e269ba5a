import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "@/lib/platform/database/migrate";
import { diffSchemas, readSchema } from "@/prisma/schema-diff";
import { createEmptyDatabase, query } from "../support/database";
import { temporaryFolder } from "../support/folders";

const STRUCTURE = `
  SELECT concat_ws(' ', c.relname, a.attname, format_type(a.atttypid, a.atttypmod), a.attnotnull,
                   pg_get_expr(d.adbin, d.adrelid)) AS line
  FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
  LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
  WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r' AND a.attnum > 0 AND NOT a.attisdropped
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
    WHERE connamespace = 'public'::regnamespace AND contype <> 'n'
  UNION SELECT enumtypid::regtype || ' ' || enumlabel FROM pg_enum
  ORDER BY 1`;

async function structureOf(url: string): Promise<string[]> {
  return (await query(url, STRUCTURE)).map(({ line }) => line).filter((line) => !line.includes("_prisma_migrations"));
}

function copyOfMigrations(): string {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync("prisma/migrations", folder, { recursive: true });
  return folder;
}

function addMigration(folder: string, sql: string): void {
  mkdirSync(path.join(folder, "99990101000000_next"));
  writeFileSync(path.join(folder, "99990101000000_next", "migration.sql"), sql);
}

test("the migrations produce the Prisma schema", async () => {
  const [migrated, declared] = [await createEmptyDatabase(), await createEmptyDatabase()];
  await migrate(migrated);
  await query(declared, await diffSchemas(undefined, readSchema()));
  expect(await structureOf(declared)).toContain("projects name text t");
  expect(await structureOf(migrated)).toEqual(await structureOf(declared));
});

test("the snapshot that the next migration starts from is current", async () => {
  expect(await diffSchemas(readFileSync("prisma/migrations/schema.snapshot", "utf8"), readSchema())).toBeUndefined();
});

test("processes that start together migrate once", async () => {
  const url = await createEmptyDatabase();
  const applied = await Promise.all([migrate(url), migrate(url), migrate(url)]);
  expect(applied.filter((names) => names.length > 0)).toHaveLength(1);
});

test("a migration that fails leaves nothing behind", async () => {
  const [url, folder] = [await createEmptyDatabase(), copyOfMigrations()];
  await migrate(url);
  const before = await structureOf(url);
  addMigration(folder, "CREATE TABLE half (id int); SELECT 1/0;");
  await expect(migrate(url, folder)).rejects.toThrow("99990101000000_next failed and was undone");
  expect(await structureOf(url)).toEqual(before);
});

test("a database from a newer version is refused", async () => {
  const [url, folder] = [await createEmptyDatabase(), copyOfMigrations()];
  addMigration(folder, "CREATE TABLE future (id int);");
  await migrate(url, folder);
  await expect(migrate(url)).rejects.toThrow("newer Launchloom");
});

test("an edited migration is refused, but CRLF line ends are no edit", async () => {
  const [url, folder] = [await createEmptyDatabase(), copyOfMigrations()];
  await migrate(url);
  const file = path.join(folder, readdirSync(folder).toSorted()[0], "migration.sql");
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));
  expect(await migrate(url, folder)).toEqual([]);
  appendFileSync(file, "-- afterthought");
  await expect(migrate(url, folder)).rejects.toThrow("was edited");
});
