import { asText, isRecord, sha256Of, type OutputFiles } from "@/lib/factory/core";
import { decodeText } from "@/lib/platform/text";
import type { Entry, Ledger } from "./ledger";
import { findOnDisk, type OnDisk } from "./on-disk";

type Content = string | Uint8Array;

/** A path, and what stood there when the change was planned. */
export interface Seen {
  path: string;
  replaces?: Buffer;
}

export interface Change {
  /**
   * edited: the user's edits stay, and we have nothing new for the file. kept: it is no longer generated, but was
   * edited. adopted: it was kept by an earlier run. settled: an earlier conflict is gone.
   */
  kind: "create" | "update" | "merge" | "remove" | "conflict" | "settled" | "edited" | "kept" | "adopted";
  path: string;
  write?: Seen & { content: Content };
  remove?: Seen[];
  /** What the file descends from afterwards. */
  entry?: Entry;
}

// Most runs meet no edited file, and so never load the merge.
const merging = () => import("@/lib/factory/regeneration/merge");

const inStyleOf = (onDisk: OnDisk, content: Content) =>
  typeof content === "string" ? onDisk.likeIt(content) : content;

/** Our version from an earlier conflict, unless the user has since made it theirs by editing it. */
function leftoverOf(folder: string, { beside }: Entry): Seen[] {
  const there = beside && findOnDisk(folder, beside.path);
  return beside && there?.is(beside.sha256) ? [{ path: beside.path, replaces: there.bytes }] : [];
}

function conflict(folder: string, file: string, before: Entry, content: Content, sha256: string): Change {
  const earlier = before.beside?.sha256 === sha256 ? findOnDisk(folder, before.beside.path) : undefined;
  if (earlier) return { kind: "conflict", path: file, entry: before };
  for (let count = 1; ; count++) {
    const path = `${file}.new${count > 1 ? count : ""}`;
    const there = findOnDisk(folder, path);
    if (there && !there.is(sha256) && !there.is(before.beside?.sha256)) continue;
    const write = { path, content, replaces: there?.bytes };
    return { kind: "conflict", path: file, write, entry: { ...before, beside: { path, sha256 } } };
  }
}

async function planFile(folder: string, file: string, ours: Content, before: Entry): Promise<Change | undefined> {
  const [sha256, onDisk] = [sha256Of(ours), findOnDisk(folder, file)];
  const remove = leftoverOf(folder, before);
  const writing = (kind: Change["kind"], content: Content): Change => {
    const write = { path: file, content: onDisk ? inStyleOf(onDisk, content) : content, replaces: onDisk?.bytes };
    return { kind, path: file, write, remove, entry: { sha256, text: asText(ours) } };
  };
  const leaving = (kind?: "edited"): Change | undefined =>
    remove.length > 0 ? { kind: "settled", path: file, remove } : kind && { kind, path: file };

  if (!onDisk) return writing("create", ours);
  if (onDisk.is(sha256)) return leaving();
  if (onDisk.is(before.sha256) || onDisk.is(before.beside?.sha256)) return writing("update", ours);
  if (before.sha256 === sha256) return leaving("edited");
  const [base, theirs, text] = [before.text, onDisk.bytes && decodeText(onDisk.bytes), asText(ours)];
  if (base !== undefined && theirs !== undefined && text !== undefined) {
    const merged = await (await merging()).mergeVersions(file, { base, theirs, ours: text });
    if (merged !== undefined) return merged === theirs ? leaving("edited") : writing("merge", merged);
  }
  return conflict(folder, file, before, ours, sha256);
}

async function planRemoval(folder: string, file: string, before: Entry): Promise<Change | undefined> {
  const onDisk = findOnDisk(folder, file);
  const remove = leftoverOf(folder, before);
  if (!onDisk) return remove.length > 0 ? { kind: "settled", path: file, remove } : undefined;
  if (before.isKept) return { kind: "adopted", path: file, entry: before };
  const isUntouched =
    onDisk.is(before.sha256) ||
    (before.text &&
      onDisk.bytes &&
      (await (await merging()).isOnlyReformatted(file, before.text, decodeText(onDisk.bytes))));
  if (isUntouched) return { kind: "remove", path: file, remove: [...remove, { path: file, replaces: onDisk.bytes }] };
  return { kind: "kept", path: file, remove, entry: { sha256: before.sha256, text: before.text, isKept: true } };
}

/** What it would take to bring the folder up to date. It reads, and writes nothing. */
export async function planChanges(folder: string, files: OutputFiles, ledger: Ledger): Promise<Change[]> {
  const changes: (Change | undefined)[] = [];
  for (const [file, content] of files)
    if (!isRecord(file))
      changes.push(await planFile(folder, file, content, { ...ledger.get(file), isKept: undefined }));
  for (const [file, before] of ledger) if (!files.has(file)) changes.push(await planRemoval(folder, file, before));
  return changes.filter((change) => change !== undefined).sort((a, b) => (a.path < b.path ? -1 : 1));
}

export const planNewFolder = (files: OutputFiles): Change[] =>
  [...files.keys()].filter((file) => !isRecord(file)).map((path) => ({ kind: "create", path }));
