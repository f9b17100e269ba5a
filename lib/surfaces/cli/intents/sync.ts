import { baselineText, fileOf, hashOf, LOCK_FILE, lockText, type Baseline } from "@/lib/intents/core";
import type { PushedFile } from "@/lib/intents/schemas";
import { messageOf } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";
import { agree, decideFiles, hashOfBaseline, mergeBaselines, type Step } from "./decide";
import type { Folder } from "./folder";
import { missingLib, readText, type Scan, scanFolder, type ScanMemory } from "./scan";
import { inBatches, RemoteLibrary } from "./server";
import { newState, STATE_FOLDER, StateFile, type SyncState } from "./state";

export const conflictCopyOf = (path: string) => `${path}.conflict`;

export interface Plan {
  scan: Scan;
  state: SyncState;
  steps: Step[];
}

export interface Report {
  done: Step[];
  failures: string[];
  /** False if something changed under the sync, so that it has to run again. */
  isComplete: boolean;
}

/** Keeps one folder and one project's library in step. */
export class Sync {
  readonly remote: RemoteLibrary;
  readonly memory: ScanMemory = { files: new Map() };
  private readonly stateFile: StateFile;

  /** With no project named, a folder stays with the one that it was last synced to. */
  constructor(
    readonly folder: Folder,
    project: string | undefined,
  ) {
    this.stateFile = new StateFile(folder);
    const last = this.stateFile.read();
    this.remote = new RemoteLibrary(project ?? (last?.server === settings().baseUrl ? last.projectId : undefined));
  }

  /** Changes nothing on either side. */
  async plan(): Promise<Plan> {
    const { folder, remote } = this;
    await remote.refresh();
    const last = this.stateFile.read();
    const isOurs = last?.projectId === remote.project.id && last.revision <= remote.revision;
    const state = isOurs ? last : newState("", remote.project.id);
    Object.assign(state, { server: settings().baseUrl, revision: remote.revision });
    // An unmounted or half-switched checkout must not read as the deletion of everything.
    if (!folder.has("lib") && Object.keys(state.files).length > 0) {
      throw missingLib(folder, `To download the library afresh, delete ${STATE_FOLDER}/ and sync again.`);
    }
    const scan = scanFolder(
      folder,
      (path) => path in state.files || Boolean(remote.files.get(path)?.hash),
      this.memory,
    );
    return { scan, state, steps: decideFiles(scan, remote.files, state, (path) => !folder.has(conflictCopyOf(path))) };
  }

  async apply(plan: Plan): Promise<Report> {
    const report: Report = { done: [], failures: [], isComplete: true };
    try {
      await this.bringDown(plan, report);
      const baselines = mergeBaselines(plan.scan, this.remote.files, plan.state);
      const lock = lockText(baselines);
      // A checkout with nothing to record stays clean: an untracked lock would keep Git from switching to a branch that has one.
      const isNeeded = plan.scan.lock !== undefined || baselines.size > 0;
      if (readText(this.folder, LOCK_FILE) !== plan.scan.lock) return { ...report, isComplete: false };
      if (isNeeded && lock !== plan.scan.lock) this.folder.write(LOCK_FILE, lock);
      this.memory.last = { lock, baselines };
      await this.sendUp(plan, baselines, report);
      return report;
    } finally {
      this.stateFile.write(plan.state);
    }
  }

  private hashOnDisk(path: string): string | undefined {
    const text = readText(this.folder, path);
    return text === undefined ? undefined : hashOf(text);
  }

  private async bringDown({ scan, state, steps }: Plan, report: Report): Promise<void> {
    const { folder, remote } = this;
    const conflicts = new Set(steps.filter(({ action }) => action === "conflict").map(({ path }) => path));
    for (const [path, hash] of Object.entries(state.conflicts).filter(([each]) => !conflicts.has(each))) {
      if (this.hashOnDisk(conflictCopyOf(path)) === hash) folder.remove(conflictCopyOf(path));
      delete state.conflicts[path];
    }

    const isNewConflict = (path: string) =>
      conflicts.has(path) && state.conflicts[path] !== remote.files.get(path)?.hash;
    const contents = await remote.pull(
      steps.filter(({ path, action }) => action === "download" || isNewConflict(path)).map(({ path }) => path),
    );
    for (const step of steps.filter(({ action }) => action !== "upload" && action !== "delete on server")) {
      const { path, action } = step;
      this.memory.unchanged?.delete(path);
      const content = contents.get(path);
      const file = content === undefined ? undefined : fileOf(content);
      try {
        if (action === "conflict") {
          if (file) this.keepConflict(path, file.content, state);
        } else if (
          file?.hash !== (remote.files.get(path)?.hash ?? undefined) ||
          this.hashOnDisk(path) !== scan.files.get(path)?.hash
        ) {
          report.isComplete = false;
          continue;
        } else {
          if (file) folder.write(path, file.content);
          else folder.remove(path);
          if (file) scan.files.set(path, file);
          else scan.files.delete(path);
          agree(state.files, path, file?.hash);
        }
        report.done.push(step);
      } catch (error) {
        report.failures.push(`${path} could not be written: ${messageOf(error)}`);
      }
    }
  }

  private keepConflict(path: string, content: string, state: SyncState): void {
    const copy = conflictCopyOf(path);
    const present = this.hashOnDisk(copy);
    // Someone has been merging inside the copy, which is then theirs to keep.
    if (present && present !== state.conflicts[path] && present !== hashOf(content)) {
      this.folder.write(`${path}.${present.slice(0, 8)}.conflict`, readText(this.folder, copy) ?? "");
    }
    this.folder.write(copy, content);
    state.conflicts[path] = hashOf(content);
  }

  private async sendUp({ scan, state, steps }: Plan, baselines: Map<string, Baseline>, report: Report): Promise<void> {
    const { remote } = this;
    const stepsAt = new Map(steps.map((step) => [step.path, step]));
    const files: PushedFile[] = [];
    const paths = new Set([...stepsAt.keys(), ...baselines.keys(), ...Object.keys(state.baselines)]);
    for (const { path, baseline } of remote.files.values()) if (baseline) paths.add(path);
    for (const path of paths) {
      const [action, theirs, baseline] = [stepsAt.get(path)?.action, remote.files.get(path), baselines.get(path)];
      const file: PushedFile = { path, baseRevision: theirs?.revision ?? 0 };
      if (action === "upload" || action === "delete on server") file.content = scan.files.get(path)?.content ?? null;
      const isShared =
        file.content !== undefined || (scan.files.has(path) && scan.files.get(path)?.hash === theirs?.hash);
      if (baselineText(baseline) === baselineText(theirs?.baseline))
        agree(state.baselines, path, hashOfBaseline(baseline));
      else if (isShared) file.baseline = baseline ?? null;
      if (file.content !== undefined || file.baseline !== undefined) files.push(file);
      if (action === "upload") agree(state.sent, path, scan.files.get(path)?.hash);
    }
    const isRenamed = scan.packageName !== undefined && scan.packageName !== remote.packageName;
    if (files.length === 0 && !isRenamed) return;

    this.stateFile.write(state);
    for (const batch of files.length > 0 ? inBatches(files) : [[]]) {
      const isStored = await remote.push(batch, scan.packageName);
      report.isComplete &&= isStored;
      for (const { path, content, baseline } of isStored ? batch : []) {
        if (baseline !== undefined) agree(state.baselines, path, hashOfBaseline(baseline));
        if (content === undefined) continue;
        agree(state.files, path, scan.files.get(path)?.hash);
        delete state.sent[path];
        report.done.push({ path, action: content === null ? "delete on server" : "upload" });
      }
    }
    await remote.refresh();
    state.revision = remote.revision;
  }
}
