import { formatRules } from "../platforms/formats";
import { KPI_LABELS } from "../platforms/kpis";
import { PER_DOLLAR } from "../platforms/rates";
import { DEFAULT_FLIGHT_DAYS, dailyBudget, statedDays } from "../platforms/schedule";
import { SOURCES } from "../platforms/sources";
import type { Benchmark, Costs } from "../platforms/types";
import { PlatformId, type CampaignParameters, type Finding, type KpiTarget } from "../schemas";
import { cited, count, listed, money, platformNames, rateNote, roughly } from "./wording";

const ANY_INSTALL: Benchmark = { low: 1, high: 5, source: SOURCES.installs };
// The best average conversion rate in the sources, Google Search's. It makes a cost per conversion a generous floor.
const BEST_CONVERSION_RATE = 0.0752;
// Benchmarks are averages, so only a target this far beyond the best of them is called unrealistic.
const TOLERANCE = 1.5;

const scaled = (cost: Benchmark | undefined, factor: number) =>
  cost && { ...cost, low: cost.low * factor, high: cost.high * factor };

function costPerClick({ cpc, cpm, ctr }: Costs): Benchmark | undefined {
  return cpc ?? (cpm && ctr && { ...cpm, low: cpm.low / (10 * ctr.high), high: cpm.high / (10 * ctr.low) });
}
const costPerConversion = (costs: Costs) => scaled(costPerClick(costs), 1 / BEST_CONVERSION_RATE);

/** What one result costs, or what a cost target is compared with, in US dollars. */
const COST_OF: Record<string, (costs: Costs) => Benchmark | undefined> = {
  installs: ({ cpi }) => cpi ?? ANY_INSTALL,
  cpi: ({ cpi }) => cpi ?? ANY_INSTALL,
  clicks: costPerClick,
  cpc: costPerClick,
  conversions: costPerConversion,
  cpa: costPerConversion,
  leads: (costs) => costs.cpl ?? costPerConversion(costs),
  cpl: (costs) => costs.cpl ?? costPerConversion(costs),
  cpm: ({ cpm }) => cpm,
  // Each of these takes at least one impression.
  ...Object.fromEntries(
    ["impressions", "reach", "video_views", "engagement", "followers"].map((kpi) => [
      kpi,
      ({ cpm }: Costs) => scaled(cpm, 1 / 1000),
    ]),
  ),
};

const span = (low: string, high: string) => (low === high ? `about ${low}` : `${low} to ${high}`);

type Known = { platform: PlatformId; benchmark: Benchmark }[];

type Choice = Pick<CampaignParameters, "platforms" | "formats">;
type Lookup = (costs: Costs) => Benchmark | undefined;

function benchmarks({ platforms, formats }: Choice, pick: Lookup): Known {
  return platforms.flatMap((platform) => {
    const benchmark = pick(formatRules({ formats }, platform).costs);
    return benchmark ? [{ platform, benchmark }] : [];
  });
}

/** Where no source covers the chosen platforms, the cheapest platform that one does cover sets the bar. */
function costsOrCheapest(parameters: CampaignParameters, pick: Lookup): Known {
  const own = benchmarks(parameters, pick);
  const all = benchmarks({ platforms: PlatformId.options, formats: {} }, pick);
  return own.length > 0 ? own : all.toSorted((a, b) => a.benchmark.low - b.benchmark.low).slice(0, 1);
}

function unrealistic(known: Known, message: (where: string) => string, suggestions: string[]): Finding[] {
  const sources = [...new Set(known.map(({ benchmark }) => benchmark.source))];
  const finding: Finding = {
    severity: "warning",
    field: "kpis",
    message: message(listed(platformNames(known.map(({ platform }) => platform)))),
    suggestions,
  };
  return [sources.reduce((result, source) => cited(source, result), finding)];
}

const lowest = (known: Known) => Math.min(...known.map(({ benchmark }) => benchmark.low));
const highest = (known: Known) => Math.max(...known.map(({ benchmark }) => benchmark.high));

function checkRate(parameters: CampaignParameters, { value }: KpiTarget, kpi: "ctr" | "roas"): Finding[] {
  const known = benchmarks(parameters, (costs) => costs[kpi]);
  // The one figure for ROAS is a median, which half of all campaigns beat.
  if (known.length === 0 || value <= highest(known) * (kpi === "roas" ? 2 * TOLERANCE : TOLERANCE)) return [];
  const unit = kpi === "ctr" ? "%" : "×";
  const usual = span(lowest(known) + unit, highest(known) + unit);
  return unrealistic(
    known,
    (where) => `A ${KPI_LABELS[kpi]} of ${value}${unit} is unlikely: ${usual} is typical on ${where}.`,
    [`Plan for ${usual}.`],
  );
}

function checkCost(known: Known, { kpi, value }: KpiTarget, currency: string): Finding[] {
  const rate = PER_DOLLAR[currency];
  if (!rate || (value / rate) * TOLERANCE >= lowest(known)) return [];
  const usual = span(money(lowest(known) * rate, currency), money(highest(known) * rate, currency));
  const message = (where: string) =>
    `A ${KPI_LABELS[kpi]} of ${money(value, currency)} is unlikely: going by US costs, expect ${usual} on ${where}.${rateNote(currency)}`;
  return unrealistic(known, message, [`Plan for ${usual}.`]);
}

function checkVolume(parameters: CampaignParameters, known: Known, { kpi, value }: KpiTarget): Finding[] {
  const { budget } = parameters;
  const rate = PER_DOLLAR[budget?.currency ?? ""];
  if (!budget || !rate) return [];
  const days = statedDays(parameters) ?? DEFAULT_FLIGHT_DAYS;
  const spend = parameters.platforms.reduce((sum, platform) => sum + dailyBudget(parameters, platform) * days, 0);
  const [fewest, most] = [spend / rate / highest(known), spend / rate / lowest(known)];
  if (value <= most * TOLERANCE) return [];
  const results = kpi === "reach" ? "people reached" : (KPI_LABELS[kpi]?.toLowerCase() ?? kpi);
  const isCeiling = !["installs", "clicks", "leads", "impressions"].includes(kpi);
  const expected = isCeiling ? `${roughly(most)} at most` : span(roughly(fewest), roughly(most));
  const spent = money(spend, budget.currency) + (budget.period === "total" ? "" : ` over ${days} days`);
  return unrealistic(
    known,
    (where) =>
      `${count(value)} ${results} is unrealistic for ${spent}: going by US costs on ${where}, expect ${expected}.${rateNote(budget.currency)}`,
    [
      `Aim for ${roughly(most)} ${results} or fewer.`,
      `Spend at least ${money(Math.ceil(value * lowest(known) * rate), budget.currency)} in total to keep the target.`,
    ],
  );
}

export function targetFindings(parameters: CampaignParameters): Finding[] {
  return parameters.kpiTargets.flatMap((target) => {
    const { kpi } = target;
    if (kpi === "ctr" || kpi === "roas") return checkRate(parameters, target, kpi);
    const lookup = Object.hasOwn(COST_OF, kpi) ? COST_OF[kpi] : undefined;
    const known = lookup && parameters.platforms.length > 0 ? costsOrCheapest(parameters, lookup) : [];
    if (known.length === 0) return [];
    if (!kpi.startsWith("cp")) return checkVolume(parameters, known, target);
    return checkCost(known, target, target.currency ?? parameters.budget?.currency ?? "USD");
  });
}
