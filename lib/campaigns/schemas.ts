import * as z from "zod";

/** The longest brief or answer that is read, in UTF-16 code units. */
export const MAX_BRIEF_LENGTH = 100_000;
export const MAX_BUDGET = 1e13;
export const MIN_VARIATIONS = 3;
export const MAX_VARIATIONS = 5;

export const PlatformId = z.enum([
  "tiktok",
  "facebook",
  "instagram",
  "google",
  "youtube",
  "linkedin",
  "x",
  "snapchat",
  "pinterest",
  "reddit",
]);
export type PlatformId = z.infer<typeof PlatformId>;

export const AdFormat = z.enum(["image", "carousel", "story", "video", "search", "display"]);
export type AdFormat = z.infer<typeof AdFormat>;

export const BudgetPeriod = z.enum(["total", "daily", "weekly", "monthly"]);
export type BudgetPeriod = z.infer<typeof BudgetPeriod>;

export const Engine = z.enum(["caller", "model", "rules"]).describe("Who did the work");
export type Engine = z.infer<typeof Engine>;

const Words = z.string().trim().min(1).max(200);
const Age = z.number().int().min(1).max(120);
const Gender = z.enum(["women", "men"]);
const CountryCode = z.string().regex(/^[A-Z]{2}$/, "Expected an ISO alpha-2 country code, such as US");
const CurrencyCode = z.string().regex(/^[A-Z]{3}$/, "Expected an ISO currency code, such as USD");
const KpiId = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/, "Expected a KPI id, such as installs or ctr");
const Amount = z.number().min(0.01).max(MAX_BUDGET);
const WebAddress = z.url({ protocol: /^https?$/ }).max(2000);

export const KpiTarget = z.object({
  kpi: KpiId,
  value: z.number().min(0).describe("A count, a cost, a percentage for ctr, or a multiple for roas"),
  currency: CurrencyCode.optional().describe("Of a cost; the budget's when absent"),
});
export type KpiTarget = z.infer<typeof KpiTarget>;

export const Budget = z.object({
  amount: Amount,
  currency: CurrencyCode,
  period: BudgetPeriod,
  split: z.partialRecord(PlatformId, z.number()).describe("Each platform's share, summing to 1"),
});
export type Budget = z.infer<typeof Budget>;

export const CampaignParameters = z.object({
  targetAudience: z.object({
    demographics: z.array(z.string()).describe("Who the ads are for, in the brief's words"),
    gender: Gender.nullable(),
    ageRange: z.tuple([Age, Age]).nullable().describe("An upper age of 65 means 65 and over"),
    location: z.array(z.string()).describe("Countries, regions and cities, by name"),
    countries: z.array(CountryCode),
  }),
  budget: Budget.nullable(),
  platform: z.object({ name: z.string(), format: AdFormat }).nullable().describe("The first of the platforms"),
  platforms: z.array(PlatformId),
  formats: z.partialRecord(PlatformId, AdFormat).describe("The formats that were asked for, by platform"),
  kpis: z.array(KpiId),
  kpiTargets: z.array(KpiTarget),
  productName: z.string().nullable(),
  productDescription: z.string().nullable().describe("What is sold, such as “garden diary app”"),
  productUrl: z.string().nullable(),
  offer: z.string().nullable().describe("A promotion that the copy may mention, such as “20% off”"),
  startDate: z.iso.date().nullable(),
  endDate: z.iso.date().nullable().describe("The last day, inclusive"),
  durationDays: z.number().int().min(1).nullable().describe("The flight's length, where dates do not give it"),
  language: z.string().describe("The brief's language, as an ISO 639-1 code"),
});
export type CampaignParameters = z.infer<typeof CampaignParameters>;

/** Any part of the parameters. A list replaces the earlier list, and null clears a value. */
export const ParametersPatch = z
  .object({
    targetAudience: z
      .object({
        demographics: z.array(Words).max(30),
        gender: Gender.nullable(),
        ageRange: z.array(Age).length(2).nullable().describe("[youngest, oldest]"),
        location: z.array(Words).max(100),
        countries: z.array(CountryCode).max(250),
      })
      .partial(),
    budget: z
      .object({
        amount: Amount,
        currency: CurrencyCode,
        period: BudgetPeriod,
        split: z.record(z.string(), z.number().min(0)).describe("Shares by platform id"),
      })
      .partial()
      .nullable(),
    platform: z.object({ name: Words, format: AdFormat }).partial().nullable().describe("The first platform"),
    platforms: z.array(PlatformId).max(10),
    formats: z.record(z.string(), AdFormat).describe("By platform id"),
    kpis: z.array(Words).max(20),
    kpiTargets: z.array(KpiTarget).max(20),
    productName: Words.nullable(),
    productDescription: Words.nullable(),
    productUrl: WebAddress.nullable(),
    offer: Words.nullable(),
    startDate: z.string().nullable().describe("YYYY-MM-DD"),
    endDate: z.string().nullable().describe("YYYY-MM-DD"),
    durationDays: z.number().int().min(1).max(3650).nullable(),
    language: z.string().regex(/^[a-z]{2}$/, "Expected an ISO 639-1 code, such as en"),
  })
  .partial();
export type ParametersPatch = z.infer<typeof ParametersPatch>;

export const BriefField = z.enum([
  "budget",
  "platform",
  "audience",
  "age",
  "location",
  "kpis",
  "product",
  "url",
  "offer",
  "dates",
]);
export type BriefField = z.infer<typeof BriefField>;

export const Evidence = z.object({
  field: BriefField,
  text: z.string().describe("The words of the brief that the value came from"),
});
export type Evidence = z.infer<typeof Evidence>;

export const MissingField = z.enum(["budget", "platform", "audience"]);
export type MissingField = z.infer<typeof MissingField>;

export const Question = z.object({
  field: BriefField,
  question: z.string(),
  options: z.array(z.string()).optional().describe("Answers that can be sent back as they are"),
});
export type Question = z.infer<typeof Question>;

export const Finding = z.object({
  severity: z.enum(["error", "warning"]),
  field: z.string(),
  message: z.string(),
  suggestions: z.array(z.string()).optional(),
  source: z.object({ name: z.string(), date: z.string() }).optional().describe("Where the figure comes from"),
});
export type Finding = z.infer<typeof Finding>;

/** All that is known of a campaign's brief so far. Store it whole, and pass it back with the next answer. */
export const Reading = z.object({
  parameters: CampaignParameters,
  evidence: z.array(Evidence),
  doubts: z.array(Question).describe("What the brief left ambiguous"),
  pendingBudget: z.object({ amount: Amount, period: BudgetPeriod }).nullable().describe("A sum awaiting its currency"),
});
export type Reading = z.infer<typeof Reading>;

export const Review = z.object({
  missing: z.array(MissingField),
  questions: z.array(Question),
  findings: z.array(Finding),
});
export type Review = z.infer<typeof Review>;

export const ModelUsage = z.object({
  model: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  costUsd: z.number().nullable().describe("Null where the provider does not report it"),
});
export type ModelUsage = z.infer<typeof ModelUsage>;

/** Variation N is the Nth entry of each list. */
export const CopyDraft = z.object({
  headlines: z.array(z.string().max(5000)).min(1).max(15),
  bodyText: z.array(z.string().max(5000)).min(1).max(15),
  callsToAction: z.array(z.string().max(200)).min(1).max(15).describe("Button labels, such as Learn More"),
});
export type CopyDraft = z.infer<typeof CopyDraft>;

export const CopyContent = CopyDraft.extend({
  variations: z.number().int(),
  language: z.string().nullable().describe("The copy's language, as an ISO 639-1 code, where it is known"),
  warnings: z.array(Finding),
});
export type CopyContent = z.infer<typeof CopyContent>;

const AssetRecord = z.object({
  id: z.string(),
  campaignId: z.string(),
  version: z.number().int(),
  createdAt: z.iso.datetime(),
});

const Dimensions = z.object({ width: z.number().int(), height: z.number().int() });

export const AdCopy = AssetRecord.extend(CopyContent.shape);
export type AdCopy = z.infer<typeof AdCopy>;

export const ImageAsset = AssetRecord.extend({
  url: z.string(),
  dimensions: Dimensions,
  format: z.string().describe("png or jpg"),
  platform: PlatformId,
  placement: z.string(),
});
export type ImageAsset = z.infer<typeof ImageAsset>;

export const MixedMediaAsset = AssetRecord.extend({
  imageUrl: z.string().describe("The background alone"),
  overlayText: z.object({ headline: z.string(), cta: z.string(), position: z.string() }),
  compositeUrl: z.string(),
  dimensions: Dimensions,
  platform: PlatformId,
  placement: z.string(),
});
export type MixedMediaAsset = z.infer<typeof MixedMediaAsset>;
