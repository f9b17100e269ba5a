import { db } from "@/lib/platform/database";
import { singleton } from "@/lib/platform/singleton";
import type { Baseline, Library, LibraryFile } from "../library/library";
import { fileOf } from "../library/text";

export interface StoredLibrary extends Library {
  projectId: string;
  revision: number;
  /** Of deleted files too. */
  rows: ReadonlyMap<string, { version: number; revision: number }>;
  characters: number;
}

const MOST_CACHED_PROJECTS = 100;
const MOST_CACHED_CHARACTERS = 100_000_000;

const cache = () => singleton("intent libraries", () => new Map<string, StoredLibrary>());

function remember(library: StoredLibrary): void {
  const libraries = cache();
  libraries.delete(library.projectId);
  let characters = [...libraries.values()].reduce((sum, each) => sum + each.characters, library.characters);
  for (const oldest of libraries.values()) {
    if (characters <= MOST_CACHED_CHARACTERS && libraries.size < MOST_CACHED_PROJECTS) break;
    libraries.delete(oldest.projectId);
    characters -= oldest.characters;
  }
  libraries.set(library.projectId, library);
}

/**
 * A project's library as it is now. Every call asks the database for its revision and reads only the files that
 * changed since the copy in memory, so any number of processes agree.
 */
export async function loadLibrary(projectId: string): Promise<StoredLibrary> {
  const cached = cache().get(projectId);
  const head = await db().intentLibrary.findUnique({ where: { projectId } });
  let revision = head?.revision ?? 0;
  if (cached?.revision === revision) return cached;
  const old = cached && cached.revision < revision ? cached : undefined;
  const files = new Map<string, LibraryFile>(old?.files);
  const baselines = new Map<string, Baseline>(old?.baselines);
  const rows = new Map(old?.rows);
  let characters = old?.characters ?? 0;
  for (const row of await db().intentFile.findMany({ where: { projectId, revision: { gt: old?.revision ?? 0 } } })) {
    characters += (row.content?.length ?? 0) - (files.get(row.path)?.content.length ?? 0);
    if (row.content === null) files.delete(row.path);
    else files.set(row.path, fileOf(row.content));
    if (row.baseline === null) baselines.delete(row.path);
    else baselines.set(row.path, JSON.parse(row.baseline));
    rows.set(row.path, { version: row.version, revision: row.revision });
    revision = Math.max(revision, row.revision);
  }
  const library = {
    projectId,
    revision,
    files,
    baselines,
    rows,
    characters,
    packageName: head?.packageName ?? undefined,
  };
  remember(library);
  return library;
}

export const versionOf = (library: StoredLibrary, path: string) => library.rows.get(path)?.version ?? 0;
