import { UNIT_AFTER, UNIT_BEFORE, unitOf } from "./currencies";
import { NUMBER, parseNumber, trailingScale } from "./numbers";
import { EDGE, either, exactly } from "./patterns";
import type { BriefText, Match, Span } from "./text";

/** A number in the brief, with its currency if it has one. */
export interface Amount extends Span {
  value: number;
  /** An ISO code, or a key of `SHARED_UNITS`. */
  unit?: string;
  /** The top of a range such as "$3-5k". */
  upTo?: number;
  scale: number;
}

const NOTES: Record<string, number> = { fiver: 5, tenner: 10 };
const AMOUNT = new RegExp(
  `${EDGE}(?:(?<before>${UNIT_BEFORE}) ?(?=\\d))?(?<number>fiver|tenner|${NUMBER})` +
    `(?:(?:,-)? ?(?:de |di |d'|of |in |\\()?(?<after>${UNIT_AFTER})(?!(?<=[a-z])[a-z]))?(?!(?<=[a-z])[a-z])`,
  "g",
);
const RANGE_GAP = /^(?: ?[-~] ?| (?:to|bis|a|or) )$/;
const IS_GRAND = /^ (?:opening|re-?opening|total|prize|piano|tour|finale?|launch)/;
const BETWEEN = /(?:between|zwischen|entre) $/;
const ARTICLE = exactly(either`un|una|une|uno|ein|eine|um|uma|een|grand|half|a couple|couple|(?:a )?quarter`);

function toAmount(brief: BriefText, match: Match): Amount {
  const { before, number = "", after } = match.groups;
  const written = brief.original.slice(match.start, match.end);
  const inCapitals = (text: string) => text === text.toUpperCase() && (brief.hasCase || !/TRY/.test(text));
  const leading = before && unitOf(before.trim(), inCapitals(written.slice(0, before.length)));
  const trailing = after && unitOf(after, inCapitals(written.slice(-after.length)));
  // In "$500 CAD" the code says which dollar it is.
  const stated = leading && leading !== "$" ? leading : trailing || leading;
  const scale = trailingScale(number);
  const implied = NOTES[number]
    ? "GBP"
    : number.endsWith("grand")
      ? "$"
      : [1e5, 1e7].includes(scale) && /[a-z]{3}/.test(number)
        ? "rupee"
        : undefined;
  const start = leading ? match.start : match.start + match.text.indexOf(number, before?.length);
  const end =
    trailing && (stated === trailing || leading === "$")
      ? match.end
      : match.start + match.text.indexOf(number, before?.length) + number.length;
  return { start, end, value: NOTES[number] ?? parseNumber(number), unit: stated || implied, scale };
}

function joinRange(brief: BriefText, low: Amount, high: Amount): Amount | undefined {
  const gap = brief.between(low, high);
  const lead = brief.before(low);
  const isRange = RANGE_GAP.test(gap) || (/^ (?:and|und|y|et|e) $/.test(gap) && BETWEEN.test(lead));
  if (!isRange || low.upTo || !(low.unit ?? high.unit) || /(?:budget|spend|it) from $/.test(lead)) return undefined;
  const value = low.scale === 1 && low.value * high.scale < high.value ? low.value * high.scale : low.value;
  if (value >= high.value || value * 10 < high.value || (gap === " - " && !(low.unit && high.unit))) return undefined;
  return { start: low.start, end: high.end, value, upTo: high.value, unit: high.unit ?? low.unit, scale: high.scale };
}

/** Every number in the brief, in order. Those that are plainly money are claimed. */
export function findAmounts(brief: BriefText): Amount[] {
  const amounts: Amount[] = [];
  for (const match of brief.find(AMOUNT)) {
    if (ARTICLE.test(match.text) || (match.text === "a grand" && IS_GRAND.test(brief.after(match)))) continue;
    const amount = toAmount(brief, match);
    const previous = amounts.at(-1);
    const range = previous && joinRange(brief, previous, amount);
    if (range) amounts.pop();
    amounts.push(range ?? amount);
  }
  for (const amount of amounts) if (amount.unit) brief.claim(amount);
  return amounts;
}
