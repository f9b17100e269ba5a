import type { OwnFile, PushedFile, RemoteFile } from "@/lib/intents/schemas";
import { fetchFromServer } from "../remote";

interface Changes {
  project: { id: string; name: string };
  revision: number;
  packageName?: string;
  files: RemoteFile[];
  nextCursor?: string;
}

const TIMEOUT_MS = 60_000;
const MOST_FILES = 2000;
const MOST_CHARACTERS = 4_000_000;

async function request<Answer>(path: string, init: RequestInit = {}): Promise<Answer> {
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(init.signal ? [init.signal] : [])]);
  const response = await fetchFromServer(`/api/v1/intents/${path}`, { ...init, signal });
  return response.json();
}

export function inBatches(files: PushedFile[]): PushedFile[][] {
  const batches: PushedFile[][] = [];
  let characters = 0;
  for (const file of files) {
    const batch = batches.at(-1);
    characters += file.content?.length ?? 0;
    if (batch && batch.length < MOST_FILES && characters <= MOST_CHARACTERS) batch.push(file);
    else {
      batches.push([file]);
      characters = file.content?.length ?? 0;
    }
  }
  return batches;
}

/** A project's library on the server: the hash of each file, kept up to date by following its changes. */
export class RemoteLibrary {
  readonly files = new Map<string, RemoteFile>();
  project = { id: "", name: "" };
  revision = 0;
  packageName?: string;

  constructor(private readonly wanted: string | undefined) {}

  private changes(query: Record<string, string>, signal?: AbortSignal): Promise<Changes> {
    const project = this.project.id || this.wanted;
    const parameters = new URLSearchParams({ ...(project && { project }), after: String(this.revision), ...query });
    return request(`changes?${parameters}`, { signal });
  }

  private post<Answer>(path: string, body: object): Promise<Answer> {
    return request(path, { method: "POST", body: JSON.stringify({ project: this.project.id, ...body }) });
  }

  async refresh(): Promise<void> {
    const first = await this.changes({});
    if (first.revision < this.revision) {
      // The server went back in time, as after restoring a backup.
      this.files.clear();
      this.revision = 0;
      return this.refresh();
    }
    for (
      let page: Changes | undefined = first;
      page;
      page = page.nextCursor ? await this.changes({ cursor: page.nextCursor }) : undefined
    ) {
      for (const file of page.files) this.files.set(file.path, file);
    }
    this.project = first.project;
    this.revision = first.revision;
    this.packageName = first.packageName;
  }

  /** Returns when the library has changed, or after `seconds`. */
  async waitForChange(seconds: number, signal: AbortSignal): Promise<void> {
    await this.changes({ waitSeconds: String(seconds) }, signal);
  }

  async pull(paths: string[]): Promise<Map<string, string>> {
    const contents = new Map<string, string>();
    for (let left = paths; left.length > 0;) {
      const { files, more } = await this.post<{ files: OwnFile[]; more: string[] }>("pull", {
        paths: left.slice(0, MOST_FILES),
      });
      for (const { path, content } of files) contents.set(path, content);
      left = [...more, ...left.slice(MOST_FILES)];
    }
    return contents;
  }

  /** Whether the files were stored. They are not if one of them changed on the server meanwhile. */
  async push(files: PushedFile[], packageName: string | undefined): Promise<boolean> {
    return (await this.post<{ stale: string[] }>("push", { files, packageName })).stale.length === 0;
  }
}
