import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { COUNTRY_CODES, countryName } from "../platforms/countries";
import { PLATFORMS } from "../platforms/table";
import { PlatformId, type BriefField, type CampaignParameters, type ParametersPatch, type Reading } from "../schemas";
import { CURRENCY_CODES } from "./currencies";
import { countriesOf } from "./gazetteer";
import { kpiId } from "./kpis";
import { settle } from "./parameters";
import { platformsNamed } from "./platforms";
import { unique } from "./text";

function refuse(field: string, message: string, suggestion: string): never {
  throw new AppError("VALIDATION_ERROR", message, { details: { field }, suggestions: [suggestion] });
}

const given = <T extends object>(values: T) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

function platformId(field: string, name: string): PlatformId {
  return (
    platformsNamed(name)?.[0] ??
    refuse(field, `“${name}” is not a platform that Launchloom knows.`, `Use one of: ${PlatformId.options.join(", ")}.`)
  );
}

function byPlatform<T>(field: string, values: Record<string, T>): Partial<Record<PlatformId, T>> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [platformId(field, name), value]));
}

function patchPlatforms(
  current: CampaignParameters,
  patch: ParametersPatch,
): Pick<CampaignParameters, "platforms" | "formats"> {
  const listed = unique(patch.platforms ?? (patch.platform === null ? [] : current.platforms));
  const named = patch.platform?.name ? platformId("platform", patch.platform.name) : undefined;
  // A client that sends back all the parameters repeats the old `platform` beside its new `platforms`.
  const leads = named && named !== current.platforms[0] && listed.join() === current.platforms.join();
  const platforms = leads ? unique([named, ...(listed.includes(named) ? listed : listed.slice(1))]) : listed;
  const formats = { ...current.formats, ...byPlatform("formats", patch.formats ?? {}) };
  const [first] = platforms;
  const format = patch.platform?.format;
  if (
    first &&
    format &&
    (named ?? first) === first &&
    (format !== current.platform?.format || (leads && PLATFORMS[first].formats.includes(format)))
  )
    formats[first] = format;
  for (const id of platforms) {
    const { name, formats: offered } = PLATFORMS[id];
    const chosen = formats[id];
    if (chosen && !offered.includes(chosen))
      refuse("formats", `${name} has no ${chosen} format.`, `Use one of: ${offered.join(", ")}.`);
  }
  return { platforms, formats };
}

function patchBudget(
  { parameters, pendingBudget }: Reading,
  { budget: patch }: ParametersPatch,
): CampaignParameters["budget"] {
  if (!patch) return patch === null ? null : parameters.budget;
  const earlier = parameters.budget ?? pendingBudget;
  const amount = patch.amount ?? earlier?.amount;
  const currency = patch.currency ?? parameters.budget?.currency;
  if (amount === undefined) refuse("budget.amount", "The budget has no amount.", "Send budget.amount, such as 5000.");
  if (currency === undefined)
    refuse("budget.currency", "The budget has no currency.", "Send budget.currency, such as USD.");
  if (!CURRENCY_CODES.has(currency))
    refuse("budget.currency", `“${currency}” is not a currency.`, "Use an ISO 4217 code, such as USD or EUR.");
  const split = patch.split ? byPlatform("budget.split", patch.split) : (parameters.budget?.split ?? {});
  return { amount, currency, period: patch.period ?? earlier?.period ?? "total", split };
}

function patchAudience(
  current: CampaignParameters["targetAudience"],
  patch: ParametersPatch["targetAudience"] = {},
): CampaignParameters["targetAudience"] {
  const { ageRange: ages = current.ageRange, demographics = current.demographics, gender = current.gender } = patch;
  const [youngest = 0, oldest = 0] = ages ?? [];
  if (youngest > oldest)
    refuse(
      "targetAudience.ageRange",
      `The age range runs from ${youngest} down to ${oldest}.`,
      "Put the youngest age first.",
    );
  const codes = patch.countries?.map((code) => (code === "UK" ? "GB" : code));
  const unknown = codes?.find((code) => !COUNTRY_CODES.has(code));
  if (unknown)
    refuse(
      "targetAudience.countries",
      `“${unknown}” is not a country code.`,
      "Use ISO alpha-2 codes, such as US or GB.",
    );

  // Places and countries say the same thing, so a change to one alone carries over to the other.
  const movesPlaces = patch.location !== undefined && patch.location.join() !== current.location.join();
  const movesCountries = codes !== undefined && codes.join() !== current.countries.join();
  const placed = unique(patch.location?.flatMap((name) => countriesOf(name).slice(0, 1)) ?? []);
  const countries = movesCountries
    ? unique(codes)
    : movesPlaces && (placed.length > 0 || patch.location?.length === 0)
      ? placed
      : current.countries;
  const kept = current.location.filter((name) => countriesOf(name).some((code) => countries.includes(code)));
  const added = countries.filter((code) => !kept.flatMap(countriesOf).includes(code)).map(countryName);
  const location = movesPlaces ? unique(patch.location ?? []) : movesCountries ? [...kept, ...added] : current.location;
  return { demographics, gender, ageRange: ages && [youngest, oldest], location, countries };
}

function checkDates({ startDate, endDate }: CampaignParameters, patch: ParametersPatch): void {
  for (const [field, date] of Object.entries({ startDate, endDate })) {
    if (date !== null && !z.iso.date().safeParse(date).success)
      refuse(field, `“${date.slice(0, 40)}” is not a date.`, "Write it as YYYY-MM-DD.");
  }
  if ((patch.startDate ?? patch.endDate) && startDate && endDate && endDate < startDate) {
    refuse(
      "endDate",
      `The campaign would end on ${endDate}, before it starts on ${startDate}.`,
      "Move one of the dates.",
    );
  }
}

/** A new split must cover every platform. The old one, sent back beside new platforms, just becomes equal shares. */
function checkSplit({ platforms }: CampaignParameters, current: CampaignParameters, patch: ParametersPatch): void {
  const split = byPlatform("budget.split", patch.budget?.split ?? {});
  const shares = Object.entries(split);
  const isNew = shares.some(([id, share]) => current.budget?.split[PlatformId.parse(id)] !== share);
  const lacking = platforms.find((id) => split[id] === undefined);
  if (isNew && lacking)
    refuse("budget.split", `The split has no share for ${PLATFORMS[lacking].name}.`, "Give every platform a share.");
}

const VALUES: Record<BriefField, (parameters: CampaignParameters) => unknown> = {
  budget: ({ budget }) => [budget?.amount, budget?.currency, budget?.period],
  platform: ({ platforms }) => platforms.toSorted(),
  audience: ({ targetAudience }) => [targetAudience.demographics, targetAudience.gender],
  age: ({ targetAudience }) => targetAudience.ageRange,
  location: ({ targetAudience }) => [targetAudience.location, targetAudience.countries],
  kpis: ({ kpis }) => kpis.toSorted(),
  product: ({ productName, productDescription }) => [productName, productDescription],
  url: ({ productUrl }) => productUrl,
  offer: ({ offer }) => offer,
  dates: ({ startDate, endDate, durationDays }) => [startDate, endDate, durationDays],
};

/** Sets parameters directly. A changed value no longer comes from the brief, so it loses its quote and its doubts. */
export function applyPatch(reading: Reading, patch: ParametersPatch): Reading {
  const current = reading.parameters;
  const parameters = settle({
    ...current,
    ...given(patch),
    ...patchPlatforms(current, patch),
    budget: patchBudget(reading, patch),
    targetAudience: patchAudience(current.targetAudience, patch.targetAudience),
    kpis: unique(
      [...(patch.kpis ?? current.kpis), ...(patch.kpis ? [] : (patch.kpiTargets ?? []).map(({ kpi }) => kpi))].map(
        (name) => kpiId(name) || refuse("kpis", `“${name}” is not a KPI.`, "Use an id such as installs, leads or ctr."),
      ),
    ),
  });
  checkDates(parameters, patch);
  checkSplit(parameters, current, patch);
  const stands = ({ field }: { field: BriefField }) =>
    JSON.stringify(VALUES[field](current)) === JSON.stringify(VALUES[field](parameters));
  return {
    parameters,
    evidence: reading.evidence.filter(stands),
    doubts: reading.doubts.filter(stands),
    pendingBudget: parameters.budget ? null : reading.pendingBudget,
  };
}
