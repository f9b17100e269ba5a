import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { writeBackup } from "@/lib/platform/backup/write";
import { db } from "@/lib/platform/database";
import { putFile, readFile } from "@/lib/platform/files";
import { removeUnusedFiles } from "@/lib/platform/files/sweep";
import { sha256 } from "@/lib/platform/hash";
import { createEmptyDatabase, query } from "../support/database";
import { temporaryFolder } from "../support/folders";
import { startS3 } from "../support/s3";
import { freePort, launchloom } from "../support/server";
import { changeSettings, failureOf, newUser } from "../support/users";

let s3: Awaited<ReturnType<typeof startS3>>;

beforeAll(async () => {
  s3 = await startS3();
  return s3.stop;
});
beforeEach(() => changeSettings(s3.env));
afterAll(() => changeSettings({ S3_BUCKET_URL: "" }));

test.each([1, 20_000_000])("a file of %i bytes goes to the bucket alone, and comes back whole", async (size) => {
  const bytes = randomBytes(size);
  const hash = await putFile(bytes);
  expect([await s3.has(hash), await db().fileBlob.count({ where: { sha256: hash } })]).toEqual([true, 0]);
  expect(sha256(await readFile(hash))).toBe(hash);
  expect((await failureOf(readFile(sha256("never stored")))).code).toBe("NOT_FOUND");
});

test("a file from before the bucket is still read, and a sweep clears both stores", async () => {
  changeSettings({ S3_BUCKET_URL: "" });
  const earlier = await putFile(randomBytes(99));
  changeSettings(s3.env);
  const [later, used] = [await putFile(randomBytes(99)), randomBytes(99)];
  await (await newUser()).upload("used.bin", used);
  expect(sha256(await readFile(earlier))).toBe(earlier);

  await db().storedFile.updateMany({ data: { unusedSince: new Date(0) } });
  await removeUnusedFiles();
  expect([await db().fileBlob.count(), await s3.has(later), await s3.has(sha256(used))]).toEqual([0, false, true]);
});

test("a store that refuses or is away is named as the cause, and no row claims the file", async () => {
  const user = await newUser();
  const faults = [
    [s3.readOnlyKeys, "403 AccessDenied"],
    [{ S3_SECRET_ACCESS_KEY: "wrong" }, "403 SignatureDoesNotMatch"],
    [{ S3_BUCKET_URL: `http://127.0.0.1:${await freePort()}/launchloom` }, "could not be reached"],
  ] as const;
  for (const [settings, cause] of faults) {
    changeSettings({ ...s3.env, ...settings });
    const { code, message } = await failureOf(user.upload("refused.bin", randomBytes(99)));
    expect([code, message]).toEqual(["STORAGE_UNAVAILABLE", expect.stringContaining(cause)]);
  }
  expect(await db().upload.count({ where: { userId: user.userId, fileSha256: { not: null } } })).toBe(0);
});

test("a backup carries the bucket's files into a server that has no bucket", async () => {
  const bytes = randomBytes(9999);
  await (await newUser()).upload("kept.bin", bytes);
  const [folder, url] = [temporaryFolder(), await createEmptyDatabase()];
  const file = path.join(folder, "backup.zip");
  expect((await writeBackup(process.env.DATABASE_URL, file)).lost).toEqual([]);
  expect((await launchloom(["restore", file], { env: { DATABASE_URL: url, S3_BUCKET_URL: "" } })).code).toBe(0);
  rmSync(folder, { recursive: true });
  expect(await query(url, `SELECT bytes FROM file_blobs WHERE sha256 = '${sha256(bytes)}'`)).toEqual([{ bytes }]);
});
