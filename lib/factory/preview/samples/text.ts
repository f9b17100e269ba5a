import RandExp from "randexp";
import type { ValueType } from "../../model/values";
import { cached, capitalise, singular, wordsOf } from "../../model/words";
import { hashOf } from "./json";
import * as words from "./words";

export type StringType = Extract<ValueType, { kind: "string" }>;

/** What a value is about. Values of one subject agree: the email address has the name, and the city the country. */
export interface Subject {
  /** In lower case, as "pet type". */
  noun: string;
  /** Its place among its kind, from 0. */
  index: number;
}

export interface Wanted extends Subject {
  /** The field's name as words in lower case. */
  name: string;
  example?: unknown;
  /** No other record may have the same value. */
  isKey?: boolean;
}

const DAY_MS = 86_400_000;
const PRESENT = Date.UTC(2026, 5, 15, 9);

export const phraseOf = cached((name) => wordsOf(name).join(" "));
export const nounOf = cached((name) => singular(phraseOf(name)));
export const luckOf = ({ noun, index, name }: Wanted): number => hashOf(noun, index, name);

const nth = <Item>(items: Item[], place: number) => items[place % items.length] as Item;
const slug = (text: string) => wordsOf(text.replaceAll("'", "")).join("-");
const turn = ({ noun, index }: Subject) => (hashOf(noun) % 997) + index;
const personOf = (subject: Subject) => [nth(words.FIRST_NAMES, turn(subject)), nth(words.LAST_NAMES, turn(subject))];
const placeOf = (subject: Subject) => nth(words.PLACES, turn(subject));
const companyOf = (subject: Subject) =>
  `${nth(words.PROPER_NAMES, turn(subject))} ${nth(words.COMPANY_ENDINGS, turn(subject))}`;

function hex(wanted: Wanted, length: number): string {
  const parts = Array.from({ length: Math.ceil(length / 8) }, (_, part) => hashOf(luckOf(wanted), part));
  return parts
    .map((part) => part.toString(16).padStart(8, "0"))
    .join("")
    .slice(0, length);
}

function titleOf(subject: Subject): string {
  const { noun, index } = subject;
  const titles = words.TITLES.find(([pattern]) => pattern.test(noun))?.[1];
  if (titles) return nth(titles, index) + (index < titles.length ? "" : ` ${Math.floor(index / titles.length) + 1}`);
  if (words.PERSON.test(noun)) return personOf(subject).join(" ");
  if (words.COMPANY.test(noun)) return companyOf(subject);
  const title = `${nth(words.PROPER_NAMES, turn(subject))} ${noun.split(" ").at(-1)}`.trim();
  return words.TECHNICAL.test(noun) ? slug(title) : title;
}

/** One record's dates come in a sensible order: born, created, started, updated, due. */
export function dateOf(wanted: Wanted): Date {
  const { name, noun, index } = wanted;
  const luck = luckOf(wanted);
  const age = words.PERSON.test(noun) ? 8000 + (luck % 12_000) : 300 + (luck % 3500);
  const start = -(hashOf(noun, index) % 60);
  const days = /birth|born|dob/.test(name)
    ? -age
    : /creat|join|regist|added|since/.test(name)
      ? -70 - (luck % 300)
      : /due|expir|next|until|deadline/.test(name)
        ? 7 + (luck % 90)
        : start + (/\bend|updat|modif|clos|complet|finish|last/.test(name) ? 1 + (luck % 5) : 0);
  return new Date(PRESENT + days * DAY_MS + (luck % 32) * 900_000);
}

export function pictureOf(wanted: Wanted): string {
  const hue = hashOf(wanted.noun, wanted.index) % 360;
  const shapes = `<rect width="96" height="96" fill="hsl(${hue} 55% 82%)"/><circle cx="68" cy="28" r="11" fill="#fff"/><path d="M0 96V74l30-32 28 32 14-12 24 22v12z" fill="hsl(${hue} 45% 48%)"/>`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">${shapes}</svg>`)}`;
}

type Rule = [pattern: RegExp, write: (wanted: Wanted) => string];

const email = (wanted: Wanted) => `${personOf(wanted).join(".").toLowerCase()}@example.com`;
const url = (wanted: Wanted) => `https://example.com/${slug(wanted.noun)}/${wanted.index + 1}`;
const uuid = (wanted: Wanted) => hex(wanted, 30).replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-a$4-");
const address = ({ index }: Wanted) => `192.0.2.${(index % 240) + 10}`;
const host = (wanted: Wanted) => `${nth(words.PROPER_NAMES, turn(wanted)).toLowerCase()}.example.com`;
const moment = (wanted: Wanted) => dateOf(wanted).toISOString().replace(".000", "");

const BY_FORMAT: Rule[] = [
  [/^date$/, (wanted) => moment(wanted).slice(0, 10)],
  [/^date-?time/, moment],
  [/^time$/, (wanted) => moment(wanted).slice(11, 19)],
  [/email$/, email],
  [/^(ur[il]|iri)/, url],
  [/^[ug]uid/, uuid],
  [/^ipv4$/, address],
  [/^ipv6$/, ({ index }) => `2001:db8::${index + 1}`],
  [/hostname$/, host],
  [/^duration$/, (wanted) => `PT${15 * (1 + (luckOf(wanted) % 6))}M`],
  [/^(decimal|double|float)$/, (wanted) => (5 + (luckOf(wanted) % 400) / 2).toFixed(2)],
];

const BY_NAME: Rule[] = [
  [
    /\b(file ?(name|path)?|path)$/,
    (wanted) => `${slug(titleOf(wanted))}.${/picture|image|photo/.test(wanted.name) ? "jpg" : "pdf"}`,
  ],
  [/\b(first|given) ?name$/, (wanted) => personOf(wanted)[0] ?? ""],
  [/\b(last ?|family ?|sur)name$/, (wanted) => personOf(wanted)[1] ?? ""],
  [/\b(user ?name|login( name)?|handle|nickname)$/, (wanted) => personOf(wanted).join(".").toLowerCase()],
  [/\be ?mail( address)?$/, email],
  [
    /\b((tele)?phone|mobile|fax)( number)?$/,
    (wanted) => `${nth([202, 312, 415, 503, 617], turn(wanted))}55501${10 + (turn(wanted) % 90)}`,
  ],
  [/\b(ur[il]|href|link|website|homepage)$/, url],
  [/\b(host ?name|host|domain|fqdn)$/, host],
  [/\bip( address)?$/, address],
  [/\b(cidr|subnet|^prefix)$/, ({ index }) => `10.${index % 256}.0.0/16`],
  [/\bmac( address)?$/, (wanted) => `00:00:5e:00:53:${hex(wanted, 2)}`],
  [/\b(city|town|location)$/, (wanted) => placeOf(wanted)[0] ?? ""],
  [/\b(province|region|county)$/, (wanted) => placeOf(wanted)[1] ?? ""],
  [/\bcountry$/, (wanted) => placeOf(wanted)[2] ?? ""],
  [/\bcountry code$/, (wanted) => placeOf(wanted)[3] ?? ""],
  [/\b(zip|post(al)?) ?(code)?$/, (wanted) => String(10_000 + (luckOf(wanted) % 89_999))],
  [/\b(address|street|line)( 1)?$/, (wanted) => `${1 + (luckOf(wanted) % 240)} ${nth(words.STREETS, turn(wanted))}`],
  [/\b(date|day|birthday|dob)$/, (wanted) => moment(wanted).slice(0, 10)],
  [/\b(at|on|time|timestamp|created|updated|modified)$/, moment],
  [/\b(name|title|label|display|subject|headline)$/, (wanted) => titleOf(ownerOf(wanted))],
  [/\bslug$/, (wanted) => slug(titleOf(wanted))],
  [
    /\b(description|summary|notes?|comments?|body|content|text|message|bio|about|reason|details?)$/,
    (wanted) => nth(words.NOTES, turn(wanted) + wanted.name.length),
  ],
  [/\b[ug]uid$/, uuid],
  [/\b(sha\d*|hash|token|secret|checksum|fingerprint|etag)$/, (wanted) => hex(wanted, 24)],
  [/\bversion$/, (wanted) => `${1 + (luckOf(wanted) % 3)}.${turn(wanted) % 10}.0`],
  [/\b(price|amount|total|cost|balance|fee)$/, (wanted) => (5 + (luckOf(wanted) % 400) / 2).toFixed(2)],
];

/** `company name` is a company's name, whatever record has it; `full name` is the record's own. */
function ownerOf(wanted: Wanted): Subject {
  const noun = wanted.name.split(" ").slice(0, -1).join(" ");
  return /^(|full|display|friendly|short|long|common)$/.test(noun) ? wanted : { noun, index: wanted.index };
}

/** The example for the first record, and for the others one with other digits at its end. */
function fromExample({ example, index }: Wanted): string | undefined {
  if (typeof example !== "string" || /^(string)?$/i.test(example)) return undefined;
  return example.replace(/\d{1,9}(?=\D*$)/, (digits) => String(Number(digits) + index).padStart(digits.length, "0"));
}

function candidatesOf({ format = "" }: StringType, wanted: Wanted): (string | undefined)[] {
  const { name, noun, index, isKey } = wanted;
  const apply = (rules: Rule[], text: string) => rules.find(([pattern]) => pattern.test(text))?.[1](wanted);
  const example = fromExample(wanted);
  const varied = isKey && index > 0 && example === wanted.example ? undefined : example;
  const choices = words.CHOICES.find(([pattern]) => pattern.test(name))?.[1];
  const isCode = isKey || /\b(s?id|gid|key|code|number|sku|serial|reference|isbn)$/.test(name);
  const code = `${noun.replaceAll(" ", "").slice(0, 3).toUpperCase()}-${1001 + index}`;
  return [
    index === 0 && format === "" ? example : undefined,
    apply(BY_FORMAT, format),
    apply(BY_NAME, name),
    varied,
    choices && !isKey ? nth(choices, luckOf(wanted)) : undefined,
    isCode ? code : titleOf({ noun: singular(name), index }),
    // For a pattern or a length that the words above do not suit.
    ...[titleOf(wanted), choices ? nth(choices, index) : ""].flatMap((text) => [
      slug(text),
      capitalise(wordsOf(text).join("")),
    ]),
    name.includes("country") ? placeOf(wanted)[3] : String(1001 + index),
  ];
}

function ruleOf(pattern = ""): RegExp {
  try {
    return new RegExp(pattern, /\\p\{/i.test(pattern) ? "u" : "");
  } catch {
    return /(?:)/;
  }
}

/** Text that suits the field's name and keeps to its format, pattern and length, so that a form can save it again. */
export function inventText(type: StringType, wanted: Wanted): string {
  const { minLength = 0, maxLength = Infinity } = type;
  const rule = ruleOf(type.pattern);
  const fits = (text = "") => text !== "" && text.length >= minLength && text.length <= maxLength && rule.test(text);
  const candidates = candidatesOf(type, wanted);
  const plain = candidates.find(fits);
  if (plain) return plain;
  const cut = (candidates.find(Boolean) ?? "").padEnd(Math.min(minLength, 1000), hex(wanted, 32)).slice(0, maxLength);
  if (fits(cut)) return cut;
  try {
    const generator = new RandExp(rule);
    let draws = 0;
    generator.randInt = (from, to) => from + (hashOf(luckOf(wanted), draws++) % (to - from + 1));
    generator.max = Math.min(minLength, 1000) + 6;
    for (let attempt = 0; attempt < 20; attempt++) {
      const text = generator.gen();
      if (fits(text)) return text;
    }
  } catch {
    // It cannot read every pattern, such as one that looks behind.
  }
  return cut;
}
