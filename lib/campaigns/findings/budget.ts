import { PER_DOLLAR } from "../platforms/rates";
import { budgetDays, dailyBudget, statedDays } from "../platforms/schedule";
import { PLATFORMS } from "../platforms/table";
import type { BudgetMinimum } from "../platforms/types";
import type { Budget, CampaignParameters, Finding, PlatformId } from "../schemas";
import { cited, listed, money, platformNames, rateNote, severityOf } from "./wording";

// The rates are approximate, so a converted budget this close to a minimum may well meet it.
const RATE_MARGIN = 0.9;
const ROUNDING = 1e-9;
const GENERAL_PLATFORMS: PlatformId[] = ["facebook", "instagram", "youtube", "google", "snapchat"];
const PERIOD_WORDS = { total: "in total", daily: "a day", weekly: "a week", monthly: "a month" };

function minimumOn(platform: PlatformId, { kpis }: CampaignParameters, currency: string): BudgetMinimum | undefined {
  const minimum = PLATFORMS[platform].minimums.find((tier) => tier.kpis?.some((kpi) => kpis.includes(kpi)) ?? true);
  return minimum?.fullRateCurrencies?.includes(currency) === false ? { ...minimum, daily: minimum.daily / 2 } : minimum;
}

function cures(
  parameters: CampaignParameters,
  budget: Budget,
  platform: PlatformId,
  minimum: BudgetMinimum,
  rate: number,
): string[] {
  const { name } = PLATFORMS[platform];
  const days = budgetDays(parameters);
  const share = budget.split[platform] ?? 0;
  const dollarsADay = dailyBudget(parameters, platform) / rate;
  const floor = budget.period === "total" && minimum.campaign ? minimum.campaign + 1 : 0;
  const needed = Math.ceil((Math.max(minimum.daily * days, floor) * rate) / share - ROUNDING);
  const affordableDays = Math.floor((dollarsADay * days) / minimum.daily + ROUNDING);
  const cheaper = GENERAL_PLATFORMS.filter(
    (id) =>
      !parameters.platforms.includes(id) && (minimumOn(id, parameters, budget.currency)?.daily ?? 0) <= dollarsADay,
  );
  return [
    share > 0 && `Raise the budget to ${money(needed, budget.currency)} ${PERIOD_WORDS[budget.period]}.`,
    budget.period === "total" &&
      affordableDays > 0 &&
      dollarsADay * days >= floor &&
      `Run the campaign for ${affordableDays === 1 ? "one day" : `${affordableDays} days`} at most.`,
    parameters.platforms.length > 1 && `Give ${name} a larger share, or drop it.`,
    cheaper.length > 0 &&
      `Use ${listed(platformNames(cheaper.slice(0, 3)), "disjunction")}, where this budget is enough.`,
  ].filter((cure) => cure !== false);
}

function checkMinimum(parameters: CampaignParameters, budget: Budget, platform: PlatformId, rate: number): Finding[] {
  const minimum = minimumOn(platform, parameters, budget.currency);
  if (!minimum) return [];
  const { name } = PLATFORMS[platform];
  const days = budgetDays(parameters);
  const daily = dailyBudget(parameters, platform);
  const dollarsADay = daily / rate + ROUNDING;
  const lifetimeShare =
    budget.period === "total" && minimum.campaign ? (dollarsADay * days) / (minimum.campaign + 0.01) : Infinity;
  const met = Math.min(dollarsADay / minimum.daily, lifetimeShare);
  if (met >= 1) {
    if (!minimum.campaign || budget.period === "total" || dollarsADay > minimum.campaign + ROUNDING) return [];
    return [
      cited(minimum.source, {
        severity: "warning",
        field: "budget",
        message: `${name} gets ${money(daily, budget.currency)} a day. That is enough for an ad group, but a daily budget on the campaign itself must be above ${money(minimum.campaign)}.${rateNote(budget.currency)}`,
        suggestions: [`Set the budget on one ad group in ${name}, and none on the campaign.`],
      }),
    ];
  }

  const rule = `${minimum.source.official ? `${name}'s minimum budget is` : `${name}'s minimum budget is reported to be`} ${money(minimum.daily)} a day${minimum.kpis ? " for this goal" : ""}`;
  const campaignRule = minimum.campaign ? `, and more than ${money(minimum.campaign)} for a campaign` : "";
  const flight = statedDays(parameters)
    ? `over ${days} ${days === 1 ? "day" : "days"}`
    : `over ${days} days (assumed, as there are no dates)`;
  const whole = `${money(budget.amount, budget.currency)} ${budget.period === "total" ? flight : PERIOD_WORDS[budget.period]}`;
  const isPlain = budget.period === "daily" && parameters.platforms.length === 1;
  const gets = isPlain ? `The budget is ${whole}` : `${whole} gives it ${money(daily, budget.currency)} a day`;
  return [
    cited(minimum.source, {
      severity: budget.currency !== "USD" && met > RATE_MARGIN ? "warning" : severityOf(minimum.source),
      field: "budget",
      message: `${rule}${campaignRule}. ${gets}.${rateNote(budget.currency)}`,
      suggestions: cures(parameters, budget, platform, minimum, rate),
    }),
  ];
}

export function budgetFindings(parameters: CampaignParameters): Finding[] {
  const { budget, platforms } = parameters;
  if (!budget || platforms.length === 0) return [];
  const rate = PER_DOLLAR[budget.currency];
  if (rate) return platforms.flatMap((platform) => checkMinimum(parameters, budget, platform, rate));
  return [
    {
      severity: "warning",
      field: "budget",
      message: `Launchloom has no exchange rate for ${budget.currency}, so it did not check minimum budgets or targets.`,
      suggestions: ["State the budget in USD or EUR to have it checked."],
    },
  ];
}
