import { AppError } from "@/lib/platform/errors";
import { writeCopy } from "../../agents";
import { acceptDraft } from "../../core";
import type { Outcome } from "../../results";
import type { CampaignParameters, CopyContent, CopyDraft, Engine } from "../../schemas";
import type { CopyData, StoredCopy } from "../../store/asset-data";
import { revise, saveRevisionAlone, type Revision } from "../../store/assets";
import { trySaving } from "../../store/outage";
import { recordUsage } from "../../store/usage";
import { requireAtMost } from "./size";
import type { Branded } from "./state";

const LARGEST_COPY = 8000;
const LISTS = ["headlines", "bodyText", "callsToAction"] as const;

export type CopyOutcome = Outcome & { asset: StoredCopy };

/** A refusal from the platforms' hard rules, which copy can break once the campaign's platforms change. */
function refusalOf(draft: CopyDraft, parameters: CampaignParameters): AppError | undefined {
  try {
    acceptDraft(draft, parameters, { edited: true });
  } catch (error) {
    if (error instanceof AppError) return error;
    throw error;
  }
}

export function requireFittingCopy(copy: StoredCopy, parameters: CampaignParameters): void {
  const refusal = refusalOf(copy.data, parameters);
  if (!refusal) return;
  throw new AppError("VALIDATION_ERROR", `The copy no longer fits the campaign's platforms. ${refusal.message}`, {
    details: { assetId: copy.id, ...refusal.details },
    suggestions: ["Write it again with generateAdCopy, or edit it with updateAsset."],
  });
}

function requireSmall(draft: CopyDraft): void {
  const lists = LISTS.map((list) => draft[list]);
  requireAtMost(LARGEST_COPY, lists, "The copy", "Shorten the body text, or give fewer variations.");
}

async function save({ asset, change }: Revision<StoredCopy>, userId: string): Promise<CopyOutcome> {
  const write = () => saveRevisionAlone({ asset, change }, userId);
  return { asset, ...(await trySaving(write, "Keep the text, and give it again as a draft in a moment.")) };
}

function next(branded: Branded, base: StoredCopy | undefined, data: CopyData, engine: Engine, change: string) {
  const { campaign, brandVersion } = branded;
  return revise({ type: "copy", data }, { campaignId: campaign.id, base, engine, brandVersion, change });
}

export function saveDraft(branded: Branded, base: StoredCopy | undefined, draft: CopyDraft, userId: string) {
  const { campaign, brand } = branded;
  const facts = [...campaign.brief, brand.name, brand.description].join("\n");
  const content = acceptDraft(draft, campaign.reading.parameters, { facts });
  requireSmall(content);
  const data = { ...content, edited: [], takes: base?.data.takes ?? 0 };
  return save(next(branded, base, data, "caller", "Supplied a draft"), userId);
}

export async function saveEdit(branded: Branded, base: StoredCopy, edit: Partial<CopyDraft>, userId: string) {
  const {
    headlines = base.data.headlines,
    bodyText = base.data.bodyText,
    callsToAction = base.data.callsToAction,
  } = edit;
  const content = acceptDraft({ headlines, bodyText, callsToAction }, branded.campaign.reading.parameters, {
    edited: true,
  });
  requireSmall(content);
  if (LISTS.every((list) => JSON.stringify(content[list]) === JSON.stringify(base.data[list]))) {
    return { asset: base, saved: true, notices: ["The copy already reads so, and keeps its version."] };
  }
  // A variation is known by its words, since removing one moves those after it.
  const wordsOf = (copy: CopyDraft, index: number) => JSON.stringify(LISTS.map((list) => copy[list][index]));
  const untouched = base.data.headlines.flatMap((_, index) =>
    base.data.edited.includes(index) ? [] : [wordsOf(base.data, index)],
  );
  const edited = content.headlines.flatMap((_, index) => (untouched.includes(wordsOf(content, index)) ? [] : [index]));
  const data = { ...content, language: content.language ?? base.data.language, edited, takes: base.data.takes };
  return save(next(branded, base, data, base.engine, "Edited the text"), userId);
}

/** New copy with the hand-edited variations of the old in their places, unless they no longer fit. */
function keepEdits(written: CopyContent, old: CopyData, parameters: CampaignParameters) {
  if (old.edited.length === 0) return { content: written, edited: [], notices: [] };
  const draft = structuredClone(written);
  const edited = old.edited.map((index) => {
    const place = Math.min(index, draft.headlines.length);
    for (const list of LISTS) draft[list][place] = old[list][index] ?? old[list][0] ?? "";
    return place;
  });
  if (refusalOf(draft, parameters)) {
    const notice = "The hand edits no longer fit the campaign's platforms. They remain in the previous version.";
    return { content: written, edited: [], notices: [notice] };
  }
  const content = { ...acceptDraft(draft, parameters, { edited: true }), language: written.language };
  const numbers = new Intl.ListFormat("en-GB").format(edited.map((index) => String(index + 1)));
  return { content, edited, notices: [`Hand edits were kept in variation ${numbers}.`] };
}

interface WriteOptions {
  userId: string;
  variations?: number;
  replaceEdits?: boolean;
  signal?: AbortSignal;
}

export async function writeAndSave(branded: Branded, base: StoredCopy | undefined, options: WriteOptions) {
  const { campaign, brand } = branded;
  const { parameters } = campaign.reading;
  const { variations, signal } = options;
  const take = base?.data.takes ?? 0;
  const written = await writeCopy({ parameters, brand, brief: campaign.brief.join("\n"), variations, take, signal });
  await recordUsage(campaign.id, "copy", written.usage);

  const { content, edited, notices } =
    base && !options.replaceEdits
      ? keepEdits(written.output, base.data, parameters)
      : { content: written.output, edited: [], notices: [] };
  const data = { ...content, edited, takes: take + 1 };
  const result = await save(
    next(branded, base, data, written.engine, base ? "Written again" : "Written"),
    options.userId,
  );
  return { ...result, notices: [...result.notices, ...written.notices, ...notices] };
}
