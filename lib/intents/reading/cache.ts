import type { Intent } from "../intent";
import type { Library, LibraryFile } from "../library/library";
import { isYamlPath } from "../paths";
import { readIntent, type Reading } from "./read-intent";

const MOST_CHARACTERS = 48_000_000;

const readings = new Map<string, Reading>();
let characters = 0;

// Saves building a key, and keeps a library that is larger than the cache from being parsed again on every pass.
const lastReadings = new WeakMap<LibraryFile, { path: string; reading: Reading }>();

/** Keyed by content, so a changed file can never be answered from the cache. */
export function readCached(path: string, file: LibraryFile): Reading {
  const last = lastReadings.get(file);
  if (last?.path === path) return last.reading;
  const { content, hash } = file;
  const key = hash + path;
  let reading = readings.get(key);
  if (!reading) {
    if (characters > MOST_CHARACTERS) {
      readings.clear();
      characters = 0;
    }
    reading = readIntent(path, content);
    readings.set(key, reading);
    characters += content.length + key.length;
  }
  lastReadings.set(file, { path, reading });
  return reading;
}

export function intentAt({ files }: Pick<Library, "files">, path: string): Intent | undefined {
  const file = isYamlPath(path) ? files.get(path) : undefined;
  return file && readCached(path, file).intent;
}

export const intentsIn = (library: Pick<Library, "files">) =>
  [...library.files.keys()].flatMap((path) => intentAt(library, path) ?? []);
