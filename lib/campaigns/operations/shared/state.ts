import { currentBrand } from "@/lib/brand";
import type { Brand } from "@/lib/brand/schemas";
import { AppError } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";
import { reviewCampaign } from "../../core";
import { imageService } from "../../images";
import type { AdSetting, CampaignState, CampaignStatus } from "../../results";
import type { Review } from "../../schemas";
import { campaignName, loadCampaign, type Campaign } from "../../store/campaigns";
import { takeWithin } from "./size";

const ROOM_FOR_EVIDENCE = 2000;
const ROOM_FOR_FINDINGS = 5000;

export const today = (): string => new Date().toISOString().slice(0, 10);

const pageUrlOf = ({ projectId, id }: Campaign): string => `${settings().baseUrl}/p/${projectId}/campaigns/${id}`;

/** A campaign with its project's brand, which is what nearly every operation starts from. */
export interface Branded {
  campaign: Campaign;
  brand: Brand;
  brandVersion: number;
}

export async function loadBranded(campaignId: string, projectId: string): Promise<Branded> {
  const [campaign, { brand, version }] = await Promise.all([loadCampaign(campaignId), currentBrand(projectId)]);
  return { campaign, brand, brandVersion: version };
}

export const reviewOf = (campaign: Campaign, brand?: Brand): Review =>
  reviewCampaign(campaign.reading, { today: today(), brand });

const errorsOf = (review: Review) => review.findings.filter((finding) => finding.severity === "error");

export function statusOf({ confirmed }: Campaign, review: Review): CampaignStatus {
  if (review.missing.length > 0) return "needs_input";
  // Time alone can raise an error, as when the flight ends; that does not undo a confirmation.
  if (confirmed) return "confirmed";
  return errorsOf(review).length > 0 ? "needs_input" : "ready";
}

/** Refuses a campaign that has gaps or errors. `refusal` begins the message. */
export function requireReady(campaign: Campaign, refusal: string): void {
  const review = reviewOf(campaign);
  if (statusOf(campaign, review) !== "needs_input") return;
  const { missing, questions } = review;
  const errors = takeWithin(errorsOf(review), ROOM_FOR_FINDINGS / 2);
  const reasons = [
    ...(missing.length > 0
      ? [`It has no ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(missing)}.`]
      : []),
    ...errors.map((finding) => finding.message),
  ];
  throw new AppError("VALIDATION_ERROR", `${refusal} ${reasons.join(" ")}`, {
    details: { missing, findings: errors },
    suggestions: [
      ...questions.filter(({ field }) => missing.some((name) => name === field)).map(({ question }) => question),
      ...errors.flatMap((finding) => finding.suggestions ?? []),
      "Answer with parseCampaignRequest and this campaignId, or set the values with updateCampaign.",
    ],
  });
}

export function presentCampaign(campaign: Campaign, brand: Brand): CampaignState {
  const { id, userId, reading, version, engine } = campaign;
  const review = reviewOf(campaign, brand);
  const times = { createdAt: campaign.createdAt.toISOString(), updatedAt: campaign.updatedAt.toISOString() };
  const warnings = review.findings.filter((finding) => finding.severity === "warning");
  const findings = takeWithin([...errorsOf(review), ...warnings], ROOM_FOR_FINDINGS);
  const omitted = review.findings.length - findings.length;
  if (omitted > 0) {
    const message = `There are ${omitted} more findings, which will be listed as these are settled.`;
    findings.push({ severity: "warning", field: "findings", message });
  }
  return {
    campaignId: id,
    name: campaignName(campaign),
    status: statusOf(campaign, review),
    version,
    parameters: { id, userId, ...reading.parameters, ...times },
    evidence: takeWithin(reading.evidence, ROOM_FOR_EVIDENCE),
    ...review,
    findings,
    engine,
    pageUrl: pageUrlOf(campaign),
  };
}

export function settingOf({ campaign, brand }: Branded): AdSetting {
  const { productName, productUrl, platforms } = campaign.reading.parameters;
  return {
    advertiser: brand.name ?? productName ?? "Your brand",
    logoUrl: brand.logoUrl ?? null,
    site: URL.parse(productUrl ?? "")?.hostname.replace(/^www\./, "") ?? null,
    platforms,
    imageService: imageService() !== undefined,
  };
}

/** Starts the work of a `generate…` operation: the campaign, and the fields that all their results share. */
export async function openForCreatives(campaignId: string, projectId: string) {
  const branded = await loadBranded(campaignId, projectId);
  const { campaign } = branded;
  requireReady(campaign, "The campaign is not ready for ads.");
  return {
    ...branded,
    common: { campaignId: campaign.id, pageUrl: pageUrlOf(campaign), setting: settingOf(branded) },
    notices: campaign.confirmed ? [] : ["The campaign's parameters have not been confirmed yet."],
  };
}
