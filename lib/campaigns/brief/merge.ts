import { countryName } from "../platforms/countries";
import type { BriefField, CampaignParameters, Evidence, Reading } from "../schemas";
import { countriesOf, gazetteer, keyOf } from "./gazetteer";
import { emptyReading, settle } from "./parameters";
import type { Choice, Statement } from "./statement";
import { unique } from "./text";

const MOST_ITEMS = 100;
const MOST_DOUBTS = 5;

/** An answer's list replaces the earlier one, unless it adds to it, takes from it or only repeats part of it. */
function mergeList<T>(earlier: T[], { wanted, rejected }: Choice<T>, mode: Statement["lists"]): T[] {
  const keeps =
    wanted.length === 0 ||
    mode === "add" ||
    (mode !== "replace" && (rejected.length > 0 || wanted.every((item) => earlier.includes(item))));
  return unique([...(keeps ? earlier : []), ...wanted])
    .filter((item) => !rejected.includes(item))
    .slice(0, MOST_ITEMS);
}

function mergeBudget(
  { parameters, pendingBudget }: Reading,
  { budget: stated }: Statement,
): Pick<Reading, "pendingBudget"> & Pick<CampaignParameters, "budget"> {
  const earlier = parameters.budget ?? pendingBudget;
  const amount = stated.amount ?? earlier?.amount;
  const currency = stated.currency ?? parameters.budget?.currency;
  // "Make it $80" keeps a daily budget daily, but "$5,000" after "$20 a day" is a new total.
  const isAlike = earlier && amount && amount < earlier.amount * 10;
  const period = stated.period ?? (isAlike ? earlier.period : "total");
  if (amount === undefined) return { budget: null, pendingBudget: null };
  if (currency === undefined) return { budget: null, pendingBudget: { amount, period } };
  return {
    budget: { amount, currency, period, split: stated.split ?? parameters.budget?.split ?? {} },
    pendingBudget: null,
  };
}

function mergeAudience(
  earlier: CampaignParameters["targetAudience"],
  statement: Statement,
): CampaignParameters["targetAudience"] {
  const { places, lists, gender } = statement;
  const names = { wanted: places.wanted.map(({ name }) => name), rejected: places.rejected.map(({ name }) => name) };
  // A town that no list knows was waiting for its country, which this answer may give.
  const isUnplaced =
    earlier.countries.length === 0 && earlier.location.every((name) => !gazetteer().entries.has(keyOf(name)));
  const location = mergeList(earlier.location, names, isUnplaced ? (lists ?? "add") : lists);
  const dropped = earlier.location.filter((name) => !location.includes(name)).flatMap(countriesOf);
  const restated = new Set(names.wanted);
  const kept = location.filter((name) => !restated.has(name));
  const countries = earlier.countries.filter((code) => {
    if (names.wanted.length > 0 && kept.length === 0) return false;
    return (
      !names.rejected.includes(countryName(code)) &&
      (!dropped.includes(code) || kept.flatMap(countriesOf).includes(code))
    );
  });
  const demographics = mergeList(earlier.demographics, { wanted: statement.demographics, rejected: [] }, lists);
  const keepsGroups = earlier.demographics.every((group) => demographics.includes(group));
  const earlierGender = keepsGroups ? earlier.gender : null;
  return {
    demographics,
    gender:
      gender === "all" || (gender && earlierGender && gender !== earlierGender) ? null : (gender ?? earlierGender),
    ageRange: statement.ageRange ?? earlier.ageRange,
    location,
    countries: unique([...countries, ...places.wanted.flatMap(({ country }) => country ?? [])]),
  };
}

function mergeEvidence(earlier: Evidence[], statement: Statement, touched: Set<BriefField>): Evidence[] {
  const stands = ({ field }: Evidence) =>
    !touched.has(field) || statement.lists === "add" || (field === "budget" && !statement.budget.amount);
  const all = [...earlier.filter(stands), ...statement.evidence].filter(({ text }) => text !== "");
  return [...new Map(all.map((item) => [`${item.field} ${item.text}`, item])).values()].slice(0, MOST_ITEMS);
}

/** What is known once `statement` is added to the earlier reading. What it does not mention stays. */
export function merge(statement: Statement, before?: Reading): Reading {
  const earlier = before ?? emptyReading();
  const { parameters } = earlier;
  const { budget, pendingBudget } = mergeBudget(earlier, statement);
  const touched = new Set(statement.evidence.map(({ field }) => field));
  const details = Object.fromEntries(Object.entries(statement.details).filter(([, value]) => value !== undefined));
  const restated = new Set(statement.kpiTargets.map(({ kpi }) => kpi));
  const doubts = [...earlier.doubts.filter(({ field }) => !touched.has(field)), ...statement.doubts];
  return {
    parameters: settle({
      ...parameters,
      ...details,
      budget,
      targetAudience: mergeAudience(parameters.targetAudience, statement),
      platforms: mergeList(parameters.platforms, statement.platforms, statement.lists),
      formats: { ...parameters.formats, ...statement.formats },
      kpis: mergeList(parameters.kpis, statement.kpis, statement.lists),
      kpiTargets: [...parameters.kpiTargets.filter(({ kpi }) => !restated.has(kpi)), ...statement.kpiTargets],
      // An answer is often one of our English options, so the first message sets the language.
      language: earlier.evidence.length > 0 ? parameters.language : statement.language,
    }),
    evidence: mergeEvidence(earlier.evidence, statement, touched),
    doubts: [...new Map(doubts.map((doubt) => [doubt.question, doubt])).values()].slice(0, MOST_DOUBTS),
    pendingBudget,
  };
}
