import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { STATE_FOLDER } from "@/lib/factory/core";
import { AppError, systemCodeOf } from "@/lib/platform/errors";
import { JOURNAL_FILE } from "./ledger";

const STAGING = /^staging-(\d+)-/;
/** No run writes for this long, so an older folder's process id has passed to another program. */
const LONGEST_WRITE_MS = 120_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "EPERM";
  }
}

const stagingFolders = (folder: string) =>
  readdirSync(path.join(folder, STATE_FOLDER)).flatMap((name) => {
    const pid = STAGING.exec(name)?.[1];
    return pid ? { pid: Number(pid), path: path.join(folder, STATE_FOLDER, name) } : [];
  });

function checkAlone(folder: string): void {
  const isRecent = (other: string) =>
    Date.now() - (statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0) < LONGEST_WRITE_MS;
  const rival = stagingFolders(folder).find(
    ({ pid, path: other }) => pid !== process.pid && isRunning(pid) && isRecent(other),
  );
  if (!rival) return;
  throw new AppError("CONFLICT", `Another run (process ${rival.pid}) is writing into ${folder}.`, {
    suggestions: ["Wait for it to end, then run this again."],
  });
}

/**
 * Lends `work` a folder in which to write files whole before they are moved into place. Its name also tells
 * other runs to keep out.
 */
export async function withStaging<T>(folder: string, work: (staging: string) => Promise<T>): Promise<T> {
  mkdirSync(path.join(folder, STATE_FOLDER), { recursive: true });
  const staging = mkdtempSync(path.join(folder, STATE_FOLDER, `staging-${process.pid}-`));
  try {
    checkAlone(folder);
  } catch (error) {
    rmSync(staging, { recursive: true });
    throw error;
  }
  try {
    return await work(staging);
  } finally {
    // While there is a journal, the staged files say which of its moves are still undone.
    if (!existsSync(path.join(folder, JOURNAL_FILE)))
      for (const spent of stagingFolders(folder)) rmSync(spent.path, { recursive: true, force: true });
  }
}
