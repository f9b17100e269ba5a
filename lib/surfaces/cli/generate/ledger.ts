import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import {
  BASE_FILE,
  InnerPath,
  isRecord,
  Manifest,
  MANIFEST_FILE,
  sha256Of,
  STATE_FOLDER,
  unpackMergeBase,
} from "@/lib/factory/core";
import { AppError, messageOf, systemCodeOf } from "@/lib/platform/errors";
import { attempt, readJson } from "./on-disk";

export const CONFLICTS_FILE = `${STATE_FOLDER}/conflicts.json`;
export const KEPT_FILE = `${STATE_FOLDER}/kept.json`;
export const JOURNAL_FILE = `${STATE_FOLDER}/journal.json`;

const Entry = z.object({
  sha256: z.string().optional(),
  text: z.string().optional(),
  /** While a conflict is open, where our version waits. */
  beside: z.object({ path: InnerPath, sha256: z.string() }).optional(),
  /** The file is no longer generated and was left for its edits. Its base is remembered in case it comes back. */
  isKept: z.boolean().optional(),
});
/** The generated version that a file in the folder descends from. */
export type Entry = z.infer<typeof Entry>;
export type Ledger = Map<string, Entry>;

const Entries = z.array(z.tuple([InnerPath, Entry]));

/** Written before any file is replaced. A move has happened exactly if its staged file is gone. */
const Journal = z.object({
  before: Entries,
  moves: z.array(z.object({ staged: InnerPath, path: InnerPath, entry: Entry })),
});
export type Journal = z.infer<typeof Journal>;

const HARMLESS_ENTRIES = new Set([".git", ".gitkeep", ".DS_Store", STATE_FOLDER]);

export const readManifest = (folder: string): Manifest | undefined =>
  Manifest.safeParse(readJson(folder, MANIFEST_FILE)).data;

/** Refuses a folder that holds anything and that we did not make. */
export function isEmptyFolder(folder: string): boolean {
  const refuse = (reason: string, cause?: unknown) =>
    new AppError("VALIDATION_ERROR", `Will not write into ${folder}: ${reason}.`, {
      suggestions: ["Give --out a new or empty folder."],
      cause,
    });
  try {
    if (readdirSync(folder).every((name) => HARMLESS_ENTRIES.has(name))) return true;
  } catch (cause) {
    if (systemCodeOf(cause) === "ENOENT") return true;
    throw refuse(systemCodeOf(cause) === "ENOTDIR" ? "it is not a folder" : messageOf(cause), cause);
  }
  if (existsSync(path.join(folder, BASE_FILE)) || readManifest(folder)) return false;
  throw refuse(`it is not empty, and has no ${MANIFEST_FILE} from Launchloom to tell our files from yours`);
}

const readEntries = (folder: string, file: string) => Entries.safeParse(readJson(folder, file)).data ?? [];

function afterInterruption(folder: string, { before, moves }: Journal): Ledger {
  const done = moves.filter(({ staged }) => !existsSync(path.join(folder, staged)));
  return new Map([...before, ...done.map(({ path: file, entry }) => [file, entry] as const)]);
}

export function readLedger(folder: string): Ledger {
  const journal = Journal.safeParse(readJson(folder, JOURNAL_FILE)).data;
  if (journal) return afterInterruption(folder, journal);

  const texts = attempt(() => unpackMergeBase(readFileSync(path.join(folder, BASE_FILE)))) ?? new Map<string, string>();
  const bases = new Map([...texts].map(([file, text]) => [file, { text, sha256: sha256Of(text) }]));
  // A manifest that a Git merge has damaged is made good by the base, and a base that is not the manifest's is not used.
  const listed = readManifest(folder)?.files.flatMap(({ path: file, sha256 }): [string, Entry][] => {
    const base = bases.get(file);
    return sha256 && !isRecord(file) ? [[file, base?.sha256 === sha256 ? base : { sha256 }]] : [];
  });
  const ledger: Ledger = new Map(listed ?? [...bases].filter(([file]) => InnerPath.safeParse(file).success));
  for (const [file, entry] of readEntries(folder, KEPT_FILE)) if (!ledger.has(file)) ledger.set(file, entry);
  // Removing our version is how the user says that a conflict is settled.
  for (const [file, entry] of readEntries(folder, CONFLICTS_FILE))
    if (entry.beside && existsSync(path.join(folder, entry.beside.path))) ledger.set(file, entry);
  return ledger;
}
