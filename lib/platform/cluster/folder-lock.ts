import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { startTimeOf } from "./processes";

export interface LockHolder {
  pid: number;
  startTime: string | undefined;
  /** A holder that is not serving, being a short command or on its way out, is worth waiting for. */
  activity: "starting" | "serving" | "leaving";
  url?: string;
}

export interface FolderLock {
  update(activity: LockHolder["activity"], url?: string): void;
  release(): void;
}

// The lock is a folder with one file, named for its holder. Renaming onto a folder works only while that is empty,
// and a dead holder's file is removed by name, so two processes that find a stale lock cannot both take it.
const lockPath = (dataDir: string) => path.join(dataDir, "lock");

/** The living holder, if any. A dead one's claim is cleared away. */
export function lockHolder(dataDir: string): LockHolder | undefined {
  const folder = lockPath(dataDir);
  try {
    for (const name of readdirSync(folder)) {
      const holder: LockHolder = JSON.parse(readFileSync(path.join(folder, name), "utf8") || "{}");
      if (holder.startTime && startTimeOf(holder.pid) === holder.startTime) return holder;
      rmSync(path.join(folder, name), { force: true });
    }
    rmdirSync(folder);
  } catch {
    // It was released or taken while we looked; the caller's next attempt will see which.
  }
  return undefined;
}

/** Takes the data folder, unless another process has it. `kill -9` leaves nothing to clean up by hand. */
export function tryLock(dataDir: string, activity: LockHolder["activity"]): FolderLock | undefined {
  if (lockHolder(dataDir)) return undefined;
  const me = { pid: process.pid, startTime: startTimeOf(process.pid) };
  const name = `${me.pid}-${Date.now()}.json`;
  const draft = path.join(dataDir, `lock-${name}`);
  mkdirSync(draft);
  writeFileSync(path.join(draft, name), JSON.stringify({ ...me, activity }));
  try {
    renameSync(draft, lockPath(dataDir));
  } catch {
    rmSync(draft, { recursive: true });
    return undefined;
  }
  const file = path.join(lockPath(dataDir), name);
  return {
    update(next, url) {
      writeFileSync(draft, JSON.stringify({ ...me, activity: next, url }));
      renameSync(draft, file);
    },
    release: () => rmSync(file, { force: true }),
  };
}
