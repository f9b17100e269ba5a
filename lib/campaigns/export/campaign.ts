import { DEFAULT_FLIGHT_DAYS, dailyBudget, statedDays } from "../platforms";
import type { CampaignParameters, PlatformId } from "../schemas";
import type { Campaign, Sheet, Variation } from "./types";

const DAY_MS = 86_400_000;

export function copyFor({ copy }: Campaign, platform: PlatformId) {
  return copy.find((each) => each.platform === platform);
}

/** Variation N is the Nth entry of each list, and a shorter list starts over. */
export function variationsFor(campaign: Campaign, platform: PlatformId): Variation[] {
  const { headlines = [], bodyText = [], callsToAction = [] } = copyFor(campaign, platform) ?? {};
  const nth = (list: string[], index: number) => list[index % list.length] ?? "";
  return Array.from({ length: Math.max(headlines.length, bodyText.length) }, (_, index) => ({
    headline: nth(headlines, index),
    body: nth(bodyText, index),
    callToAction: nth(callsToAction, index),
  }));
}

/** Rounded down to the currency's smallest unit, so that the flight never spends more than its budget. */
export function dailyAmount(parameters: CampaignParameters, platform: PlatformId): string {
  if (!parameters.budget) return "";
  const format = new Intl.NumberFormat("en", { style: "currency", currency: parameters.budget.currency });
  const digits = format.resolvedOptions().maximumFractionDigits ?? 2;
  return (Math.floor(dailyBudget(parameters, platform) * 10 ** digits + 1e-6) / 10 ** digits).toFixed(digits);
}

/** The last day, where the brief gives it, or a start and a length. */
export function lastDay({ startDate, endDate, durationDays }: CampaignParameters): string {
  if (endDate || !startDate || !durationDays) return endDate ?? "";
  return new Date(Date.parse(startDate) + (durationDays - 1) * DAY_MS).toISOString().slice(0, 10);
}

/** What every import file leaves open, under that file's own column names. */
export function openFields(
  campaign: Campaign,
  columns: Record<"budget" | "start" | "end" | "url" | "place", string>,
): Sheet["toFill"] {
  const { parameters, landingUrl } = campaign;
  const { budget, targetAudience } = parameters;
  const days = statedDays(parameters) ?? (budget?.period === "total" ? DEFAULT_FLIGHT_DAYS : null);
  const hasPlace = targetAudience.location.length + targetAudience.countries.length > 0;
  return [
    budget
      ? {
          column: columns.budget,
          hint: `It is in ${budget.currency}. Convert it if the account uses another currency.`,
        }
      : { column: columns.budget, hint: "The campaign has no budget yet." },
    days &&
      !lastDay(parameters) && { column: columns.end, hint: `End it after ${days} days, or it will keep spending.` },
    days &&
      parameters.endDate &&
      !parameters.startDate && {
        column: columns.start,
        hint: `Start it no more than ${days} days before its end, or it will spend more than the budget.`,
      },
    !landingUrl && { column: columns.url, hint: "The page that the ads open." },
    !hasPlace && { column: columns.place, hint: "Where the ads should run." },
  ].flatMap((field) => field || []);
}
