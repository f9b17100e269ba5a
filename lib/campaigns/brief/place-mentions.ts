import { COUNTRY_CODES, countryName } from "../platforms/countries";
import { isEverydayWord } from "./dictionary";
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

const SIGN_OFF = /(?:thanks|cheers|best|regards),?\s*$/;
const ANOTHER_CAPITAL = /^ \p{Lu}\p{Ll}/u;

function isPlace(brief: BriefText, span: Span, key: string, entry: Entry, isListed: boolean): boolean {
  if (isStopWord(key)) return false;
  const [before, after] = [brief.before(span), brief.after(span)];
  const isPointedTo = isListed || POINTS_TO_PLACE.test(before.slice(-30)) || PLACE_AFTER.test(after);
  const isCapitalised = brief.hasCase && brief.isCapitalised(span);
  const isAlone = (before + after).trim() === "";
  const isWord =
    entry.size < Infinity ? !key.includes(" ") && isEverydayWord(key) : entry.isTranslated && brief.language === "en";
  if (isWord || ALSO_WORDS.has(key)) {
    if (!isCapitalised) return isPointedTo && entry.size >= WELL_KNOWN * 2;
    const isSignature = SIGN_OFF.test(brief.folded.slice(Math.max(0, span.start - 12), span.start));
    return isPointedTo || (isAlone && entry.size >= WELL_KNOWN && !isSignature);
  }
  if (isPointedTo) return isCapitalised || entry.size >= WELL_KNOWN / 3;
  // Before another capitalised word, it is part of a name: "Boston Bagels".
  if (ANOTHER_CAPITAL.test(brief.original.slice(span.end, span.end + 3))) return PEOPLE_AFTER.test(after);
  const leastSize = isAlone ? WELL_KNOWN / 3 : isCapitalised ? WELL_KNOWN : WELL_KNOWN * 2;
  return entry.size === Infinity || (key.length > 3 && entry.size >= leastSize);
}

const BEFORE_US = /\b(?:the|in|geo:?|across) $|^[^a-z]*$/;
const AFTER_US = /^ ?(?:only|market|[+/&]|and (?:uk|canada))/;
const MORE_CODES = /^ ?(?:[,/+&]|and) ?[A-Z]{2}\b/;
const MORE_NAMES = /^ ?(?:[,/+&]|and) ?[A-Z]/;
const TOPICS = /^(?:IT|HR|PR|AI|TV|PM|AM)$/;

/** Two capitals are a country or a US state only in the company of a label, a city or more codes. */
function codeEntry(brief: BriefText, span: Span, listedAfter: PlaceMention | undefined): Entry | undefined {
  const code = brief.quote(span);
  const [before, after] = [brief.before(span), brief.after(span, "sentence")];
  const written = brief.original.slice(span.end, span.end + 9);
  const isLabelled = IS_LABELLED.test(before) || listedAfter !== undefined;
  if (code.toUpperCase() === "US") {
    const isCountry = (brief.hasCase && code === "US") || isLabelled || BEFORE_US.test(before) || AFTER_US.test(after);
    return isCountry ? countryEntry("US") : undefined;
  }
  if (!/^[A-Z]{2}$/.test(code) || (!brief.hasCase && isStopWord(code.toLowerCase()) && !IS_LABELLED.test(before)))
    return undefined;

  // After a US city or state, or in brackets after the country, "CA" is California.
  const isInAmerica = listedAfter?.entries.some(
    ({ name, countries }) => countries[0] === "US" && (name !== countryName("US") || before.endsWith("(")),
  );
  if (isInAmerica && US_STATE_CODES.includes(code)) return { name: code, countries: ["US"], size: Infinity };
  const isPointedTo = isLabelled || before.endsWith("in ") || MORE_CODES.test(written);
  const local = ABBREVIATIONS[code];
  if (local && (isPointedTo || MORE_NAMES.test(written) || PLACE_AFTER.test(after) || (before + after).trim() === "")) {
    return { name: local[0], countries: [local[1]], size: Infinity };
  }
  return COUNTRY_CODES.has(code) && isPointedTo && (isLabelled || !TOPICS.test(code)) ? countryEntry(code) : undefined;
}

const NATIONALITY_TESTS = Object.entries(NATIONALITIES).map(([code, names]) => ({
  code,
  names: exactly(`(?:${names})s?`),
}));
// "Italian food lovers" may live anywhere.
const A_TASTE = atStart(
  either`food|cuisine|wine|language|speakers|learners|teachers|students|football|music|film|coffee|culture|history`,
);

function findNationalities(brief: BriefText): PlaceMention[] {
  return brief.find(NATIONALITY).flatMap((match) => {
    const after = brief.after(match);
    const isMarket = /(?:ans|brits|aussies)$/.test(match.text) || (PEOPLE_AFTER.test(after) && !A_TASTE.test(after));
    const code = NATIONALITY_TESTS.find(({ names }) => names.test(match.text))?.code;
    return isMarket && code ? [{ start: match.start, end: match.end, entries: [countryEntry(code)] }] : [];
  });
}

const FLAG = /\p{Regional_Indicator}{2}/gu;
// A flag is its country's code, in letters that lie this far above the Latin capitals.
const FLAG_OFFSET = 0x1f1a5;

function findFlags(brief: BriefText): PlaceMention[] {
  return brief.find(FLAG).flatMap(({ start, end, text }) => {
    const code = text.replace(/./gu, (letter) => String.fromCodePoint((letter.codePointAt(0) ?? 0) - FLAG_OFFSET));
    return COUNTRY_CODES.has(code) ? [{ start, end, entries: [countryEntry(code)] }] : [];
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
    const entry = word.text.length === 2 ? codeEntry(brief, word, isListed ? previous : undefined) : undefined;
    if (entry) mentions.push({ start: word.start, end: word.end, entries: [entry] });
  });
  const others = brief.find(unspaced).map(({ start, end, text }) => ({ start, end, entries: known.get(text) ?? [] }));
  const named = [...mentions, ...others, ...findNationalities(brief)].toSorted((a, b) => a.start - b.start);
  // Beside a named market, a flag is more often decoration.
  return named.length > 0 ? named : findFlags(brief);
}
