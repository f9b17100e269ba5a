import * as z from "zod";
import { db, type FactoryRun } from "@/lib/platform/database";
import { Origin, RollbackStage, StageProgress } from "../schemas";

const KEPT_AFTER_APPROVAL_MS = 24 * 3_600_000;

/** A stored file's hash for each stage that passed, by its number, and under `start` the one that the run began from. */
export const Snapshots = z.record(z.string(), z.string());
export type Snapshots = z.infer<typeof Snapshots>;

export const StoredStages = z.record(z.string(), StageProgress);

type Row = Pick<FactoryRun, "snapshots" | "snapshotsExpireAt">;

/** None once their time is up, whether or not the clean-up has come by. */
export function snapshotsOf({ snapshots, snapshotsExpireAt }: Row): Snapshots {
  return snapshotsExpireAt && snapshotsExpireAt <= new Date() ? {} : Snapshots.parse(snapshots);
}

/** A stage can be run again while the one before it has a snapshot. The inputs, which stage 2 needs, are always kept. */
export function rollbackStagesOf(row: Row & Pick<FactoryRun, "stages">): RollbackStage[] {
  const hasReadInputs = ["success", "warning"].includes(StoredStages.parse(row.stages)[1]?.status ?? "");
  const snapshots = snapshotsOf(row);
  return RollbackStage.options.filter((stage) => (stage === "2" ? hasReadInputs : snapshots[Number(stage) - 1]));
}

export const expiryFromNow = (): Date => new Date(Date.now() + KEPT_AFTER_APPROVAL_MS);

/** An approval also settles the rejected runs that led to it. */
export async function expireForerunners(origin: FactoryRun["origin"]): Promise<void> {
  for (let id = Origin.nullable().parse(origin)?.runId; id;) {
    const [row] = await db().factoryRun.updateManyAndReturn({
      where: { id, snapshotsExpireAt: null },
      data: { snapshotsExpireAt: expiryFromNow() },
      select: { origin: true },
    });
    id = Origin.nullish().parse(row?.origin)?.runId;
  }
}

export async function removeExpiredSnapshots(): Promise<void> {
  await db().factoryRun.updateMany({
    where: { snapshotsExpireAt: { lte: new Date() }, NOT: { snapshots: { equals: {} } } },
    data: { snapshots: {} },
  });
}
