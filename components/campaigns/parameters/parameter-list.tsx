import { Badge } from "@/components/ui/badge";
import { cn } from "@/components/ui/cn";
import { formatCount } from "@/components/ui/format";
import { DEFAULT_FLIGHT_DAYS, formatOf, PLATFORMS, statedDays } from "@/lib/campaigns/platforms";
import type { CampaignState } from "@/lib/campaigns/results";
import type { BriefField, CampaignParameters, KpiTarget } from "@/lib/campaigns/schemas";
import { capitalise, formatBudget, formatMoney, goalName } from "../labels";

const OLDEST_BAND = 65;
const UNITS = new Map(Object.entries({ ctr: "%", roas: "×" }));
const regions = new Intl.DisplayNames("en", { type: "region" });

const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });

function describeDates(parameters: CampaignParameters): string {
  const { startDate, endDate } = parameters;
  const days = statedDays(parameters);
  const span = [startDate && `from ${formatDay(startDate)}`, endDate && `until ${formatDay(endDate)}`].filter(Boolean);
  return capitalise([span.join(" "), days && formatCount(days, "day")].filter(Boolean).join(", "));
}

function describeTarget({ kpi, value, currency }: KpiTarget, budgetCurrency = "USD"): string {
  if (/^cp[a-z]$/.test(kpi)) return formatMoney(value, currency ?? budgetCurrency);
  return value.toLocaleString("en") + (UNITS.get(kpi) ?? "");
}

function describeGoals({ kpis, kpiTargets, budget }: CampaignParameters): string {
  const goals = kpis.map((kpi) => {
    const target = kpiTargets.find((candidate) => candidate.kpi === kpi);
    const name = goalName(kpi);
    return target ? `${name} (${describeTarget(target, budget?.currency)})` : name;
  });
  return goals.join(", ");
}

function describePlatforms(parameters: CampaignParameters): string {
  const { platforms, formats, budget } = parameters;
  const described = platforms.map((id) => {
    const share = platforms.length > 1 && budget && `${Math.round((budget.split[id] ?? 0) * 100)}%`;
    const details = [(formats[id] || id === "google") && formatOf(parameters, id), share].filter(Boolean);
    return details.length > 0 ? `${PLATFORMS[id].name} (${details.join(", ")})` : PLATFORMS[id].name;
  });
  return described.join(", ");
}

function rowsOf(
  parameters: CampaignParameters,
): { field: BriefField; label: string; value: string; absent?: string }[] {
  const { budget, targetAudience, productName, productDescription, productUrl, offer } = parameters;
  const { demographics, gender, ageRange, location, countries } = targetAudience;
  const who =
    gender && !demographics.some((words) => words.toLowerCase().includes(gender))
      ? [gender, ...demographics]
      : demographics;
  const places = new Set([...location, ...countries.map((code) => regions.of(code) ?? code)]);
  const [youngest, oldest = OLDEST_BAND] = ageRange ?? [];
  return [
    {
      field: "product",
      label: "Product",
      value: capitalise([productName, productDescription].filter(Boolean).join(", ")),
    },
    { field: "platform", label: "Platforms", value: describePlatforms(parameters) },
    { field: "budget", label: "Budget", value: budget ? formatBudget(budget) : "" },
    {
      field: "dates",
      label: "Dates",
      value: describeDates(parameters),
      absent:
        budget?.period === "total" ? `Not given, so the budget is spread over ${DEFAULT_FLIGHT_DAYS} days` : undefined,
    },
    { field: "audience", label: "Audience", value: capitalise(who.join(", ")) },
    {
      field: "age",
      label: "Ages",
      value: ageRange ? `${youngest} ${oldest === OLDEST_BAND ? "and over" : `to ${oldest}`}` : "",
    },
    { field: "location", label: "Places", value: [...places].join(", ") },
    { field: "kpis", label: "Goals", value: describeGoals(parameters) },
    { field: "offer", label: "Offer", value: offer ?? "" },
    { field: "url", label: "Landing page", value: productUrl ?? "" },
  ];
}

/** Each value beside the words of the brief that it came from. */
export function ParameterList({ campaign: { parameters, evidence, missing } }: { campaign: CampaignState }) {
  return (
    <dl className="@container divide-y">
      {rowsOf(parameters).map(({ field, label, value, absent = "Not given" }) => {
        const quotes = new Set(evidence.flatMap((found) => (value && found.field === field ? [found.text] : [])));
        const isMissing = missing.some((name) => name === field);
        return (
          <div
            key={field}
            className="grid grid-cols-[6rem_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1 px-5 py-3 wrap-anywhere @lg:grid-cols-[6rem_minmax(0,3fr)_minmax(0,2fr)]"
          >
            <dt className="text-muted-foreground">{label}</dt>
            <dd className={cn(value ? "font-medium" : "text-muted-foreground", quotes.size === 0 && "@lg:col-span-2")}>
              {value ? <bdi>{value}</bdi> : isMissing ? <Badge tone="warning">Needed</Badge> : absent}
            </dd>
            {quotes.size > 0 && (
              <dd className="flex flex-wrap gap-1 text-xs @max-lg:col-start-2 @lg:justify-end">
                <span className="sr-only">From the words</span>
                {[...quotes].map((quote) => (
                  <q
                    key={quote}
                    dir="auto"
                    title="From the brief"
                    className="rounded-sm bg-accent-soft px-1.5 py-0.5 text-accent"
                  >
                    {quote}
                  </q>
                ))}
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}
