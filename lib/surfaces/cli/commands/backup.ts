import { statSync } from "node:fs";
import { openBackup } from "@/lib/platform/backup/archive";
import { writeBackup } from "@/lib/platform/backup/write";
import { hasCluster } from "@/lib/platform/cluster/cluster";
import { defaultDataDir } from "@/lib/platform/cluster/data-folder";
import { databaseUrl } from "@/lib/platform/database/pool";
import { AppError } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";
import { openDatabase } from "../../launcher/database";
import { describeBackup } from "../describe-backup";
import { applyFlags, type ServerFlags } from "../flags";
import { printProgress, printResult } from "../report";

/** An earlier backup may be replaced, as a nightly job would. Any other file is taken for a slip. */
async function assertReplaceable(file: string): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const earlier = await openBackup(file).catch(() => undefined);
  if (earlier) return earlier.close();
  throw new AppError("VALIDATION_ERROR", `${file} exists, and is not a backup.`, {
    suggestions: ["Choose another name."],
  });
}

export async function backup(file: string, flags: ServerFlags): Promise<void> {
  applyFlags(flags);
  const { DATABASE_URL, LAUNCHLOOM_DATA_DIR: dataDir = defaultDataDir() } = settings();
  if (!DATABASE_URL && !hasCluster(dataDir)) {
    throw new AppError("VALIDATION_ERROR", `There is no database in ${dataDir}.`, {
      suggestions: ["Give the server's own --data-dir or DATABASE_URL."],
    });
  }
  await assertReplaceable(file);
  // Left unmigrated, so that a backup taken before an upgrade is the way back.
  const database = await openDatabase("command", async () => {});
  try {
    const { manifest, lost } = await writeBackup(databaseUrl(), file);
    for (const sha256 of lost)
      printProgress(`Warning: the file ${sha256} is in use, but the file store does not have it.`);
    printResult(`Wrote ${describeBackup(manifest)} to ${file}.`);
  } finally {
    await database.close();
  }
}
