import { setTimeout as sleep } from "node:timers/promises";
import { clusterUrl, startCluster, type Cluster } from "@/lib/platform/cluster/cluster";
import { openDataDir } from "@/lib/platform/cluster/data-folder";
import { lockHolder, tryLock, type FolderLock, type LockHolder } from "@/lib/platform/cluster/folder-lock";
import { migrate } from "@/lib/platform/database/migrate";
import { closePool } from "@/lib/platform/database/pool";
import { AppError } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";

const WAIT_FOR_FOLDER_MS = 60_000;

export interface OpenDatabase {
  /** Present when this process runs the private cluster. */
  folder?: { path: string; lock: FolderLock };
  close(): Promise<void>;
}

type Prepare = (url: string) => Promise<unknown>;

function folderInUse(dataDir: string, holder: LockHolder | undefined): AppError {
  const who = holder ? ` (process ${holder.pid}${holder.url ? `, at ${holder.url}` : ""})` : "";
  return new AppError("SETUP_ERROR", `Launchloom is already running on the data folder ${dataDir}${who}.`, {
    suggestions: ["Use that one, stop it first, or choose another folder with --data-dir."],
  });
}

async function runCluster(dataDir: string, lock: FolderLock, prepare: Prepare): Promise<OpenDatabase> {
  let cluster: Cluster | undefined;
  async function close(): Promise<void> {
    await closePool();
    await cluster?.stop();
    lock.release();
  }
  try {
    cluster = await startCluster(dataDir, settings().LAUNCHLOOM_POSTGRES_BIN);
    process.env.DATABASE_URL = cluster.url;
    await prepare(cluster.url);
    return { folder: { path: dataDir, lock }, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Checked before the port, since a second start usually wants both and this is the more useful thing to hear. */
export function refuseSecondServer(): void {
  if (settings().DATABASE_URL) return;
  const dataDir = openDataDir(settings().LAUNCHLOOM_DATA_DIR);
  const holder = lockHolder(dataDir);
  if (holder?.activity === "serving") throw folderInUse(dataDir, holder);
}

/**
 * Makes a database available, migrated unless `prepare` does otherwise,
 * through `DATABASE_URL`: the outside one, or the data folder's.
 * If a server has the folder, a command joins its cluster, and a second server is refused.
 */
export async function openDatabase(purpose: "server" | "command", prepare: Prepare = migrate): Promise<OpenDatabase> {
  const { DATABASE_URL, LAUNCHLOOM_DATA_DIR } = settings();
  if (DATABASE_URL) {
    await prepare(DATABASE_URL);
    return { close: closePool };
  }
  const dataDir = openDataDir(LAUNCHLOOM_DATA_DIR);
  for (const deadline = Date.now() + WAIT_FOR_FOLDER_MS; Date.now() < deadline; await sleep(100)) {
    const lock = tryLock(dataDir, purpose === "server" ? "starting" : "leaving");
    if (lock) return runCluster(dataDir, lock, prepare);
    const holder = lockHolder(dataDir);
    if (holder?.activity !== "serving") continue;
    if (purpose === "server") break;
    process.env.DATABASE_URL = clusterUrl(dataDir);
    return { close: closePool };
  }
  throw folderInUse(dataDir, lockHolder(dataDir));
}
