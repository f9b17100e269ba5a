import { MAX_BUDGET, type BudgetPeriod } from "../schemas";
import { BUDGET_WORD, roleOf, type Role } from "./amount-roles";
import type { Amount } from "./amounts";
import { LOCAL_DOLLARS, SHARED_UNITS, UNIT_AFTER, unitOf } from "./currencies";
import { anywhere, atEnd, atStart, either, everywhere } from "./patterns";
import type { PlatformMention } from "./platforms";
import { findSplit } from "./split";
import type { Notes, StatedBudget } from "./statement";
import { unique, type BriefText, type Span } from "./text";

const PER = either`(?:a|an|per|each|every|pro|am|im|al|a la|por|par|ao|cada|om|i|в|za) |/ ?|p/`;
const PERIODS = Object.entries({
  daily: either`${PER}(?:day|d|tag|día|jour|j|giorno|dag|dagen|hari|день)|daily|täglich|tages[a-z]{0,8}|diari[oa]s?|quotidien|journalier|giornalier[oi]|dagbudget|dziennie|günlük|1日|日額|每天|하루|يوميا`,
  weekly: either`${PER}(?:week|wk|w|woche|semana|semaine|settimana|vecka|неделю)|weekly|pw|wöchentlich|wochenbudget|semanal(?:es)?|semanais|hebdo(?:madaire)?|settimanal[ei]|tygodniowo|haftalık|毎週|週|每周`,
  monthly: either`${PER}(?:(?:calendar )?month|mo|mth|mnth|m|monat|mes|mois|mese|maand|månad(?:en)?|bulan|месяц)|monthly|pm|pcm|monatlich|monats[a-z]{0,8}|mensual(?:es)?|mensa(?:l|is)|mensuel(?:le)?s?|mensil[ei]|maandbudget|miesięcznie|aylık|毎月|月額|(?<!\d)月|每月|월|شهريا`,
  total: either`(?:in |en |au )?total|lifetime|overall|all[ -]in|insgesamt|gesamt[a-z]{0,8}|one-off`,
}).map(([period, words]) => ({
  period: period as BudgetPeriod,
  next: atStart(`[,(]? ?(?:(?:max|maximum|tops|or so|ish|budget|(?:ad )?spend|in ads|usd) )?${words}`),
  near: anywhere(words),
}));

const LONG_PERIODS = [
  { days: 365, words: either`(?:${PER}|for the )(?:year|yr|annum|jahr|año|an)|annual(?:ly)?|yearly|jahresbudget` },
  { days: 90, words: either`(?:${PER}|for the )(?:quarter|quartal|trimestre)|quarterly` },
].map(({ days, words }) => ({ days, next: atStart(words), ahead: anywhere(`${words}(?= ${BUDGET_WORD})`) }));

const NAMED_BUDGET = atEnd(`${BUDGET_WORD}(?: ?[:=は]| (?:is|of|de|von|ist|es|about|around|to|roughly)){0,2}`);
const UNIT_ENDS = atStart(
  either`$|[)/]|${BUDGET_WORD}|(?:a|per|on|for|in|total|to|daily|weekly|monthly|max|pro|al|par|und|and)`,
);
const CORRECTION = anywhere(
  either`actually|make (?:it|that)|correction|update|revised|sorry|now|instead|final|scratch that|only`,
);
const LONE_UNIT = everywhere(UNIT_AFTER);
// A bare number ranks below any sum with a currency, unless it is called the budget.
const RANK: Record<Role | "namedNumber" | "number", number> = {
  budget: 5,
  namedNumber: 4,
  spend: 3,
  plain: 2,
  number: 1,
  withdrawn: 0,
  other: 0,
};
const MOST_CANDIDATES = 20;

export interface BudgetContext {
  amounts: Amount[];
  platforms: PlatformMention[];
  countries: string[];
  /** Whether the message answers an earlier one, so that a bare number or currency may be the budget. */
  isAnswer: boolean;
}

function periodOf(brief: BriefText, amount: Amount): (Span & { period: BudgetPeriod }) | undefined {
  const [before, after] = [brief.before(amount), brief.after(amount, "sentence")];
  for (const { period, next } of PERIODS) {
    const found = next.exec(after);
    // After a comma the word may begin something else: "$500, weekly reports please".
    const isLoose = found?.[0].startsWith(",") && /^ [a-z]/.test(after.slice(found[0].length));
    if (found && !isLoose) return { period, start: amount.start, end: amount.end + found[0].length };
  }
  for (const { period, near } of PERIODS) {
    const found = near.exec(before.slice(-32));
    if (found) return { period, start: amount.start - Math.min(32, before.length) + found.index, end: amount.end };
  }
  // "$50 on Facebook per day"
  const clause = brief.after(amount).split(/\d/)[0] ?? "";
  for (const { period, near } of PERIODS) {
    const found = near.exec(clause);
    if (found && /^(?:per|a|each|pro|par|al|por) /.test(found[0]))
      return { period, start: amount.start, end: amount.end + found.index + found[0].length };
  }
  return undefined;
}

/** A number with no currency, such as "budget 5000" or "40 a day", may still be money. */
function rankOfNumber(brief: BriefText, amount: Amount, role: Role, isAnswer: boolean): number {
  if (RANK[role] === 0) return 0;
  if (NAMED_BUDGET.test(brief.before(amount)) || brief.after(amount).startsWith(" budget")) return RANK.namedNumber;
  const isRate = amount.value >= 5 && periodOf(brief, amount) !== undefined;
  return amount.scale > 1 || isRate || (amount.value >= 100 && (isAnswer || role === "spend")) ? RANK.number : 0;
}

function candidates(brief: BriefText, { amounts, isAnswer }: BudgetContext): { amount: Amount; rank: number }[] {
  const found: { amount: Amount; rank: number }[] = [];
  const withdrawn = new Set<number>();
  let previous: Amount | undefined;
  for (const amount of amounts) {
    if (amount.value < 0.01 || amount.value > MAX_BUDGET) continue;
    if (!amount.unit && !(brief.isFree(amount) && UNIT_ENDS.test(brief.after(amount)))) continue;
    const role = roleOf(brief, amount, previous);
    if (role === "withdrawn") withdrawn.add(amount.value);
    found.push({ amount, rank: amount.unit ? RANK[role] : rankOfNumber(brief, amount, role, isAnswer) });
    if (amount.unit) previous = amount;
  }
  return found.filter(({ amount, rank }) => rank > 0 && !withdrawn.has(amount.value)).slice(-MOST_CANDIDATES);
}

function currencyOf(unit: string | undefined, countries: string[]): string | undefined {
  const shared = SHARED_UNITS[unit ?? ""];
  if (!shared) return unit;
  const local = unique(countries.flatMap((country) => shared.byCountry[country] ?? []));
  return local.length === 1 ? local[0] : shared.otherwise;
}

function loneUnit(brief: BriefText): { unit: string; span: Span } | undefined {
  for (const span of brief.find(LONE_UNIT)) {
    const unit = unitOf(
      span.text,
      brief.hasCase ? brief.quote(span) === span.text.toUpperCase() : brief.original.length < 5,
    );
    if (unit && !/^(?:won|canadian|dong|lei|soles|rand|pound)$/.test(span.text)) return { unit, span };
  }
  return undefined;
}

/** An answer such as "euros" or "that's per month" amends the budget without restating it. */
function readAmendment(brief: BriefText, { countries }: BudgetContext, notes: Notes): StatedBudget {
  const lone = loneUnit(brief);
  const isAboutBudget = brief.folded.length < 30 || anywhere(BUDGET_WORD).test(brief.folded);
  const period = isAboutBudget ? PERIODS.find(({ near }) => near.test(brief.folded))?.period : undefined;
  if (lone) brief.claim(lone.span);
  if (lone ?? period) notes.evidence.push({ field: "budget", text: brief.quote({ start: 0, end: 80 }) });
  return { currency: currencyOf(lone?.unit, countries), period };
}

function noteDoubts(brief: BriefText, amount: Amount, rivals: Amount[], countries: string[], notes: Notes): void {
  const words = brief.quote(amount);
  const ask = (question: string, options: string[]) => notes.doubts.push({ field: "budget", question, options });
  const local = unique(
    countries.map((country) => LOCAL_DOLLARS[country] ?? (country === "GB" && /grand/i.test(words) ? "GBP" : "USD")),
  );
  if (amount.upTo) {
    ask(`“${words}” is a range, and its lower end was used. What is the budget?`, [
      `Budget ${amount.value}`,
      `Budget ${amount.upTo}`,
    ]);
  } else if (rivals.length > 0) {
    const sums = [amount, ...rivals.slice(0, 3)].map((sum) => `Budget ${brief.quote(sum)}`);
    ask(`The brief has several sums, and “${words}” was taken as the budget. Is that right?`, sums);
  } else if (amount.unit === "$" && local.length === 1 && local[0] !== "USD") {
    ask(`“${words}” was read as US dollars. Which currency is it?`, ["USD", ...local]);
  }
}

/** A budget for a year or a quarter is a total, which must not be spread over the usual month. */
function daysCovered(brief: BriefText, amount: Amount, notes: Notes): number | undefined {
  const [before, after] = [brief.before(amount).slice(-32), brief.after(amount)];
  for (const { days, next, ahead } of LONG_PERIODS) {
    const text = next.exec(after)?.[0] ?? ahead.exec(before)?.[0];
    if (text === undefined) continue;
    notes.evidence.push({ field: "dates", text: text.trim() });
    return days;
  }
  return undefined;
}

export function readBudget(brief: BriefText, context: BudgetContext, notes: Notes): StatedBudget {
  const found = candidates(brief, context);
  const top = Math.max(...found.map(({ rank }) => rank));
  const best = found.filter(({ rank }) => rank === top).map(({ amount }) => amount);
  const split = findSplit(
    brief,
    found.map(({ amount }) => amount),
    context,
  );
  const corrected = found.findLast(
    ({ amount }, index) => index > 0 && CORRECTION.test(brief.before(amount, "sentence").slice(-30)),
  )?.amount;
  const largest = best.toSorted((a, b) => b.value - a.value)[0];
  const amount = split?.whole ?? split?.parts[0] ?? corrected ?? largest;
  if (!amount) return context.isAnswer ? { ...readAmendment(brief, context, notes), split: split?.shares } : {};

  const isSummed = split !== undefined && !split.whole && split.parts.length > 0;
  const period = periodOf(brief, amount);
  for (const span of isSummed ? split.parts : [period ?? amount]) {
    notes.evidence.push({ field: "budget", text: brief.quote(span) });
    brief.claim(span);
  }
  const rivals = split || corrected ? [] : best.filter((other) => other.value !== amount.value);
  noteDoubts(brief, amount, rivals, context.countries, notes);

  // A bare number is in the currency that the brief uses elsewhere.
  const named = !amount.unit || amount.unit === "$" ? loneUnit(brief)?.unit : undefined;
  const unit = named ?? amount.unit ?? context.amounts.find((other) => other.unit)?.unit;
  return {
    amount: isSummed ? split.parts.reduce((sum, part) => sum + part.value, 0) : amount.value,
    currency: currencyOf(unit, context.countries),
    period: period?.period,
    split: split?.shares,
    days: period ? undefined : daysCovered(brief, amount, notes),
  };
}
