import cities from "city-timezones";
import { countryName, COUNTRY_CODES } from "../platforms/countries";
import { fold } from "./patterns";
import { BROAD_AREAS, COUNTRY_ALIASES, COUNTRY_GROUPS, LOCAL_PLACES } from "./place-names";

export interface Entry {
  name: string;
  countries: string[];
  /** A city's population. Countries and regions are known well enough to count as infinite. */
  size: number;
  /** Set on a name in another language, which in English may be a mere word: "Indie" is Polish for India. */
  isTranslated?: boolean;
}

const LANGUAGES = ["de", "es", "fr", "it", "pt", "nl", "pl", "sv", "tr", "ru", "ja", "zh", "ko", "ar", "hi"];
const SMALLEST_CITY = 20_000;
const UNSPACED = /^[\p{sc=Arabic}\p{sc=Devanagari}\u3040-\ud7ff]/u;

export const keyOf = (name: string) =>
  fold(name)
    .replace(/[ .'-]+/g, " ")
    .replace(" & ", " and ")
    .trim();

interface Gazetteer {
  /** The places that go by each name, largest first. */
  entries: Map<string, Entry[]>;
  /** Names in scripts that are not cut into words here. */
  unspaced: RegExp;
}

function build(): Gazetteer {
  const entries = new Map<string, Entry[]>();
  const add = (names: string[], entry: Entry) => {
    for (const key of new Set(names.map(keyOf))) entries.set(key, [...(entries.get(key) ?? []), entry]);
  };
  for (const [country, places] of Object.entries(LOCAL_PLACES)) {
    for (const place of places.split(/,\s*/)) {
      const names = place.split("=");
      add(names, { name: names[0] ?? place, countries: [country], size: Infinity });
    }
  }
  const translators = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region" }));
  for (const code of COUNTRY_CODES) {
    const entry = { name: countryName(code), countries: [code], size: Infinity };
    const english = [entry.name, ...(COUNTRY_ALIASES[code]?.split(",") ?? [])];
    const translated = translators.map((translator) => translator.of(code) ?? entry.name);
    add(english, entry);
    add(
      translated.filter((name) => !english.map(keyOf).includes(keyOf(name))),
      { ...entry, isTranslated: true },
    );
  }
  for (const [name, codes] of Object.entries(COUNTRY_GROUPS))
    add([name], { name, countries: codes.split(" "), size: Infinity });
  for (const name of BROAD_AREAS.split(",")) add([name], { name, countries: [], size: Infinity });
  for (const { city, city_ascii, iso2, pop } of cities.cityMapping.toSorted((a, b) => b.pop - a.pop)) {
    if (pop >= SMALLEST_CITY && COUNTRY_CODES.has(iso2))
      add([city, city_ascii], { name: city, countries: [iso2], size: pop });
  }
  const unspaced = [...entries.keys()]
    .filter((key) => UNSPACED.test(key) && !/[()]/.test(key))
    .toSorted((a, b) => b.length - a.length);
  return { entries, unspaced: new RegExp(`(?<![\\u30a0-\\u30ff])(?:${unspaced.join("|")})(?![\\u30a0-\\u30ff])`, "g") };
}

let built: Gazetteer | undefined;

export function gazetteer(): Gazetteer {
  return (built ??= build());
}

/** The countries that have a place of this name, likeliest first. */
export function countriesOf(name: string): string[] {
  return (
    gazetteer()
      .entries.get(keyOf(name))
      ?.flatMap(({ countries }) => countries) ?? []
  );
}
