import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LOG_FILE, Manifest, MANIFEST_FILE, sha256Of, type OutputFiles } from "@/lib/factory/core";
import { AppError, messageOf, systemCodeOf } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";

/** Each file's hash when we last wrote it. Empty for a new folder. */
type Written = Map<string, string | null>;

export interface Change {
  /** kept: the user's edit stays, and we have nothing new for it. conflict: it stays, and ours goes `beside` it. */
  kind: "create" | "update" | "remove" | "kept" | "conflict";
  path: string;
  beside?: string;
}

const HARMLESS_ENTRIES = new Set([".git", ".gitkeep", ".DS_Store"]);

/** Refuses a folder that holds anything and that we did not make. */
export function readPreviousRun(folder: string): Written {
  const refuse = (reason: string, cause?: unknown) =>
    new AppError("VALIDATION_ERROR", `Will not write into ${folder}: ${reason}.`, {
      suggestions: ["Give --out a new or empty folder."],
      cause,
    });
  let entries: string[];
  try {
    entries = readdirSync(folder).filter((name) => !HARMLESS_ENTRIES.has(name));
  } catch (cause) {
    if (systemCodeOf(cause) === "ENOENT") return new Map();
    throw refuse(systemCodeOf(cause) === "ENOTDIR" ? "it is not a folder" : messageOf(cause), cause);
  }
  if (entries.length === 0) return new Map();
  try {
    const { files } = Manifest.parse(JSON.parse(decodeText(readFileSync(path.join(folder, MANIFEST_FILE)))));
    return new Map(files.map((file) => [file.path, file.sha256]));
  } catch (cause) {
    throw refuse(`it is not empty, and has no ${MANIFEST_FILE} from Launchloom to tell our files from yours`, cause);
  }
}

/** The hashes that the file on disk may go by, since Git can change its line ends. Undefined when there is nothing to lose. */
function hashesOnDisk(file: string): string[] | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) return [];
  const bytes = readFileSync(file);
  return bytes.includes("\r\n")
    ? [sha256Of(bytes), sha256Of(bytes.toString().replaceAll("\r\n", "\n"))]
    : [sha256Of(bytes)];
}

function freeNameBeside(folder: string, file: string, ours: (string | null | undefined)[]): string {
  for (let count = 1; ; count++) {
    const name = `${file}.new${count > 1 ? count : ""}`;
    if (hashesOnDisk(path.join(folder, name))?.some((hash) => ours.includes(hash)) ?? true) return name;
  }
}

export function planChanges(folder: string, files: OutputFiles, previous: Written): Change[] {
  const changes: Change[] = [];
  for (const [file, content] of files) {
    if (file === LOG_FILE || file === MANIFEST_FILE) continue;
    const onDisk = previous.size > 0 ? hashesOnDisk(path.join(folder, file)) : undefined;
    const [before, now] = [previous.get(file), onDisk && sha256Of(content)];
    if (!onDisk || !now) changes.push({ kind: "create", path: file });
    else if (onDisk.includes(now)) continue;
    else if (before && onDisk.includes(before)) changes.push({ kind: "update", path: file });
    else if (before === now) changes.push({ kind: "kept", path: file });
    else changes.push({ kind: "conflict", path: file, beside: freeNameBeside(folder, file, [before, now]) });
  }
  for (const [file, before] of previous) {
    const onDisk = files.has(file) ? undefined : hashesOnDisk(path.join(folder, file));
    if (onDisk) changes.push({ kind: before && onDisk.includes(before) ? "remove" : "kept", path: file });
  }
  return changes;
}

function removeWithEmptyFolders(folder: string, file: string): void {
  rmSync(path.join(folder, file));
  for (
    let parent = path.dirname(file);
    parent !== "." && readdirSync(path.join(folder, parent)).length === 0;
    parent = path.dirname(parent)
  ) {
    rmdirSync(path.join(folder, parent));
  }
}

export function applyChanges(folder: string, files: OutputFiles, changes: Change[], isNewFolder: boolean): void {
  const made = new Set<string>();
  function write(file: string, source: string, replaces: boolean): void {
    const target = path.join(folder, file);
    if (!made.has(path.dirname(target))) mkdirSync(path.dirname(target), { recursive: true });
    made.add(path.dirname(target));
    writeFileSync(replaces ? `${target}.partial` : target, files.get(source) ?? "");
    if (replaces) renameSync(`${target}.partial`, target);
  }
  try {
    // After an interruption a new folder must be known as ours, and an old one must still have its old hashes.
    if (isNewFolder) write(MANIFEST_FILE, MANIFEST_FILE, false);
    for (const { kind, path: file, beside } of changes) {
      if (kind === "remove") removeWithEmptyFolders(folder, file);
      else if (kind !== "kept") write(beside ?? file, file, kind !== "create");
    }
    write(LOG_FILE, LOG_FILE, true);
    if (!isNewFolder) write(MANIFEST_FILE, MANIFEST_FILE, true);
  } catch (cause) {
    throw new AppError("WRITE_ERROR", `Cannot write into ${folder}: ${messageOf(cause)}.`, {
      suggestions: ["Check its permissions and the free space, then run the same command again."],
      cause,
    });
  }
}
