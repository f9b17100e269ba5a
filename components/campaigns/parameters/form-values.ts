import * as z from "zod";
import {
  AdFormat,
  BudgetPeriod,
  PlatformId,
  type CampaignParameters,
  type ParametersPatch,
} from "@/lib/campaigns/schemas";

/** The parameters as the form's controls hold them. */
export const FormValues = z.object({
  productName: z.string(),
  productDescription: z.string(),
  productUrl: z.string(),
  offer: z.string(),
  platforms: z.array(PlatformId),
  formats: z.partialRecord(PlatformId, AdFormat),
  /** Percentages. */
  shares: z.partialRecord(PlatformId, z.string()),
  amount: z.string(),
  currency: z.string(),
  period: BudgetPeriod,
  startDate: z.string(),
  endDate: z.string(),
  demographics: z.string(),
  gender: z.string(),
  youngest: z.string(),
  oldest: z.string(),
  location: z.string(),
  kpis: z.array(z.string()),
});
export type FormValues = z.infer<typeof FormValues>;

export function valuesOf(parameters: CampaignParameters): FormValues {
  const { budget, targetAudience: audience, platforms, formats, kpis } = parameters;
  const shares = Object.entries(budget?.split ?? {}).map(([id, share]) => [id, String(Math.round(share * 1000) / 10)]);
  return {
    productName: parameters.productName ?? "",
    productDescription: parameters.productDescription ?? "",
    productUrl: parameters.productUrl ?? "",
    offer: parameters.offer ?? "",
    platforms,
    formats,
    shares: Object.fromEntries(shares),
    amount: String(budget?.amount ?? ""),
    currency: budget?.currency ?? "USD",
    period: budget?.period ?? "total",
    startDate: parameters.startDate ?? "",
    endDate: parameters.endDate ?? "",
    demographics: audience.demographics.join(", "),
    gender: audience.gender ?? "",
    youngest: String(audience.ageRange?.[0] ?? ""),
    oldest: String(audience.ageRange?.[1] ?? ""),
    location: audience.location.join(", "),
    kpis,
  };
}

const TEXTS = ["productName", "productDescription", "offer", "startDate", "endDate"] as const;

export const listOf = (text: string): string[] => text.split(/[,;\n]/).flatMap((item) => item.trim() || []);

/** People leave out the scheme of an address. */
export const webAddress = (text: string): string =>
  /^\w+:\/\//.test(text.trim()) ? text.trim() : `https://${text.trim()}`;

/** Only what was changed, so that the other values keep the words that they came from. */
export function patchOf(before: FormValues, after: FormValues): ParametersPatch {
  const changed = (...fields: (keyof FormValues)[]) =>
    fields.some((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
  const { platforms, amount, currency, period, youngest, oldest } = after;
  const patch: ParametersPatch = {};

  for (const field of TEXTS) if (changed(field)) patch[field] = after[field].trim() || null;
  if (changed("productUrl")) patch.productUrl = after.productUrl.trim() ? webAddress(after.productUrl) : null;
  if (changed("platforms")) patch.platforms = platforms;
  if (changed("kpis")) patch.kpis = after.kpis;
  if (changed("formats")) {
    patch.formats = Object.fromEntries(platforms.flatMap((id) => (after.formats[id] ? [[id, after.formats[id]]] : [])));
  }

  if (changed("amount", "currency", "period"))
    patch.budget = amount ? { amount: Number(amount), currency, period } : null;
  if (amount && changed("shares") && platforms.length > 1) {
    const split = platforms.map((id) => [id, Number(after.shares[id] ?? 0) / 100]);
    patch.budget = { ...patch.budget, split: Object.fromEntries(split) };
  }

  const audience: NonNullable<ParametersPatch["targetAudience"]> = {
    ...(changed("demographics") && { demographics: listOf(after.demographics) }),
    ...(changed("gender") && { gender: after.gender === "women" || after.gender === "men" ? after.gender : null }),
    ...(changed("location") && { location: listOf(after.location) }),
    ...(changed("youngest", "oldest") && {
      ageRange: youngest || oldest ? [Number(youngest || 18), Number(oldest || 65)] : null,
    }),
  };
  return Object.keys(audience).length > 0 ? { ...patch, targetAudience: audience } : patch;
}
