import { formatOf } from "../platforms/formats";
import { PLATFORMS } from "../platforms/table";
import type { Budget, CampaignParameters, PlatformId, Reading } from "../schemas";

export function emptyReading(): Reading {
  return {
    parameters: {
      targetAudience: { demographics: [], gender: null, ageRange: null, location: [], countries: [] },
      budget: null,
      platform: null,
      platforms: [],
      formats: {},
      kpis: [],
      kpiTargets: [],
      productName: null,
      productDescription: null,
      productUrl: null,
      offer: null,
      startDate: null,
      endDate: null,
      durationDays: null,
      language: "en",
    },
    evidence: [],
    doubts: [],
    pendingBudget: null,
  };
}

/** Shares that sum to 1. They are equal unless `weights` covers every platform. */
function sharesOf(platforms: PlatformId[], weights: Budget["split"]): Budget["split"] {
  const sum = platforms.reduce((total, id) => total + (weights[id] ?? NaN), 0);
  return Object.fromEntries(platforms.map((id) => [id, sum > 0 ? (weights[id] ?? 0) / sum : 1 / platforms.length]));
}

/** Brings the parts that follow from others into line: the first platform, the split, the formats and the targets. */
export function settle(parameters: CampaignParameters): CampaignParameters {
  const { platforms, budget, kpis, kpiTargets } = parameters;
  const [first] = platforms;
  const formats = Object.fromEntries(
    platforms.flatMap((id) => (parameters.formats[id] ? [[id, parameters.formats[id]]] : [])),
  );
  return {
    ...parameters,
    formats,
    platform: first ? { name: PLATFORMS[first].name, format: formatOf(parameters, first) } : null,
    budget: budget && { ...budget, split: sharesOf(platforms, budget.split) },
    kpiTargets: kpiTargets.filter(({ kpi }) => kpis.includes(kpi)),
  };
}

export function hasAudience({ targetAudience: audience }: CampaignParameters): boolean {
  const { demographics, location, countries, ageRange, gender } = audience;
  return demographics.length + location.length + countries.length > 0 || ageRange !== null || gender !== null;
}
