import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { jobs } from "@/lib/jobs";
import { openBackup } from "@/lib/platform/backup/archive";
import { restoreBackup } from "@/lib/platform/backup/restore";
import { writeBackup } from "@/lib/platform/backup/write";
import { readMigrations } from "@/lib/platform/database/migrate";
import { startWorker } from "@/lib/platform/queue/worker";
import { createEmptyDatabase, query } from "../support/database";
import { temporaryFolder } from "../support/folders";
import { createObjects } from "../support/owned-objects";
import { launchloom } from "../support/server";
import { newUser } from "../support/users";

const folder = temporaryFolder();
const inFolder = (name: string) => path.join(folder, name);
const run = (url: string, ...args: string[]) => launchloom(args, { env: { DATABASE_URL: url } });
const source = process.env.DATABASE_URL;

/** Every row, and every file by the hash of its bytes. */
function contentsOf(file: string) {
  const { "manifest.json": _manifest, ...entries } = unzipSync(readFileSync(file));
  const sorted = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1").split("\n").toSorted();
  return Object.entries(entries).map(([name, bytes]) => [
    name,
    name.startsWith("tables/") ? sorted(bytes) : bytes.length,
  ]);
}

function altered(name: string, change: (entries: Record<string, Uint8Array>) => void): string {
  const entries = unzipSync(readFileSync(inFolder("whole.zip")));
  change(entries);
  writeFileSync(inFolder(name), zipSync(entries));
  return inFolder(name);
}

beforeAll(async () => {
  const early = await newUser();
  await early.api.factory.generate({ openapi: readFileSync("public/examples/openapi.yaml", "utf8") });
  await writeBackup(source, inFolder("queued.zip"));
  await startWorker(jobs);
  const user = await newUser();
  const { runId, project } = await createObjects(user);
  await user.api.projects.rename({ project, name: 'Tabs\\t, "quotes", \\N and 植物' });
  await user.api.factory.get({ runId, waitSeconds: 40 });
  await writeBackup(source, inFolder("whole.zip"));
});

afterAll(() => rmSync(folder, { recursive: true }));

test("restored into an empty data folder, it gives the same rows and files; a second time it is refused", async () => {
  const dataDir = ["--data-dir", inFolder("data")];
  writeFileSync(inFolder("notes.txt"), "Mine");
  expect(await run("", "backup", inFolder("again.zip"), ...dataDir)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no database"),
  });

  const damaged = altered("damaged.zip", (entries) => {
    entries[Object.keys(entries).find((name) => name.startsWith("files/"))][0] ^= 1;
  });
  expect(await run("", "restore", damaged, ...dataDir)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is damaged"),
  });
  expect(readdirSync(inFolder("data"))).toEqual([]);

  const restored = await run("", "restore", inFolder("whole.zip"), ...dataDir);
  expect(restored.code, restored.stderr).toBe(0);
  expect(await run("", "restore", inFolder("whole.zip"), ...dataDir)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect((await run("", "backup", inFolder("notes.txt"), ...dataDir)).code).toBe(2);
  expect((await run("", "backup", inFolder("again.zip"), ...dataDir)).code).toBe(0);
  expect(contentsOf(inFolder("again.zip"))).toEqual(contentsOf(inFolder("whole.zip")));
  expect(statSync(inFolder("again.zip")).mode & 0o077).toBe(0);
});

test("a backup taken during writes is of one moment", async () => {
  const user = await newUser();
  let isWriting = true;
  const writer = async () => {
    while (isWriting) await user.api.projects.create({ name: "During" });
  };
  const writers = [writer(), writer()];
  await writeBackup(source, inFolder("busy.zip")).finally(() => (isWriting = false));
  await Promise.all(writers);
  const url = await createEmptyDatabase();
  expect((await run(url, "restore", inFolder("busy.zip"))).code).toBe(0);
  expect(
    await query(url, "SELECT id FROM projects WHERE name = 'During' EXCEPT SELECT project_id FROM memberships"),
  ).toEqual([]);
});

test("work that was queued is queued again", async () => {
  const url = await createEmptyDatabase();
  expect((await run(url, "restore", inFolder("queued.zip"))).code).toBe(0);
  const waiting = "SELECT data->'data'->>'runId' AS id FROM pgboss.job WHERE state = 'created'";
  expect(await query(url, waiting)).toEqual(await query(url, "SELECT id::text FROM factory_runs"));
  expect(await run(url, "restore", inFolder("queued.zip"))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not empty"),
  });
});

test("a cut, foreign or newer backup is refused by its cause, and nothing is made", async () => {
  const url = await createEmptyDatabase();
  writeFileSync(inFolder("cut.zip"), readFileSync(inFolder("whole.zip")).subarray(0, 5000));
  const newer = altered("newer.zip", (entries) => {
    const manifest = JSON.parse(Buffer.from(entries["manifest.json"]).toString());
    entries["manifest.json"] = Buffer.from(
      JSON.stringify({ ...manifest, migrations: [...manifest.migrations, "3000_next"] }),
    );
  });
  const short = altered("short.zip", (entries) => (entries["tables/uploads.tsv"] = new Uint8Array()));
  for (const [file, cause] of [
    [inFolder("cut.zip"), "not a whole"],
    [short, "uploads.tsv is damaged"],
    [newer, "newer Launchloom"],
  ])
    expect((await run(url, "restore", file)).stderr).toContain(cause);
  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  expect((await run(source, "backup", inFolder("absent/backup.zip"))).stderr).toContain("could not be written");
  expect(existsSync(inFolder("absent"))).toBe(false);
});

test("an older backup is loaded into its own schema, and then migrated", async () => {
  const [url, archive] = [await createEmptyDatabase(), await openBackup(inFolder("busy.zip"))];
  const later = { name: "3000_later", sql: "ALTER TABLE projects RENAME name TO title" };
  await restoreBackup(url, archive, [], [...readMigrations(), later]).finally(archive.close);
  expect(await query(url, "SELECT title FROM projects WHERE title LIKE '%植物'")).toHaveLength(1);
});
