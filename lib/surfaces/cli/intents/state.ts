import * as z from "zod";
import type { Folder } from "./folder";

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

function parseState(text: string | undefined): SyncState | undefined {
  try {
    return SyncState.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** The state on disk. It is large, so a watching sync parses it again only if someone else has changed it. */
export class StateFile {
  private last?: { bytes: Buffer; state: SyncState };

  constructor(private readonly folder: Folder) {}

  /** A damaged state counts as none, which is safe: a first sync deletes and overwrites nothing. */
  read(): SyncState | undefined {
    const { last } = this;
    // Whoever gets the state changes it, so it stands for the file only once it is written again.
    this.last = undefined;
    const bytes = this.folder.read(STATE_FILE);
    return last && bytes?.equals(last.bytes) ? last.state : parseState(bytes?.toString());
  }

  write(state: SyncState): void {
    const { folder } = this;
    const bytes = Buffer.from(JSON.stringify(state));
    if (!folder.has(`${STATE_FOLDER}/.gitignore`)) folder.write(`${STATE_FOLDER}/.gitignore`, "*\n");
    if (!folder.read(STATE_FILE)?.equals(bytes)) folder.write(STATE_FILE, bytes);
    this.last = { bytes, state };
  }
}
