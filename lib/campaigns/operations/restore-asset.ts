import * as z from "zod";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { AssetResult } from "../results";
import { Engine } from "../schemas";
import { AssetContent } from "../store/asset-data";
import { loadAsset, revise, saveRevisionAlone } from "../store/assets";
import { trySaving } from "../store/outage";
import { AssetId, BaseVersion, byAssetId } from "./shared/access";
import { presentAsset } from "./shared/present";

export const restoreAsset = projectOperation({
  role: "editor",
  via: byAssetId,
  tool: { name: "restoreAsset", toolset: "campaigns", cardOnly: true },
})
  .route({
    method: "POST",
    path: "/campaign-assets/{assetId}/restore",
    summary: "Undo, or restore a version",
    description:
      "Makes an earlier version of an asset the latest, as a new version, so nothing is lost. With no version " +
      "given it undoes the last change; each further undo goes one step further back.",
  })
  .input(
    z.object({
      assetId: AssetId,
      version: z.int().min(1).max(1e9).optional().describe("The version to bring back"),
      baseVersion: BaseVersion,
    }),
  )
  .output(AssetResult)
  .handler(async ({ input, context: { caller } }) => {
    const base = await loadAsset(input.assetId, input.baseVersion);
    const version = input.version ?? base.undoTo;
    if (version === null) {
      throw new AppError("CONFLICT", "There is nothing left to undo.", {
        suggestions: ["To bring back a later version, give its number."],
      });
    }
    const row = await db().creativeAssetVersion.findUnique({
      where: { assetId_version: { assetId: base.id, version } },
    });
    if (!row) {
      throw new AppError("NOT_FOUND", `The asset has no version ${version}.`, {
        suggestions: [`Choose one from 1 to ${base.version}.`],
      });
    }

    const isUndo = input.version === undefined;
    const revision = revise(AssetContent.parse({ type: base.type, data: row.assetData }), {
      campaignId: base.campaignId,
      base,
      engine: Engine.parse(row.engine),
      brandVersion: row.brandVersion,
      change: `${isUndo ? "Undid a change, back to" : "Restored"} version ${version}`,
    });
    // An undo is not itself a step to undo, or a second one would only bring the change back.
    if (isUndo) revision.asset.undoTo = row.undoTo;
    const outcome = await trySaving(() => saveRevisionAlone(revision, caller.userId), "Try again in a moment.");
    const asset = outcome.saved ? revision.asset : base;
    return { version: asset.version, asset: await presentAsset(asset), ...outcome };
  });
