import { COUNTRY_CODES, countryName } from "../platforms/countries";
import { gazetteer, keyOf, type Entry } from "./gazetteer";
import { LETTER, LIST_GAP, atEnd, atStart, either, everywhere, exactly } from "./patterns";
import { PEOPLE } from "./people";
import { ABBREVIATIONS, ALSO_WORDS, NATIONALITIES, US_STATE_CODES } from "./place-names";
import type { BriefText, Span } from "./text";
import { isStopWord } from "./words";

export interface PlaceMention extends Span {
  /** The places that the words could mean, likeliest first. */
  entries: Entry[];
}

const LABEL = either`(?:geos?|markets?|locations?|countr(?:y|ies)|regions?|where|cit(?:y|ies)|areas?|territor(?:y|ies)|land|länder|país(?:es)?|pays|zona) ?[:=-]?`;
const POINTS_TO_PLACE = atEnd(
  `(?:${LABEL}|${either`in|across|around|near|within|throughout|outside|serving|covering|target(?:ing)?|all|en|à|au|aux|dans|em|na|no|nel|di|w|i|в|raum|um`})(?: (?:the|greater|downtown|central|rural|metro|north(?:ern)?|south(?:ern)?|east(?:ern)?|west(?:ern)?|upstate|der|den|la|le|el|los|de|and around))?`,
);
const IS_LABELLED = atEnd(LABEL);
const PLACE_AFTER = atStart(either`area|metro|region|only|market|suburbs|county|-based|-wide|residents|locals`);
const PEOPLE_AFTER = atStart(`(?:[a-z-]{1,14} )?(?:${PEOPLE}|market|audiences?|customers|users|businesses)`);
const WORD = new RegExp(`${LETTER}{1,30}`, "g");
const NATIONALITY = everywhere(`(?:${Object.values(NATIONALITIES).join("|")})s?`);
const LONGEST_NAME = 4;
const WELL_KNOWN = 300_000;

const countryEntry = (code: string): Entry => ({ name: countryName(code), countries: [code], size: Infinity });

function isPlace(brief: BriefText, span: Span, key: string, entry: Entry, isListed: boolean): boolean {
  const isPointedTo =
    isListed || POINTS_TO_PLACE.test(brief.before(span).slice(-30)) || PLACE_AFTER.test(brief.after(span));
  const isCapitalised = brief.hasCase && brief.isCapitalised(span);
  if (isStopWord(key)) return false;
  // Before another capitalised word, it is part of a name: "Boston Bagels".
  const beginsName = /^ \p{Lu}\p{Ll}/u.test(brief.original.slice(span.end, span.end + 3));
  if (ALSO_WORDS.has(key)) {
    const standsAlone = brief.before(span).trim() === "" && brief.after(span).trim() === "" && entry.size >= WELL_KNOWN;
    if (!isCapitalised) return isPointedTo && entry.size >= WELL_KNOWN * 2;
    return (
      isPointedTo ||
      (standsAlone &&
        !/(?:thanks|cheers|best|regards),?\s*$/.test(brief.folded.slice(Math.max(0, span.start - 12), span.start)))
    );
  }
  if (isPointedTo) return isCapitalised || entry.size >= WELL_KNOWN / 3;
  if (beginsName) return PEOPLE_AFTER.test(brief.after(span));
  if (entry.size === Infinity) return true;
  const isAlone = brief.before(span).trim() === "" && brief.after(span).trim() === "";
  return (
    key.length > 3 && (entry.size >= WELL_KNOWN * (isCapitalised ? 1 : 2) || (isAlone && entry.size >= WELL_KNOWN / 3))
  );
}

/** Two capitals are a country or a US state only in the company of a label, a city or more codes. */
function codeEntry(
  brief: BriefText,
  span: Span,
  previous: PlaceMention | undefined,
  isListed: boolean,
): Entry | undefined {
  const code = brief.original.slice(span.start, span.end);
  const [before, after] = [brief.before(span), brief.after(span, "sentence")];
  if (code.toUpperCase() === "US") {
    const isCountry =
      (brief.hasCase && code === "US") ||
      isListed ||
      /\b(?:the|in|geo:?|across) $|^[^a-z]*$/.test(before) ||
      /^ ?(?:only|market|[+/&]|and (?:uk|canada))/.test(after);
    return isCountry ? countryEntry("US") : undefined;
  }
  if (!/^[A-Z]{2}$/.test(code) || (!brief.hasCase && isStopWord(code.toLowerCase()) && !IS_LABELLED.test(before)))
    return undefined;
  const followsLocal =
    isListed &&
    previous?.entries.some(
      (entry) =>
        entry.countries[0] === "US" &&
        (entry.name !== countryName("US") || brief.between(previous, span).includes("(")),
    );
  if (followsLocal && US_STATE_CODES.includes(code)) return { name: code, countries: ["US"], size: Infinity };
  const startsList = /^ ?(?:[,/+&]|and) ?[A-Z]{2}\b/.test(brief.original.slice(span.end, span.end + 9));
  const isPointedTo = IS_LABELLED.test(before) || /\bin $/.test(before);
  const isTopic = /^(?:IT|HR|PR|AI|TV|PM|AM)$/.test(code) && !IS_LABELLED.test(before) && !isListed;
  const known = ABBREVIATIONS[code];
  if (known && (isListed || isPointedTo || startsList || PLACE_AFTER.test(after)))
    return { name: known[0], countries: [known[1]], size: Infinity };
  return COUNTRY_CODES.has(code) && !isTopic && (isListed || isPointedTo || startsList)
    ? countryEntry(code)
    : undefined;
}

function findNationalities(brief: BriefText): PlaceMention[] {
  return brief.find(NATIONALITY).flatMap((match) => {
    const after = brief.after(match);
    const isMarket =
      match.text.endsWith("s") && match.text !== "swiss"
        ? !/kiwis/.test(match.text)
        : PEOPLE_AFTER.test(after) &&
          !/^ (?:food|cuisine|wine|language|speak|learn|teach|student|football|music|film|coffee|culture|history)/.test(
            after,
          );
    const code = Object.keys(NATIONALITIES).find((country) =>
      exactly(`(?:${NATIONALITIES[country]})s?`).test(match.text),
    );
    return isMarket && code ? [{ start: match.start, end: match.end, entries: [countryEntry(code)] }] : [];
  });
}

/** Every place that the brief names, in order. The longest name wins: "New York", not "York". */
export function findPlaces(brief: BriefText): PlaceMention[] {
  const { entries: known, unspaced } = gazetteer();
  const words = brief.find(WORD);
  const mentions: PlaceMention[] = [];
  words.forEach((word, index) => {
    const previous = mentions.at(-1);
    if (previous && word.start < previous.end) return;
    const isListed = previous !== undefined && LIST_GAP.test(brief.between(previous, word));
    for (const last of words.slice(index, index + LONGEST_NAME).toReversed()) {
      const span = { start: word.start, end: last.end };
      const key =
        last === word ? word.text : span.end - span.start < 40 ? keyOf(brief.folded.slice(span.start, span.end)) : "";
      const entries = known.get(key);
      if (entries?.[0] && isPlace(brief, span, key, entries[0], isListed))
        return void mentions.push({ ...span, entries });
    }
    const entry = word.text.length === 2 ? codeEntry(brief, word, previous, isListed) : undefined;
    if (entry) mentions.push({ start: word.start, end: word.end, entries: [entry] });
  });
  const others = brief.find(unspaced).map(({ start, end, text }) => ({ start, end, entries: known.get(text) ?? [] }));
  return [...mentions, ...others, ...findNationalities(brief)].toSorted((a, b) => a.start - b.start);
}
