import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import {
  BASE_FILE,
  LOG_FILE,
  MANIFEST_FILE,
  STATE_FOLDER,
  toJson,
  type OutputFiles,
  type ProtocolLog,
} from "@/lib/factory/core";
import { AppError } from "@/lib/platform/errors";
import { CONFLICTS_FILE, JOURNAL_FILE, KEPT_FILE, readManifest, type Journal, type Ledger } from "./ledger";
import { attempt, findOnDisk, readJson } from "./on-disk";
import type { Change, Seen } from "./plan";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The moves take milliseconds, so an interruption that can wait for them does. */
function uninterrupted(moves: () => void): void {
  const ignore = () => {};
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    moves();
  } finally {
    // Later, so that a signal that came meanwhile is delivered to its other listeners.
    setImmediate(() => SIGNALS.forEach((signal) => process.off(signal, ignore)));
  }
}

/** The whole output is written aside, and its few top-level entries are then moved in. */
export function fillNewFolder(folder: string, staging: string, files: OutputFiles): void {
  for (const inner of new Set([...files.keys()].map((file) => path.dirname(file))))
    mkdirSync(path.join(staging, inner), { recursive: true });
  for (const [file, content] of files) writeFileSync(path.join(staging, file), content);
  // These two come first, since they are what shows the folder to be ours.
  const first = [BASE_FILE, MANIFEST_FILE].filter((file) => files.has(file));
  uninterrupted(() => {
    for (const file of [JOURNAL_FILE, CONFLICTS_FILE, KEPT_FILE]) rmSync(path.join(folder, file), { force: true });
    for (const name of new Set([...first, ...readdirSync(staging)]))
      if (name !== STATE_FOLDER) renameSync(path.join(staging, name), path.join(folder, name));
  });
}

function removeWithEmptyFolders(folder: string, file: string): void {
  rmSync(path.join(folder, file), { force: true });
  for (let parent = path.dirname(file); parent !== "."; parent = path.dirname(parent)) {
    const isRemoved = attempt(() => (rmdirSync(path.join(folder, parent)), true));
    if (!isRemoved) return;
  }
}

function checkUnchanged(folder: string, { path: file, replaces }: Seen): void {
  const now = findOnDisk(folder, file);
  if (replaces ? now?.bytes?.equals(replaces) : !now) return;
  throw new AppError("CONFLICT", `${file} was changed during this run, so nothing was written.`, {
    suggestions: ["Run the same command again."],
  });
}

const withoutTimes = (log: unknown) =>
  JSON.stringify(log, (key, value) => (/^timestamp$|duration_ms$/.test(key) ? undefined : value));

/** A run that changes nothing leaves even the log alone, so that Git has nothing to show. */
function areRecordsCurrent(folder: string, files: OutputFiles, log: ProtocolLog): boolean {
  const listed = (manifest: ReturnType<typeof readManifest>) =>
    JSON.stringify(manifest?.files.filter((file) => file.path !== BASE_FILE));
  return (
    existsSync(path.join(folder, BASE_FILE)) &&
    !existsSync(path.join(folder, JOURNAL_FILE)) &&
    listed(readManifest(folder)) === listed(JSON.parse(String(files.get(MANIFEST_FILE)))) &&
    withoutTimes(readJson(folder, LOG_FILE)) === withoutTimes(log)
  );
}

interface Update {
  files: OutputFiles;
  log: ProtocolLog;
  ledger: Ledger;
  changes: Change[];
}

/** Nothing in the folder is touched until every new file has been written whole. */
export function updateFolder(folder: string, staging: string, { files, log, ledger, changes }: Update): void {
  let count = 0;
  function stage(content: string | Uint8Array): string {
    const staged = path.posix.join(STATE_FOLDER, path.basename(staging), String(count++));
    writeFileSync(path.join(folder, staged), content);
    return staged;
  }
  const move = (staged: string, file: string) => renameSync(path.join(folder, staged), path.join(folder, file));

  // New files go first and removals last, so that at no moment does an import lead nowhere.
  const writes = changes
    .toSorted((a, b) => Number(b.kind === "create") - Number(a.kind === "create"))
    .flatMap(({ path: file, write, entry = {} }) =>
      write ? { file, write, entry, staged: stage(write.content) } : [],
    );
  const removals = changes.flatMap(({ remove = [] }) => remove);
  const entriesOf = (...kinds: Change["kind"][]) =>
    changes.filter(({ kind }) => kinds.includes(kind)).map(({ path: file, entry }) => [file, entry]);
  const lists = [
    { file: CONFLICTS_FILE, entries: entriesOf("conflict") },
    { file: KEPT_FILE, entries: entriesOf("kept", "adopted") },
  ];
  const removeEmptyLists = () =>
    lists.forEach(({ file, entries }) => entries.length === 0 && rmSync(path.join(folder, file), { force: true }));
  const isCurrent = writes.length + removals.length === 0 && areRecordsCurrent(folder, files, log);
  const changedLists = lists.filter(
    ({ file, entries }) => entries.length > 0 && toJson(entries) !== toJson(readJson(folder, file)),
  );
  if (isCurrent && changedLists.length === 0) return removeEmptyLists();

  const records = (isCurrent ? [] : [BASE_FILE, LOG_FILE, MANIFEST_FILE]).map((file) => ({
    file,
    staged: stage(files.get(file) ?? ""),
  }));
  for (const { file, entries } of changedLists) records.push({ file, staged: stage(toJson(entries)) });
  const journal: Journal = {
    before: [...ledger],
    moves: writes.map(({ file, staged, entry }) => ({ path: file, staged, entry })),
  };
  const stagedJournal = stage(JSON.stringify(journal));
  for (const seen of [...writes.map(({ write }) => write), ...removals]) checkUnchanged(folder, seen);
  for (const { write, staged } of writes) {
    const target = path.join(folder, write.path);
    if (write.replaces) chmodSync(path.join(folder, staged), statSync(target).mode);
    else mkdirSync(path.dirname(target), { recursive: true });
  }

  uninterrupted(() => {
    move(stagedJournal, JOURNAL_FILE);
    for (const { write, staged } of writes) move(staged, write.path);
    for (const seen of removals) removeWithEmptyFolders(folder, seen.path);
    for (const { file, staged } of records) move(staged, file);
    removeEmptyLists();
    rmSync(path.join(folder, JOURNAL_FILE));
  });
}
