import * as z from "zod";
import { CURRENCY_CODES } from "../brief/currencies";
import { kpiId } from "../brief/kpis";
import { fold } from "../brief/patterns";
import type { Statement } from "../brief/statement";
import { COUNTRY_CODES } from "../platforms/countries";
import { PLATFORMS } from "../platforms/table";
import { AdFormat, BriefField, BudgetPeriod, MAX_BUDGET, PlatformId, type Evidence } from "../schemas";

const Text = z.string().trim().min(1).max(200);
const quoted = <Shape extends z.ZodRawShape>(shape: Shape) => z.object({ ...shape, quote: Text });
const Age = z.number().int().min(1).max(120);
const Currency = z.string().refine((code) => CURRENCY_CODES.has(code), "Expected an ISO 4217 code");
const Country = z.string().refine((code) => COUNTRY_CODES.has(code), "Expected an ISO alpha-2 code");
const rejected = z.boolean().nullish();

/** What the parser's model answers. Every value carries the words that it came from. */
export const ParserAnswer = z.strictObject({
  language: z.string().regex(/^[a-z]{2}$/),
  budget: quoted({
    amount: z.number().min(0.01).max(MAX_BUDGET).nullish(),
    currency: Currency.nullish(),
    period: BudgetPeriod.nullish(),
  }).nullish(),
  platforms: z
    .array(quoted({ id: PlatformId, format: AdFormat.nullish(), share: z.number().min(0).nullish(), rejected }))
    .max(20)
    .default([]),
  groups: z.array(Text).max(12).default([]),
  gender: quoted({ value: z.enum(["women", "men", "all"]) }).nullish(),
  ages: quoted({ youngest: Age, oldest: Age })
    .refine((ages) => ages.youngest <= ages.oldest, "The youngest age is above the oldest")
    .nullish(),
  places: z
    .array(quoted({ name: Text, country: Country.nullish(), rejected }))
    .max(100)
    .default([]),
  kpis: z
    .array(quoted({ id: Text, target: z.number().min(0).nullish(), rejected }))
    .max(20)
    .default([]),
  productName: Text.nullish(),
  productDescription: Text.nullish(),
  offer: Text.nullish(),
  flight: quoted({
    startDate: z.iso.date().nullish(),
    endDate: z.iso.date().nullish(),
    days: z.number().int().min(1).max(3650).nullish(),
  }).nullish(),
  lists: z.enum(["add", "replace"]).nullish(),
  questions: z
    .array(z.object({ field: BriefField, question: z.string().max(300) }))
    .max(5)
    .default([]),
});
export type ParserAnswer = z.infer<typeof ParserAnswer>;

function evidenceOf(answer: ParserAnswer): Evidence[] {
  const quotes = (items: { quote: string; rejected?: boolean | null }[]) =>
    items.filter((item) => !item.rejected).map(({ quote }) => quote);
  const texts: Partial<Record<BriefField, (string | null | undefined)[]>> = {
    budget: [answer.budget?.quote],
    platform: quotes(answer.platforms),
    audience: [...answer.groups, answer.gender?.quote],
    age: [answer.ages?.quote],
    location: quotes(answer.places),
    kpis: quotes(answer.kpis),
    product: [answer.productName, answer.productDescription],
    offer: [answer.offer],
    dates: [answer.flight?.quote],
  };
  return BriefField.options.flatMap((field) => texts[field]?.flatMap((text) => (text ? [{ field, text }] : [])) ?? []);
}

const comparable = (text: string) => fold(text.normalize("NFC")).replace(/[\s*_]+/g, "");

/** A value whose words are not in the message was invented, and so was a sum that differs from its own quote. */
export function inventions(answer: ParserAnswer, message: string, amountIn: (quote: string) => number[]): string[] {
  const source = comparable(message);
  const problems = evidenceOf(answer)
    .filter(({ text }) => !source.includes(comparable(text)))
    .map(
      ({ field, text }) => `${field}: “${text}” is not in the message. Copy its words exactly, or leave the value out.`,
    );
  const { amount, quote = "" } = answer.budget ?? {};
  const sums = amountIn(quote);
  if (amount && sums.length === 1 && sums[0] !== amount && answer.platforms.every(({ share }) => !share)) {
    problems.push(`budget: “${quote}” says ${sums[0]}, not ${amount}.`);
  }
  return problems;
}

function choice<Item extends { rejected?: boolean | null }, T>(items: Item[], value: (item: Item) => T) {
  return {
    wanted: items.filter((item) => !item.rejected).map(value),
    rejected: items.filter((item) => item.rejected).map(value),
  };
}

/** The answer as a statement. The web address comes from `byRules`, since a model may mistype one. */
export function toStatement(answer: ParserAnswer, byRules: Statement): Statement {
  const { budget, platforms, ages, flight } = answer;
  const kpis = answer.kpis.map((kpi) => ({ ...kpi, id: kpiId(kpi.id) })).filter(({ id }) => id !== "");
  const shares = platforms.flatMap(({ id, share }) => (share == null ? [] : [[id, share]]));
  return {
    budget: {
      amount: budget?.amount ?? undefined,
      currency: budget?.currency ?? undefined,
      period: budget?.period ?? undefined,
      split: shares.length > 0 ? Object.fromEntries(shares) : undefined,
    },
    platforms: choice(platforms, ({ id }) => id),
    formats: Object.fromEntries(
      platforms.flatMap(({ id, format }) => (format && PLATFORMS[id].formats.includes(format) ? [[id, format]] : [])),
    ),
    places: choice(answer.places, ({ name, country }) => ({ name, country: country ?? undefined })),
    kpis: choice(kpis, ({ id }) => id),
    kpiTargets: kpis.flatMap(({ id, target }) => (target == null ? [] : [{ kpi: id, value: target }])),
    demographics: answer.groups,
    gender: answer.gender?.value,
    ageRange: ages ? [ages.youngest, ages.oldest] : undefined,
    details: {
      productName: answer.productName ?? undefined,
      productDescription: answer.productDescription ?? undefined,
      productUrl: byRules.details.productUrl,
      offer: answer.offer ?? undefined,
      startDate: flight?.startDate ?? undefined,
      endDate: flight?.endDate ?? undefined,
      durationDays: flight?.days ?? undefined,
    },
    language: answer.language,
    lists: answer.lists ?? undefined,
    evidence: [...evidenceOf(answer), ...byRules.evidence.filter(({ field }) => field === "url")],
    doubts: answer.questions,
  };
}
