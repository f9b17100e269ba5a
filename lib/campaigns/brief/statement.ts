import type { AdFormat, BudgetPeriod, CampaignParameters, Evidence, KpiTarget, PlatformId, Question } from "../schemas";

export interface Place {
  name: string;
  /** Absent for a broad area, such as Europe. */
  country?: string;
}

/** The items that a message asks for, and those that it rules out. */
export interface Choice<T> {
  wanted: T[];
  rejected: T[];
}

export interface StatedBudget {
  amount?: number;
  currency?: string;
  period?: BudgetPeriod;
  /** How long a total is meant to last, where the sum itself says so. */
  days?: number;
  /** Amounts or shares, in any unit. */
  split?: Partial<Record<PlatformId, number>>;
}

type Detail = "productName" | "productDescription" | "productUrl" | "offer" | "startDate" | "endDate" | "durationDays";

/** What one message says, whether rules or a model read it. What it does not mention is absent or empty. */
export interface Statement {
  budget: StatedBudget;
  platforms: Choice<PlatformId>;
  formats: Partial<Record<PlatformId, AdFormat>>;
  places: Choice<Place>;
  kpis: Choice<string>;
  kpiTargets: KpiTarget[];
  demographics: string[];
  gender?: "women" | "men" | "all";
  ageRange?: [number, number];
  details: { [Key in Detail]?: NonNullable<CampaignParameters[Key]> };
  language: string;
  /** How an answer's lists relate to the earlier ones, where it says so: "Reddit too", "only Reddit". */
  lists?: "add" | "replace";
  evidence: Evidence[];
  doubts: Question[];
}

/** Where readers leave the words that they relied on, and what they could not settle. */
export type Notes = Pick<Statement, "evidence" | "doubts">;
