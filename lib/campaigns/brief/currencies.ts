import { either, exactly } from "./patterns";

/** Signs that come before the number. Longer ones are listed first. */
const SIGNS: Record<string, string> = {
  us$: "USD",
  ca$: "CAD",
  can$: "CAD",
  cdn$: "CAD",
  c$: "CAD",
  au$: "AUD",
  a$: "AUD",
  nz$: "NZD",
  sg$: "SGD",
  s$: "SGD",
  hk$: "HKD",
  nt$: "TWD",
  mx$: "MXN",
  mex$: "MXN",
  r$: "BRL",
  "cn¥": "CNY",
  $: "$",
  "€": "EUR",
  "£": "GBP",
  "¥": "¥",
  "₹": "INR",
  "₩": "KRW",
  "₦": "NGN",
  "₱": "PHP",
  "₺": "TRY",
  "₪": "ILS",
  "฿": "THB",
  "₫": "VND",
  "₽": "RUB",
  "₴": "UAH",
  "₵": "GHS",
  "rs.": "rupee",
  rs: "rupee",
  "rp.": "IDR",
  rp: "IDR",
  rm: "MYR",
  ksh: "KES",
  "fr.": "CHF",
  "kr.": "crown",
  kr: "crown",
  dhs: "AED",
  rmb: "CNY",
  r: "ZAR",
};

const DOLLARS = either`dollars?|dólares|dollari|bucks`;

/** Names that come after the number. Longer ones are listed first. */
const NAMES = Object.entries({
  USD: either`(?:us|u\.s\.|american)[ -]${DOLLARS}|${DOLLARS} (?:us|americanos|américains)`,
  CAD: either`canadian(?: ${DOLLARS})?|dollars canadiens`,
  AUD: either`(?:australian|aussie) ${DOLLARS}`,
  NZD: either`(?:new zealand|nz|kiwi) ${DOLLARS}`,
  SGD: either`singapore(?:an)? ${DOLLARS}`,
  HKD: either`(?:hong kong|hk) ${DOLLARS}`,
  MXN: either`pesos mexicanos|mexican pesos`,
  COP: either`pesos colombianos|colombian pesos`,
  ARS: either`pesos argentinos|argentin(?:e|ian) pesos`,
  CLP: either`pesos chilenos|chilean pesos`,
  PHP: either`(?:philippine|filipino) pesos`,
  EGP: either`egyptian pounds`,
  PKR: either`pakistani rupees`,
  INR: either`indian rupees|रुपये`,
  SEK: either`(?:swedish )?kronor|swedish (?:crowns|krona)`,
  NOK: either`(?:norwegian|norske) (?:kroner?|crowns)`,
  DKK: either`(?:danish|danske) (?:kroner?|crowns)`,
  EUR: either`euros?|евро|ユーロ`,
  GBP: either`(?:british )?pounds?(?: sterling)?|quid|sterling|pfund|libras`,
  CHF: either`(?:swiss )?francs|(?:schweizer )?franken`,
  JPY: either`(?:japanese )?yen|円`,
  CNY: either`yuan|rmb|元`,
  KRW: either`(?:korean )?won|원`,
  BRL: either`(?:brazilian )?reais`,
  PLN: either`zł|złot(?:ych|ys?|e)`,
  CZK: either`kč|korun[ay]?`,
  HUF: either`forints?`,
  RON: either`lei`,
  TRY: either`(?:turkish )?lira|tl`,
  RUB: either`ro?ubles|руб(?:лей|ля)?`,
  UAH: either`грн|hryvnias?`,
  ZAR: either`(?:south african )?rands?`,
  NGN: either`naira`,
  KES: either`(?:kenyan )?shillings`,
  AED: either`dirhams?|درهم`,
  SAR: either`(?:saudi )?riyals?|ريال`,
  ILS: either`shekels?|nis`,
  THB: either`baht|บาท`,
  MYR: either`ringgit`,
  IDR: either`rupiah`,
  VND: either`dong`,
  PEN: either`soles`,
  $: either`${DOLLARS}|долларов|ドル|美元|달러|دولار`,
  peso: either`pesos?`,
  rupee: either`rupees?|rs`,
  crown: either`kr|kroner?|krona|kronen`,
});
const NAME_TESTS = NAMES.map(([unit, names]) => ({ unit, names: exactly(names) }));

/** Units that several countries use: each one's currency by country, and what to assume elsewhere. */
export const SHARED_UNITS: Record<string, { byCountry: Record<string, string>; otherwise?: string }> = {
  "¥": { byCountry: { JP: "JPY", CN: "CNY" }, otherwise: "JPY" },
  rupee: { byCountry: { IN: "INR", PK: "PKR", LK: "LKR", NP: "NPR" }, otherwise: "INR" },
  peso: { byCountry: { MX: "MXN", CO: "COP", AR: "ARS", CL: "CLP", PH: "PHP", UY: "UYU", DO: "DOP" } },
  crown: { byCountry: { SE: "SEK", NO: "NOK", DK: "DKK", IS: "ISK" } },
  $: { byCountry: {}, otherwise: "USD" },
};

/** Countries where "$" or "grand" may well mean the local money. */
export const LOCAL_DOLLARS: Record<string, string> = {
  CA: "CAD",
  AU: "AUD",
  NZ: "NZD",
  SG: "SGD",
  HK: "HKD",
  MX: "MXN",
  CO: "COP",
  CL: "CLP",
  AR: "ARS",
};

export const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));

// Codes that are also words count only in capitals; the rarest of them not at all.
const WORD_CODES = exactly(either`try|pen|cop|php|ron|mad|gel|bob|rub|dop`);
const NEVER_CODES = exactly(either`all|top|cup|sos|mop|bam|amd|std|mro|pab|yer|lak|cve|ern|srd|tmt|wst`);
const CODE = `(?:${[...CURRENCY_CODES]
  .map((code) => code.toLowerCase())
  .filter((code) => !NEVER_CODES.test(code))
  .join("|")})`;
const escape = (sign: string) => sign.replace(/[$.]/g, "\\$&");

export const UNIT_BEFORE = `(?:${CODE} ?[$€£]?|${Object.keys(SIGNS).map(escape).join("|")})`;
export const UNIT_AFTER = `(?:${NAMES.map(([, names]) => names).join("|")}|${CODE}|[$€£¥₹₩₺₽₴₪₫](?! ?\\d))`;

/** The ISO code, or the key in `SHARED_UNITS`, of a unit as it was written. */
export function unitOf(folded: string, inCapitals: boolean): string | undefined {
  const code = folded.slice(0, 3);
  if (/^[a-z]{3} ?[$€£]?$/.test(folded) && CURRENCY_CODES.has(code.toUpperCase())) {
    return WORD_CODES.test(code) && !inCapitals ? undefined : code.toUpperCase();
  }
  if (folded === "r" && !inCapitals) return undefined;
  return SIGNS[folded] ?? NAME_TESTS.find(({ names }) => names.test(folded))?.unit;
}
