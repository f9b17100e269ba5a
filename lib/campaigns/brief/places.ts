import { countryName } from "../platforms/countries";
import type { Entry } from "./gazetteer";
import { isEverydayWord } from "./dictionary";
import { atEnd, either, everywhere } from "./patterns";
import { PEOPLE } from "./people";
import { KIND_OF_PRODUCT } from "./product-kinds";
import { isStopWord } from "./words";
import { findPlaces, type PlaceMention } from "./place-mentions";
import { chosen, withStance } from "./stance";
import type { Choice, Notes, Place } from "./statement";
import type { BriefText } from "./text";

// Where a product comes from or takes you is not where its ads run.
const NOT_A_MARKET = atEnd(
  either`(?:made|grown|roasted|designed|brewed|crafted|manufactured|produced|handmade) in|(?:imported|sourced|beans|wines?|coffee|tea|oil) from|(?:trips?|flights?|tours?|travel|holidays?|vacations?|cruises?|getaways?|safaris?) (?:to|of)|inspired by`,
);
const HOME_BASE = atEnd(
  either`(?:based|headquartered|located|hq|offices?|company|startup|agency) in(?: the)?|ship(?:s|ping)? (?:to|everywhere in|across)(?: the)?`,
);
const RIVAL_SHARE = 0.3;

function resolve(
  brief: BriefText,
  mention: PlaceMention,
  next: PlaceMention | undefined,
  certain: Set<string>,
): { entry?: Entry; rival?: Entry } {
  const { entries } = mention;
  const [likeliest] = entries;
  // "Paris, Texas"
  const qualifier =
    next && /^,? \(?$/.test(brief.between(mention, next)) && next.entries[0]?.size === Infinity
      ? next.entries[0]
      : undefined;
  const qualified = entries.find((entry) => entry.countries[0] === qualifier?.countries[0]);
  if (qualified) return { entry: qualified };
  if (/\bcountry (?:of )?$/.test(brief.before(mention)))
    return { entry: entries.findLast(({ size }) => size === Infinity) ?? likeliest };
  if (
    likeliest &&
    qualifier?.countries.length === 1 &&
    likeliest.size < Infinity &&
    qualifier.name !== countryName(qualifier.countries[0] ?? "ZZ")
  ) {
    return { entry: { ...likeliest, countries: qualifier.countries } };
  }
  const isCountry = likeliest?.name === countryName(likeliest?.countries[0] ?? "ZZ");
  const inCompany = isCountry ? undefined : entries.find((entry) => certain.has(entry.countries[0] ?? ""));
  if (inCompany || !likeliest) return { entry: inCompany };
  const rival = entries.find(
    (entry) => entry.countries[0] !== likeliest.countries[0] && entry.size >= likeliest.size * RIVAL_SHARE,
  );
  return { entry: likeliest, rival };
}

const AFTER_IN = everywhere("(?<= (?:in|near|around) )[a-z][a-z-]{3,25}");
const NOUN_BEFORE = atEnd(`(?:${PEOPLE}|${KIND_OF_PRODUCT}) (?:in|near|around)`);

/** A town too small for the gazetteer is kept by name, and its country is asked for. */
function unknownTowns(brief: BriefText, notes: Notes): Place[] {
  const [town] = brief
    .find(AFTER_IN)
    .filter(
      (match) =>
        brief.hasCase &&
        brief.isCapitalised(match) &&
        !isEverydayWord(match.text) &&
        !isStopWord(match.text) &&
        NOUN_BEFORE.test(brief.before(match)),
    );
  if (!town) return [];
  const name = brief.quote(town);
  brief.claim(town);
  notes.evidence.push({ field: "location", text: name });
  notes.doubts.push({ field: "location", question: `Which country is “${name}” in?` });
  return [{ name }];
}

export function readPlaces(brief: BriefText, notes: Notes): Choice<Place> {
  const found = findPlaces(brief);
  for (const mention of found) brief.claim(mention);
  const all = withStance(brief, found)
    .filter((mention) => !NOT_A_MARKET.test(brief.before(mention)))
    .map((mention) => (HOME_BASE.test(brief.before(mention)) ? { ...mention, stance: "passing" as const } : mention));
  const wanted = chosen(all);
  const countriesOf = ({ entries }: PlaceMention) => new Set(entries.flatMap((entry) => entry.countries));
  const certain = new Set(
    wanted.flatMap((mention) => (countriesOf(mention).size === 1 ? [...countriesOf(mention)] : [])),
  );
  const toPlaces = (entry?: Entry): Place[] => {
    if (entry?.countries.length === 0) return [{ name: entry.name }];
    return (
      entry?.countries.map((country) => ({
        name: entry.countries.length > 1 ? countryName(country) : entry.name,
        country,
      })) ?? []
    );
  };

  const places = wanted.flatMap((mention, index) => {
    const { entry, rival } = resolve(brief, mention, wanted[index + 1], certain);
    const words = brief.quote(mention);
    notes.evidence.push({ field: "location", text: words });
    if (entry && rival) {
      const names = [entry, rival].map(({ countries }) => countryName(countries[0] ?? "ZZ"));
      const question = `“${words}” was placed in ${names[0]}. Which country is it in?`;
      notes.doubts.push({
        field: "location",
        question,
        options: names.map((name) => (name === words ? `The country ${name}` : `${words}, ${name}`)),
      });
    } else if (entry?.countries.length === 0 && certain.size === 0) {
      notes.doubts.push({
        field: "location",
        question: `Ads are bought by country. Which countries does “${words}” cover?`,
      });
    }
    return toPlaces(entry);
  });
  const rejected = all.filter(({ stance }) => stance === "rejected").flatMap(({ entries }) => toPlaces(entries[0]));
  const rejectedNames = new Set(rejected.map(({ name }) => name));
  const known = places.filter(({ name }) => !rejectedNames.has(name));
  return { wanted: found.length > 0 ? known : unknownTowns(brief, notes), rejected };
}
