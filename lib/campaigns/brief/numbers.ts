import { either, exactly, fold } from "./patterns";

// Each line is one value: its digits, then its names in English, German, Spanish, French, Italian, Portuguese and Dutch.
const NAMES = `
  1 one ein eine un una une uno um uma een; 2 two zwei dos deux due dois duas twee; 3 three drei tres trois tre drie
  4 four vier cuatro quatre quattro quatro; 5 five fünf cinco cinq cinque vijf; 6 six sechs seis sei zes
  7 seven sieben siete sept sette sete zeven; 8 eight acht ocho huit otto oito; 9 nine neun nueve neuf nove negen
  10 ten zehn diez dix dieci dez tien; 11 eleven elf onze; 12 twelve zwölf doce douze dodici doze; 13 thirteen
  14 fourteen; 15 fifteen quince quinze quindici; 16 sixteen sechzehn seize; 17 seventeen siebzehn; 18 eighteen
  19 nineteen; 20 twenty zwanzig veinte veinti vingt vingts venti vinte twintig
  30 thirty dreißig treinta trente trenta trinta dertig; 40 forty vierzig cuarenta quarante quaranta quarenta
  50 fifty fünfzig cincuenta cinquante cinquanta cinquenta vijftig; 60 sixty sechzig sesenta soixante
  70 seventy siebzig setenta; 80 eighty achtzig ochenta; 90 ninety neunzig noventa
  100 hundred hundert cien ciento cientos cent cents cento cem honderd; 200 doscientos duzentos
  300 trescientos trezentos; 500 quinientos quinhentos; 700 setecientos; 900 novecientos`;

const VALUES = new Map(
  NAMES.trim()
    .split(/\s*[;\n]\s*/)
    .flatMap((line) => {
      const [digits, ...names] = fold(line).split(" ");
      return names.map((name) => [name, Number(digits)] as const);
    }),
);

const SCALES: [number, string][] = [
  [1e9, either`billion|bn|milliarden?|milliards?|miliar`],
  [1e8, either`億|亿|억`],
  [1e7, either`crores?|करोड़|千万`],
  [1e6, either`millionen|millones|millions?|millón|milhões|milhão|milion[ei]|miljoen|juta|млн|百万`],
  [1e5, either`lakhs?|lacs?|लाख`],
  [1e4, either`万|萬|만`],
  [1e3, either`thousand|grand|tausend|mille|mila|mil|duizend|ribu|тысяч|тыс|千|천|हज़ार|ألف`],
];
const ABBREVIATED_SCALES: Record<string, number> = {
  k: 1e3,
  tsd: 1e3,
  tys: 1e3,
  l: 1e5,
  m: 1e6,
  mm: 1e6,
  mn: 1e6,
  mio: 1e6,
  jt: 1e6,
  cr: 1e7,
};

const SCALE = `(?:${SCALES.map(([, names]) => names).join("|")})`;
const SCALE_TESTS = SCALES.map(([value, names]) => ({ value, names: exactly(names) }));
const NAME = `(?:${[...VALUES.keys()].toSorted((a, b) => b.length - a.length).join("|")})`;
const FRACTION = either`half|quarter|couple|medio|demi|halbe`;

// Groups of three with any separator, Indian groups of two, or plain digits.
const DIGITS = String.raw`(?<![\d.,])(?:\d{1,3}(?:[,.']\d{3}){1,4}|(?<!-)\d{1,3}(?: \d{3}){1,3}|\d{1,2}(?:,\d\d){1,4},\d{3}|\d{1,13})(?:[.,]\d{1,2})?(?!\d)`;
const IN_DIGITS = `${DIGITS}(?: ?(?:hundred|${SCALE}|(?:${Object.keys(ABBREVIATED_SCALES).join("|")})(?![a-z/]|\\.[a-z])|k(?=/)))?`;
const JOINT = "(?:[ -](?:and |y |e |et |of )?(?:a )?|und)?";
const IN_WORDS = `(?:an? (?=${FRACTION}|hundred|${SCALE}))?(?:${NAME}|${SCALE}|${FRACTION})(?:${JOINT}(?:${NAME}|${SCALE}|half)){0,9}(?: k)?`;

/** The source of a pattern for a number as people write it: "1.500", "2 lakh", "half a million". */
export const NUMBER = `(?:${IN_DIGITS}|${IN_WORDS})`;
/** The same for a whole number under 100. */
export const SMALL_NUMBER = `(?:\\d{1,2}|${NAME}(?:[ -]${NAME})?)`;

const PART = new RegExp(`${DIGITS}|${SCALE}(?!ne)|${NAME}|${FRACTION}|\\b(?:and|of|et|an?|e|y)\\b|und|[a-z]+`, "g");
const FRACTIONS: Record<string, number> = { quarter: 0.25, couple: 2, half: 0.5, medio: 0.5, demi: 0.5, halbe: 0.5 };

function parseDigits(digits: string, scaled: boolean): number {
  // A last group of three is thousands, unless it is the only one and a scale follows: "1.250 million".
  const decimals = scaled && /^\d\.\d{3}$/.test(digits) ? /\.(\d{3})$/ : /[.,](\d{1,2})$/;
  const fraction = decimals.exec(digits)?.[1] ?? "0";
  return Number(`${digits.replace(decimals, "").replace(/\D/g, "")}.${fraction}`);
}

function scaleOf(part: string): number | undefined {
  return SCALE_TESTS.find(({ names }) => names.test(part))?.value ?? ABBREVIATED_SCALES[part];
}

/** The value of folded text that matches `NUMBER`. */
export function parseNumber(text: string): number {
  const parts = text.match(PART) ?? [];
  let total = 0;
  let group = 0;
  let lastScale = 1;
  for (const part of parts) {
    const scale = scaleOf(part);
    const value = VALUES.get(part);
    const fraction = FRACTIONS[part];
    if (/^\d/.test(part)) group = parseDigits(part, parts.length > 1);
    else if (scale) {
      total = scale > lastScale ? (total + group || 1) * scale : total + (group || 1) * scale;
      [group, lastScale] = [0, scale];
    } else if (value === 100) group = (group || 1) * 100;
    else if (value === 20 && group === 4 && part.startsWith("vingt")) group = 80;
    else if (value) group += value;
    else if (fraction) group += group === 0 ? fraction * lastScale : fraction;
  }
  return Math.round((total + group) * 100) / 100;
}

/** The scale that ends a number: 1000 for "5k", and 1 where there is none. */
export function trailingScale(text: string): number {
  return scaleOf(text.match(PART)?.at(-1) ?? "") ?? 1;
}
