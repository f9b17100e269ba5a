import {
  type Baseline,
  baselineText,
  byPath,
  folderOf,
  hashOf,
  intentAt,
  intentsIn,
  isLibraryPath,
  isYamlPath,
  type Library,
  settleBaselines,
  statusOf,
} from "@/lib/intents/core";
import type { RemoteFile } from "@/lib/intents/schemas";
import type { Scan } from "./scan";
import type { SyncState } from "./state";

export type Action = "upload" | "download" | "delete here" | "delete on server" | "conflict";

export interface Step {
  path: string;
  action: Action;
}

type Remote = ReadonlyMap<string, RemoteFile>;
type Hash = string | undefined;

/** `base` is what both sides last agreed on. With none, nothing is deleted or overwritten. */
function actionFor(here: Hash, there: Hash, base: Hash): Action {
  if (here === base) return there ? "download" : "delete here";
  if (there === base) return here ? "upload" : "delete on server";
  // An edit outlives a deletion.
  if (!here) return "download";
  return there ? "conflict" : "upload";
}

function isSkipped(path: string, { skipped }: Scan): boolean {
  for (let part = path; part !== "" && skipped.size > 0; part = folderOf(part)) if (skipped.has(part)) return true;
  return false;
}

export function agree(hashes: Record<string, string>, path: string, hash: Hash): void {
  if (hash) hashes[path] = hash;
  else delete hashes[path];
}

/** What to do about each file that differs. Those that do not are recorded in the state as agreed. */
export function decideFiles(
  scan: Scan,
  remote: Remote,
  state: SyncState,
  isResolved: (path: string) => boolean,
): Step[] {
  const steps: Step[] = [];
  const unsettled = new Set<string>();
  for (const [path, { hash }] of scan.files)
    if (hash !== remote.get(path)?.hash || hash !== state.files[path]) unsettled.add(path);
  for (const known of [remote.keys(), Object.keys(state.files)])
    for (const path of known) if (!scan.files.has(path)) unsettled.add(path);
  for (const path of unsettled) {
    if (isSkipped(path, scan) || (!scan.files.has(path) && !isLibraryPath(path))) continue;
    const [here, there] = [scan.files.get(path)?.hash, remote.get(path)?.hash ?? undefined];
    const isOursThere = there !== undefined && there === state.sent[path];
    const isSeenThere = there !== undefined && there === state.conflicts[path] && isResolved(path);
    // A file that the server has never heard of cannot have been deleted there.
    if (here === there || isOursThere || isSeenThere || !remote.has(path)) agree(state.files, path, there);
    if (here !== there) steps.push({ path, action: actionFor(here, there, state.files[path]) });
  }
  state.sent = {};
  return steps.toSorted((a, b) => byPath(a.path, b.path));
}

const baselineHashes = new WeakMap<Baseline, string>();

export function hashOfBaseline(baseline: Baseline | null | undefined): Hash {
  if (baseline && !baselineHashes.has(baseline)) baselineHashes.set(baseline, hashOf(baselineText(baseline)));
  return baseline ? baselineHashes.get(baseline) : undefined;
}

/** The lock for a library whose files are already merged. Where both sides changed an entry, the one that fits wins. */
export function mergeBaselines(library: Library, remote: Remote, state: SyncState): Map<string, Baseline> {
  const merged = new Map(library.baselines);
  for (const [path, { baseline: theirs }] of remote) {
    if (!isYamlPath(path)) continue;
    const ours = merged.get(path);
    if (baselineText(ours) === baselineText(theirs) || hashOfBaseline(theirs) === state.baselines[path]) continue;
    const intent = intentAt(library, path);
    const fits = (baseline: Baseline | undefined) =>
      intent && baseline && statusOf(intent, library, baseline) === "in_step";
    const isOursUnchanged = !ours || hashOfBaseline(ours) === state.baselines[path];
    if (!isOursUnchanged && (!fits(theirs) || fits(ours))) continue;
    if (theirs) merged.set(path, theirs);
    else if (!library.files.has(path) || remote.get(path)?.hash) merged.delete(path);
  }
  return settleBaselines(intentsIn(library), { ...library, baselines: merged });
}
