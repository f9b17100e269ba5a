import { randomUUID } from "node:crypto";
import { db, type CreativeAsset as AssetRow, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { Engine } from "../schemas";
import { AssetContent, slotOf, type StoredAsset } from "./asset-data";
import { noSuchCampaign } from "./campaigns";

/** A version that is yet to be saved, with what was done in words. */
export interface Revision<Asset extends StoredAsset = StoredAsset> {
  asset: Asset;
  change: string;
}

interface Succession {
  campaignId: string;
  /** The version that this one follows, if there is one. */
  base: StoredAsset | undefined;
  engine: Engine;
  brandVersion: number;
  change: string;
}

export function revise<Content extends AssetContent>(content: Content, succession: Succession) {
  const { base, change, ...provenance } = succession;
  const identity = {
    id: base?.id ?? randomUUID(),
    createdAt: base?.createdAt ?? new Date(),
    version: (base?.version ?? 0) + 1,
    undoTo: base?.version ?? null,
  };
  return { asset: { ...content, ...provenance, ...identity }, change };
}

export function assetFromRow({ assetType, assetData, engine, ...row }: Omit<AssetRow, "slot">): StoredAsset {
  return { ...row, ...AssetContent.parse({ type: assetType, data: assetData }), engine: Engine.parse(engine) };
}

export async function loadAssets(campaignId: string): Promise<StoredAsset[]> {
  const rows = await db().creativeAsset.findMany({ where: { campaignId }, omit: { slot: true } });
  return rows.map(assetFromRow);
}

function staleAsset(baseVersion: number, currentVersion?: number): AppError {
  return new AppError("CONFLICT", `The asset has changed since version ${baseVersion}, so nothing was saved.`, {
    details: { baseVersion, currentVersion },
    suggestions: ["Look at its latest version, then repeat your change."],
  });
}

/** With `baseVersion`, the asset must still be at that version. */
export async function loadAsset(id: string, baseVersion?: number): Promise<StoredAsset> {
  const row = await db().creativeAsset.findUnique({ where: { id }, omit: { slot: true } });
  if (!row) throw new AppError("NOT_FOUND", "The asset's campaign has been deleted.");
  if (baseVersion !== undefined && baseVersion !== row.version) throw staleAsset(baseVersion, row.version);
  return assetFromRow(row);
}

/** Saves each revision whose base is still the latest version, and returns those that somebody else overtook. */
export async function saveRevisions(tx: Transaction, revisions: Revision[], authorId: string): Promise<Revision[]> {
  const campaignId = revisions[0]?.asset.campaignId;
  if (!campaignId) return [];
  // Touching the campaign locks it, so its writers take turns.
  const { count } = await tx.campaign.updateMany({ where: { id: campaignId }, data: { updatedAt: new Date() } });
  if (count === 0) throw noSuchCampaign(campaignId);

  const rows = await tx.creativeAsset.findMany({
    where: { campaignId },
    select: { assetType: true, slot: true, version: true },
  });
  const versions = new Map(rows.map((row) => [`${row.assetType} ${row.slot}`, row.version]));
  const { fresh = [], overtaken = [] } = Object.groupBy(revisions, ({ asset }) =>
    asset.version - 1 === (versions.get(`${asset.type} ${slotOf(asset)}`) ?? 0) ? "fresh" : "overtaken",
  );

  const { added = [], changed = [] } = Object.groupBy(fresh, ({ asset }) => (asset.version > 1 ? "changed" : "added"));
  await tx.creativeAsset.createMany({
    data: added.map(({ asset }) => {
      const { id, type, createdAt } = asset;
      return { id, campaignId, assetType: type, slot: slotOf(asset), createdAt, ...stateOf(asset) };
    }),
  });
  for (const { asset } of changed) await tx.creativeAsset.updateMany({ where: { id: asset.id }, data: stateOf(asset) });
  await tx.creativeAssetVersion.createMany({
    data: fresh.map(({ asset, change }) => ({ assetId: asset.id, change, authorId, ...stateOf(asset) })),
  });
  return overtaken;
}

function stateOf({ data, version, undoTo, engine, brandVersion }: StoredAsset) {
  return { assetData: data, version, undoTo, engine, brandVersion };
}

/** As `saveRevisions`, where being overtaken is a conflict. */
export async function saveRevision(tx: Transaction, revision: Revision, authorId: string): Promise<void> {
  const overtaken = await saveRevisions(tx, [revision], authorId);
  if (overtaken.length > 0) throw staleAsset(revision.asset.version - 1);
}

export function saveRevisionAlone(revision: Revision, authorId: string): Promise<void> {
  return db().$transaction((tx) => saveRevision(tx, revision, authorId));
}
