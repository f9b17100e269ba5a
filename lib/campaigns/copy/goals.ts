import { actionsOf, buttonFor, type Action } from "../platforms/calls-to-action";
import type { PlatformId } from "../schemas";

const BUYING: Action[] = ["shop", "signUp", "book", "tickets", "donate"];
const ASKING: Action[] = ["contact", "signUp", "apply", "book"];
const INSTALLING: Action[] = ["install", "play"];
const WATCHING: Action[] = ["watch", "learn"];

const ACTIONS_BY_KPI = new Map<string, Action[]>(
  Object.entries({
    installs: INSTALLING,
    cpi: INSTALLING,
    conversions: BUYING,
    cpa: BUYING,
    roas: BUYING,
    roi: BUYING,
    leads: ASKING,
    cpl: ASKING,
    video_views: WATCHING,
    cpv: WATCHING,
    store_visits: ["visit", "learn"],
  }),
);

/** What the ads should ask people to do, likeliest first. Empty where the KPIs count only attention. */
export function actionsFor(kpis: string[]): Action[] {
  const actions = kpis.map((kpi) => ACTIONS_BY_KPI.get(kpi) ?? []);
  // Asking for a result outranks asking for a view, whichever KPI came first.
  return [...new Set(actions.toSorted((a, b) => Number(a.includes("learn")) - Number(b.includes("learn"))).flat())];
}

/** Whether a button serves one of the KPIs. Any button earns attention, and a platform may have nothing closer. */
export function fitsKpis(platform: PlatformId, label: string, kpis: string[]): boolean {
  const wanted = actionsFor(kpis);
  if (kpis.length === 0 || kpis.some((kpi) => !ACTIONS_BY_KPI.has(kpi))) return true;
  return actionsOf(label).some((action) => wanted.includes(action)) || label === buttonFor(platform, wanted);
}
