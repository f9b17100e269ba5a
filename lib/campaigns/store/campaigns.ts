import { isDeepStrictEqual } from "node:util";
import { db, type Campaign as CampaignRow, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { KPI_LABELS, PLATFORMS } from "../platforms";
import { Engine, Reading } from "../schemas";
import { searchColumns, WITHOUT_SEARCH_COLUMNS } from "./search";

const LONGEST_DERIVED_NAME = 60;

export interface Campaign {
  id: string;
  projectId: string;
  userId: string | null;
  name: string | null;
  brief: string[];
  reading: Reading;
  engine: Engine;
  version: number;
  confirmed: boolean;
  createdAt: Date;
  updatedAt: Date;
}

export function shorten(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The name that somebody gave it, or else its product, or else the opening of its brief. */
export function campaignName({ name, brief, reading: { parameters } }: Campaign): string {
  const opening = brief.find((text) => text.trim())?.trim();
  const kind = parameters.productDescription?.replace(/^./u, (first) => first.toUpperCase());
  const derived = parameters.productName ?? kind ?? opening?.slice(0, 500).replace(/\s+/g, " ");
  return name ?? shorten(derived ?? "Untitled campaign", LONGEST_DERIVED_NAME);
}

/** A confirmation is of particular parameters, and lapses when they change. */
export function keepsConfirmation(campaign: Campaign, next: Reading): boolean {
  return campaign.confirmed && isDeepStrictEqual(campaign.reading.parameters, next.parameters);
}

function searchTextOf(campaign: Campaign): string {
  const { productName, productDescription, offer, platforms, kpis, targetAudience } = campaign.reading.parameters;
  const words = [
    [campaignName(campaign), productName, productDescription, offer],
    platforms.map((id) => PLATFORMS[id].name),
    kpis.map((id) => KPI_LABELS[id] ?? id),
    targetAudience.demographics,
    targetAudience.location,
    campaign.brief,
  ];
  return words.flat().join("\n");
}

function toRow(campaign: Campaign) {
  const { targetAudience, budget, platform, kpis, ...others } = campaign.reading.parameters;
  // `toJSON` is Prisma's way of writing a JSON null, which it otherwise takes for SQL's NULL.
  const nullable = (value: object | null) => ({ toJSON: () => value });
  return {
    ...campaign,
    targetAudience,
    budget: nullable(budget),
    platform: nullable(platform),
    kpis,
    reading: { ...campaign.reading, parameters: others },
    ...searchColumns(searchTextOf(campaign)),
  };
}

const StoredReading = Reading.extend({ parameters: Reading.shape.parameters.partial() });

export function fromRow(row: Omit<CampaignRow, keyof typeof WITHOUT_SEARCH_COLUMNS>): Campaign {
  const { targetAudience, budget, platform, kpis, ...campaign } = row;
  const stored = StoredReading.parse(row.reading);
  const parameters = { ...stored.parameters, targetAudience, budget, platform, kpis };
  return { ...campaign, reading: Reading.parse({ ...stored, parameters }), engine: Engine.parse(row.engine) };
}

export function noSuchCampaign(id: string): AppError {
  return new AppError("NOT_FOUND", `There is no campaign with the id "${id}".`, {
    suggestions: ["List your campaigns with getCampaignHistory."],
  });
}

export async function loadCampaign(id: string): Promise<Campaign> {
  const row = await db().campaign.findUnique({ where: { id }, omit: WITHOUT_SEARCH_COLUMNS });
  if (!row) throw noSuchCampaign(id);
  return fromRow(row);
}

/** Safe to repeat, since the campaign brings its own id. */
export async function insertCampaign(campaign: Campaign, tx: Transaction = db()): Promise<void> {
  await tx.campaign.createMany({ data: [toRow(campaign)], skipDuplicates: true });
}

export function staleCampaign(baseVersion: number): AppError {
  return new AppError("CONFLICT", `The campaign has changed since version ${baseVersion}, so nothing was saved.`, {
    suggestions: ["Read it again with getCampaign, then repeat your change."],
  });
}

/** Writes the next version, provided that the one before it is still the latest. */
export async function replaceCampaign(next: Campaign): Promise<void> {
  const baseVersion = next.version - 1;
  const { count } = await db().campaign.updateMany({ where: { id: next.id, version: baseVersion }, data: toRow(next) });
  if (count === 0) throw staleCampaign(baseVersion);
}
