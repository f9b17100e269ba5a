import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { db, type FactoryRun, type Prisma } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { enqueue } from "@/lib/platform/queue";
import { storableText } from "@/lib/platform/text";
import { parseOverrides, readOverrides, readTargets } from "../input";
import { mergeOverrides } from "../protocol/amendments";
import { isFinished, Target, type Origin, type QueuedRun } from "../schemas";
import { factoryQueue, type RunOptions } from "./run";
import { snapshotsOf } from "./snapshots";
import { JsonObject, precheck, tokenFileOf, type StoredDocument } from "./sources";

export function queueRun(data: Prisma.FactoryRunUncheckedCreateInput): Promise<QueuedRun> {
  return db().$transaction(async (tx) => {
    const { id: runId, status } = await tx.factoryRun.create({ data, select: { id: true, status: true } });
    await enqueue(tx, factoryQueue, { runId });
    return { runId, status };
  });
}

export const Revision = z.object({
  changes: JsonObject.optional().describe("Overrides to merge into the run's own"),
  overrides: z.union([JsonObject, z.string()]).optional().describe("Overrides to use instead of the run's own"),
  tokens: z.union([z.string(), JsonObject]).optional().describe("Another token file; empty for none"),
  targets: z.array(Target).optional(),
  useCurrentBrand: z.boolean().optional().describe("Take the brand as it is now, not as the run had it"),
});

interface FollowUp extends z.infer<typeof Revision> {
  document?: StoredDocument;
  preserve?: RunOptions["preserve"];
}

export type Forerunner = Omit<FactoryRun, "log">;

export async function loadFinishedRun(id: string): Promise<Forerunner> {
  const row = await db().factoryRun.findUniqueOrThrow({ where: { id }, omit: { log: true } });
  if (isFinished(row.status)) return row;
  throw new AppError("CONFLICT", `This run is still ${row.status}.`, {
    suggestions: ["Wait for it with get_factory_run."],
  });
}

async function optionsAfter(earlier: Forerunner, { changes, overrides, tokens, document, preserve }: FollowUp) {
  const options: RunOptions = { ...JSON.parse(earlier.options), preserve };
  options.overrides = overrides ?? options.overrides;
  if (changes) options.overrides = mergeOverrides<object>(parseOverrides(options.overrides), changes);
  if (tokens !== undefined) options.tokens = tokenFileOf(tokens);
  if (document) options.documentUrl = document.url;
  // Changing one label must not bring a model's advice on all the others.
  else if (earlier.outlineSha256 && !earlier.advice) options.advise = false;
  readOverrides(options.overrides, () => {});
  if (tokens) await precheck(options);
  return options;
}

/** Queues a new run on an earlier one's inputs, as `change` amends them. The earlier run stays as it is. */
export async function followUp(
  earlier: Forerunner,
  origin: Omit<Origin, "runId">,
  change: FollowUp,
): Promise<QueuedRun> {
  const { projectId, documentName, documentSha256, brandVersion, advice } = earlier;
  const { document, targets, useCurrentBrand } = change;
  const inherited = Object.entries(snapshotsOf(earlier)).filter(([stage]) => Number(stage) < origin.stage);
  const snapshots = Object.fromEntries(inherited);
  return queueRun({
    projectId,
    options: JSON.stringify(await optionsAfter(earlier, change)),
    targets: targets ? readTargets(targets) : earlier.targets,
    brandVersion: useCurrentBrand ? (await currentBrand(projectId)).version : brandVersion,
    origin: { ...origin, runId: earlier.id, reason: origin.reason && storableText(origin.reason) },
    snapshots: { ...snapshots, start: snapshots[origin.stage - 1] },
    ...(document
      ? { documentName: document.name, documentSha256: document.sha256 }
      : { documentName, documentSha256, advice }),
  });
}
