import { type Stats, statSync } from "node:fs";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import {
  type Baseline,
  fileOf,
  intentsIn,
  isDartPath,
  isLibraryPath,
  isYamlPath,
  LARGEST_FILE_BYTES,
  type Library,
  type LibraryFile,
  LOCK_FILE,
  looksLikeIntent,
  parseLock,
  pathsMatching,
  artifactPaths,
  storageFault,
} from "@/lib/intents/core";
import { AppError, systemCodeOf } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";
import type { Folder } from "./folder";

export interface Scan extends Library {
  files: Map<string, LibraryFile>;
  skipped: Map<string, string>;
  /** The lock as it was read, to tell later whether someone has changed it. */
  lock: string | undefined;
}

/** Lets a scan reuse the files that an earlier one read, by what the file system says of each. */
export interface ScanMemory {
  files: Map<string, { stamp: string; file: LibraryFile }>;
  last?: Pick<Scan, "lock" | "baselines">;
  /** Files that a watcher vouches for, which are not even looked at. It takes out each one that changes. */
  unchanged?: Map<string, LibraryFile>;
}

// A file this new may yet change within the same tick of the file system's clock.
const SETTLED_MS = 2000;
const FILES_PER_TURN = 500;

const stampOf = (stats: Stats | undefined) => stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;

export function readText(folder: Folder, path: string): string | undefined {
  const bytes = folder.read(path);
  return bytes && decodeText(bytes);
}

function readFile(folder: Folder, path: string, memory: ScanMemory | undefined): LibraryFile | undefined {
  const stats = memory && statSync(`${folder.root}/${path}`, { throwIfNoEntry: false });
  const stamp = stampOf(stats);
  const known = memory?.files.get(path);
  if (known && known.stamp === stamp) return known.file;
  const content = folder.readExactly(path);
  const file = content === undefined ? undefined : fileOf(content);
  if (file && stats && stamp && Date.now() - stats.ctimeMs > SETTLED_MS) memory.files.set(path, { stamp, file });
  return file;
}

/** Stops vouching for files that changed with no event. It pauses often, so that it never holds up a save. */
export async function findUnnoticed(folder: Folder, { files, unchanged }: ScanMemory, stop: AbortSignal) {
  let looked = 0;
  for (const [path, file] of unchanged ?? []) {
    if (++looked % FILES_PER_TURN === 0) await yieldToEvents();
    if (stop.aborted) return;
    const known = files.get(path);
    const stamp = stampOf(statSync(`${folder.root}/${path}`, { throwIfNoEntry: false }));
    if (known?.file !== file || known.stamp !== stamp) unchanged?.delete(path);
  }
}

/** The files under `test/` that an intent or the lock names. No other is read. */
function declaredTests(found: string[], library: Library): string[] {
  if (found.length === 0) return [];
  const known = new Map(found.map((path) => [path, true]));
  const declared = [
    ...intentsIn(library).flatMap((intent) => [
      ...intent.artifacts.map(({ path }) => path),
      ...Object.values(artifactPaths(intent)),
    ]),
    ...[...library.baselines.values()].flatMap(({ generated }) => Object.keys(generated)),
  ];
  return declared.filter((path) => path.startsWith("test/")).flatMap((path) => pathsMatching(path, known));
}

/** Reads the intents and Dart files of a folder. A file in `tracked` is read whatever it holds by now. */
export function scanFolder(
  folder: Folder,
  tracked: (path: string) => boolean = () => false,
  memory?: ScanMemory,
): Scan {
  const [lib, test] = [folder.list("lib"), folder.list("test")];
  const lock = readText(folder, LOCK_FILE);
  const known = memory?.last?.lock === lock ? memory?.last?.baselines : undefined;
  const scan: Scan = {
    files: new Map(),
    skipped: new Map([...lib.skipped, ...test.skipped]),
    baselines: known ?? (lock?.trim() ? parseLock(lock) : new Map<string, Baseline>()),
    packageName: /^name: *["']?(\w{1,100})\b/m.exec(readText(folder, "pubspec.yaml") ?? "")?.[1],
    lock,
  };
  if (memory) memory.last = { lock, baselines: scan.baselines };
  const add = (path: string) => {
    const vouched = memory?.unchanged?.get(path);
    if (vouched) return void scan.files.set(path, vouched);
    try {
      const file = readFile(folder, path, memory);
      if (!file || (isYamlPath(path) && !looksLikeIntent(path, file.content) && !tracked(path))) return;
      const fault = isLibraryPath(path) ? storageFault(file.content) : "has a name that not every system can store";
      if (fault) scan.skipped.set(path, `it ${fault}`);
      else scan.files.set(path, file);
      // Only a settled file: a watcher may drop the second of two events that come close together.
      if (!fault && memory?.files.get(path)?.file === file) memory.unchanged?.set(path, file);
    } catch (error) {
      scan.skipped.set(path, `it cannot be read (${systemCodeOf(error)})`);
    }
  };
  for (const path of lib.files) if (isYamlPath(path) || isDartPath(path)) add(path);
  const tests = test.files.filter(isDartPath);
  for (const path of new Set([...declaredTests(tests, scan), ...tests.filter(tracked)])) add(path);
  return scan;
}

export function missingLib(folder: Folder, ...more: string[]): AppError {
  return new AppError("INVALID_FILE", `${folder.root} has no lib/ folder.`, {
    suggestions: ["Give the Dart project's folder: the one that holds lib/.", ...more],
  });
}

const NOT_SOURCE = /^lib$|(^|\/)(node_modules|build|Pods)$/;

/** What a reader should know is not in the library: what was skipped, and intents outside `lib/`. */
export function leftOut(folder: Folder, { skipped }: Scan): string[] {
  const holdsIntent = (path: string) => {
    try {
      return (
        statSync(`${folder.root}/${path}`).size <= LARGEST_FILE_BYTES &&
        looksLikeIntent(path, readText(folder, path) ?? "")
      );
    } catch {
      return false;
    }
  };
  const outside = folder
    .list("", (path) => !NOT_SOURCE.test(path))
    .files.filter((path) => isYamlPath(path) && holdsIntent(path));
  return [
    ...Array.from(skipped, ([path, reason]) => `${path} was skipped: ${reason}.`),
    ...outside
      .toSorted()
      .map((path) => `${path} is an intent outside lib/, so it is left out. Move it into lib/ to include it.`),
  ];
}
