import { readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { jobs } from "@/lib/jobs";
import { openBackup } from "@/lib/platform/backup/archive";
import { restoreBackup } from "@/lib/platform/backup/restore";
import { listTables } from "@/lib/platform/backup/tables";
import { openDataDir } from "@/lib/platform/cluster/data-folder";
import { withConnection } from "@/lib/platform/database/connection";
import { AppError } from "@/lib/platform/errors";
import { closeQueues } from "@/lib/platform/queue/boss";
import { settings } from "@/lib/platform/settings";
import { openDatabase } from "../../launcher/database";
import { describeBackup } from "../describe-backup";
import { applyFlags, type ServerFlags } from "../flags";
import { printResult } from "../report";

// A new volume, or a folder that has only been looked at, has these.
const NOT_CONTENT = ["lost+found", ".DS_Store"];

const contentsOf = (folder: string) => readdirSync(folder).filter((name) => !NOT_CONTENT.includes(name));

function emptyDataDir(): string {
  const dataDir = openDataDir(settings().LAUNCHLOOM_DATA_DIR);
  if (contentsOf(dataDir).length === 0) return dataDir;
  throw new AppError("CONFLICT", `The data folder ${dataDir} is not empty.`, {
    suggestions: ["Restore into a new folder with --data-dir, and start from that one. Nothing was changed."],
  });
}

export async function restore(file: string, flags: ServerFlags): Promise<void> {
  applyFlags(flags);
  const archive = await openBackup(file);
  const dataDir = settings().DATABASE_URL ? undefined : emptyDataDir();
  const queues = jobs.map(({ queue }) => queue);
  let isOurs = false;
  let isRestored = false;
  try {
    const database = await openDatabase("command", async (url) => {
      // Another process may have filled the folder since it was found empty.
      isOurs = (await withConnection(url, listTables)).length === 0;
      await restoreBackup(url, archive, queues).finally(closeQueues);
      isRestored = true;
    });
    await database.close();
  } finally {
    archive.close();
    // Left empty, as it was, so that the next attempt is not refused.
    if (dataDir && isOurs && !isRestored)
      for (const name of contentsOf(dataDir)) rmSync(path.join(dataDir, name), { recursive: true });
  }
  if (!isRestored) {
    throw new AppError("CONFLICT", `A server has started on ${dataDir}.`, {
      suggestions: ["Restore into another folder. Nothing was changed."],
    });
  }
  printResult(`Restored ${describeBackup(archive.manifest)}, as of ${archive.manifest.createdAt}.`);
}
