import { isUtf8 } from "node:buffer";
import { structuredPatch } from "diff";
import { isRecord, type Manifest } from "../protocol/manifest";
import type { Comparison } from "../schemas";

// The comparison runs in the web process, beside other people's requests.
const MOST_CHANGED_LINES = 2000;
const LARGEST_BYTES = 1024 ** 2;

export function compareManifests(before: Manifest, after: Manifest): Comparison["files"] {
  const hashesOf = ({ files }: Manifest) => new Map(files.map(({ path, sha256 }) => [path, sha256]));
  const [was, now] = [hashesOf(before), hashesOf(after)];
  return [...new Set([...was.keys(), ...now.keys()])]
    .filter((path) => !isRecord(path) && was.get(path) !== now.get(path))
    .sort()
    .map((path) => ({ path, change: !was.has(path) ? "added" : now.has(path) ? "changed" : "removed" }));
}

export function compareFile(path: string, ...versions: (Uint8Array | undefined)[]): NonNullable<Comparison["diff"]> {
  const sides = versions.map((bytes) => Buffer.from(bytes ?? []));
  if (!sides.every((bytes) => isUtf8(bytes))) return { path, hunks: [], note: "It is not a text file." };
  const [before = "", after = ""] = sides.map(String);
  const isSmall = sides.every(({ length }) => length <= LARGEST_BYTES);
  const patch =
    isSmall && structuredPatch(path, path, before, after, "", "", { context: 3, maxEditLength: MOST_CHANGED_LINES });
  if (!patch)
    return { path, hunks: [], note: "The difference is too large to show. Download both runs to compare them." };
  return { path, hunks: patch.hunks.map(({ oldStart, newStart, lines }) => ({ oldStart, newStart, lines })) };
}
