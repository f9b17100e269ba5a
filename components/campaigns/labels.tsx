import { Bot, Cog, UserPen } from "lucide-react";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import { KPI_LABELS, PLATFORMS } from "@/lib/campaigns/platforms";
import type { CampaignStatus } from "@/lib/campaigns/results";
import type { Budget, BudgetPeriod, Engine, PlatformId } from "@/lib/campaigns/schemas";

export const PERIOD_LABELS: Record<BudgetPeriod, string> = {
  total: "in total",
  daily: "a day",
  weekly: "a week",
  monthly: "a month",
};

export function formatMoney(amount: number, currency: string): string {
  return amount.toLocaleString("en", { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" });
}

export function formatBudget({ amount, currency, period }: Omit<Budget, "split">): string {
  return `${formatMoney(amount, currency)} ${PERIOD_LABELS[period]}`;
}

export const platformNames = (platforms: PlatformId[]): string => platforms.map((id) => PLATFORMS[id].name).join(", ");

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const GOAL_NAMES = new Map(Object.entries(KPI_LABELS));

export const goalName = (kpi: string): string => GOAL_NAMES.get(kpi) ?? capitalise(kpi.replaceAll("_", " "));

const STATUSES: Record<CampaignStatus, { tone: Tone; label: string }> = {
  needs_input: { tone: "warning", label: "Needs input" },
  ready: { tone: "accent", label: "To confirm" },
  confirmed: { tone: "success", label: "Confirmed" },
};

export function CampaignStatusBadge({ status }: { status: CampaignStatus }) {
  return <Status tone={STATUSES[status].tone}>{STATUSES[status].label}</Status>;
}

const ENGINES = {
  rules: { Icon: Cog, by: "rules" },
  model: { Icon: Bot, by: "a model" },
  caller: { Icon: UserPen, by: "you or your agent" },
};

/** Says who did the work: "Written by rules". */
export function EngineBadge({ verb, engine }: { verb: string; engine: Engine }) {
  const { Icon, by } = ENGINES[engine];
  return (
    <Badge>
      <Icon />
      {verb} by {by}
    </Badge>
  );
}
