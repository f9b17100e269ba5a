import type { Prisma } from "@/lib/platform/database";
import { putFile } from "@/lib/platform/files";
import { log } from "@/lib/platform/log";
import type { StageEvent, StageLog } from "../protocol/log";
import type { StageProgress } from "../schemas";
import { updateUnfinished } from "./run";
import type { Snapshots } from "./snapshots";

/** What one attempt at a run has done so far, written to its row in order and without holding the run up. */
export class Progress {
  private readonly stages: Record<string, StageProgress> = {};
  private readonly entries: StageLog[] = [];
  private saving = Promise.resolve();
  private isSavePending = false;

  constructor(
    private readonly runId: string,
    private snapshots: Snapshots,
  ) {}

  private get columns(): Prisma.FactoryRunUpdateManyMutationInput {
    return { stages: this.stages, log: JSON.stringify(this.entries), snapshots: this.snapshots };
  }

  private inTurn(work: () => Promise<unknown>): void {
    this.saving = this.saving.then(work).then(
      () => {},
      (err: unknown) => log().warn({ err }, "Could not record a run's progress"),
    );
  }

  private save(): void {
    if (this.isSavePending) return;
    this.isSavePending = true;
    this.inTurn(() => {
      this.isSavePending = false;
      return updateUnfinished(this.runId, this.columns);
    });
  }

  onStage({ stage, status, entry }: StageEvent): void {
    if (entry) this.entries.push(entry);
    // What came after belongs to an earlier round.
    else for (let later = stage + 1; later <= 6; later++) delete this.stages[later];
    const retries = this.entries.filter((logged) => logged !== entry && logged.stage === `${stage}`).length;
    this.stages[stage] = { status, durationMs: entry?.duration_ms, retries: retries || undefined };
    this.save();
  }

  onSnapshot(stage: number, bytes?: Uint8Array): void {
    this.inTurn(async () => {
      const earlier = Object.entries(this.snapshots).filter(([key]) => key === "start" || Number(key) < stage);
      this.snapshots = Object.fromEntries(earlier);
      const sha256 = bytes ? await putFile(bytes) : this.snapshots[stage - 1];
      if (sha256) this.snapshots[stage] = sha256;
      this.save();
    });
  }

  /** Waits for what is being written, and gives the columns as they now stand. */
  async settle(): Promise<Prisma.FactoryRunUpdateManyMutationInput> {
    for (let seen; seen !== this.saving;) await (seen = this.saving);
    return this.columns;
  }
}
