import * as z from "zod";
import type { Folder } from "./folder";
import { readText } from "./scan";

export const STATE_FOLDER = ".launchloom";
const STATE_FILE = `${STATE_FOLDER}/sync.json`;

const Hashes = z.custom<Record<string, string>>((value) => typeof value === "object" && value !== null);

const SyncState = z.object({
  server: z.string(),
  projectId: z.string(),
  revision: z.number(),
  /** What both sides held when they last agreed. */
  files: Hashes,
  baselines: Hashes,
  /** Sent, with no answer yet. If the server has one of these, it was ours. */
  sent: Hashes,
  /** The server's side of each open conflict. */
  conflicts: Hashes,
});

/** What this one checkout last agreed with the server. Unlike `intents.lock`, it is never committed. */
export type SyncState = z.infer<typeof SyncState>;

export function newState(server: string, projectId: string): SyncState {
  return { server, projectId, revision: 0, files: {}, baselines: {}, sent: {}, conflicts: {} };
}

/** A damaged state counts as none, which is safe: a first sync deletes and overwrites nothing. */
export function readState(folder: Folder): SyncState | undefined {
  try {
    return SyncState.parse(JSON.parse(readText(folder, STATE_FILE) ?? ""));
  } catch {
    return undefined;
  }
}

export function writeState(folder: Folder, state: SyncState): void {
  const text = JSON.stringify(state);
  if (!folder.has(`${STATE_FOLDER}/.gitignore`)) folder.write(`${STATE_FOLDER}/.gitignore`, "*\n");
  if (text !== readText(folder, STATE_FILE)) folder.write(STATE_FILE, text);
}
