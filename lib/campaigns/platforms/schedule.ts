import type { CampaignParameters, PlatformId } from "../schemas";

/** How long a campaign with no dates is taken to run. */
export const DEFAULT_FLIGHT_DAYS = 30;
export const DAY_MS = 86_400_000;

type Flight = Pick<CampaignParameters, "startDate" | "endDate" | "durationDays">;

/** The flight's length in days, or null where the brief does not give one. */
export function statedDays({ startDate, endDate, durationDays }: Flight): number | null {
  if (startDate && endDate && startDate <= endDate) return (Date.parse(endDate) - Date.parse(startDate)) / DAY_MS + 1;
  return durationDays;
}

/** The number of days that the budget's amount pays for. */
export function budgetDays(parameters: CampaignParameters): number {
  const total = statedDays(parameters) ?? DEFAULT_FLIGHT_DAYS;
  return { daily: 1, weekly: 7, monthly: 30, total }[parameters.budget?.period ?? "total"];
}

/** What one platform gets a day, in the budget's currency. */
export function dailyBudget(parameters: CampaignParameters, platform: PlatformId): number {
  const { budget } = parameters;
  return budget ? (budget.amount * (budget.split[platform] ?? 0)) / budgetDays(parameters) : 0;
}
