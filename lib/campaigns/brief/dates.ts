import { DAY_MS } from "../platforms/schedule";
import { SMALL_NUMBER, parseNumber } from "./numbers";
import { anywhere, atEnd, either, everywhere, exactly } from "./patterns";
import type { Notes, Statement } from "./statement";
import type { BriefText, Match, Span } from "./text";

const MONTHS = [
  either`january|januar|enero|janvier|gennaio|janeiro|januari|jan`,
  either`february|februar|febrero|février|febbraio|fevereiro|februari|feb`,
  either`march|märz|marzo|mars|março|maart|mar`,
  either`april|abril|avril|aprile|apr`,
  either`may|mai|mayo|maggio|maio|mei`,
  either`june|juni|junio|juin|giugno|junho|jun`,
  either`july|juli|julio|juillet|luglio|julho|jul`,
  either`augustus|august|agosto|août|aug`,
  either`september|septiembre|septembre|settembre|setembro|sept?`,
  either`october|oktober|octubre|octobre|ottobre|outubro|oct|okt`,
  either`november|noviembre|novembre|novembro|nov`,
  either`december|dezember|diciembre|décembre|dicembre|dezembro|dec|dez`,
];
const MONTH_TESTS = MONTHS.map(exactly);
const MONTH = `(?<month>${MONTHS.join("|")})`;
const day = (name: string) => `(?<${name}>[0-3]?\\d)(?:st|nd|rd|th|er|\\.(?= ?[a-z-]))?`;
const UNTIL = either`to|until|till|through|thru|bis(?: zum)?|al|au|a|tot|and|et|hasta el`;
const TO = `(?: ?[-~] ?| ${UNTIL} )`;
const YEAR = "(?:,? (?:de )?(?<year>20\\d\\d))?";

const FORMS = [
  "(?<year>20\\d\\d)[-/年](?<month>[01]?\\d)[-/月](?<day>[0-3]?\\d)日?",
  "(?<![\\d.,])(?<first>[0-3]?\\d)(?<mark>[/.])(?<second>[0-3]?\\d)\\k<mark>(?<year>(?:20)?\\d\\d)",
  `(?<![\\d$€£]|\\d[.,-])${day("day")}(?:${TO}${day("lastDay")})? (?:of |de )?${MONTH}${YEAR}`,
  `${MONTH}\\.? (?:the )?${day("day")}(?:${TO}${day("lastDay")}(?! (?:${MONTHS.join("|")})))?(?![\\d%]|[.,]\\d\\d\\d\\b)${YEAR}`,
  `(?<=(?:in|during|throughout|all of|for|im|en|from|starting|until|through|end of|to) )${MONTH}(?! (?:be|have|not|want))(?<year> 20\\d\\d)?`,
].map(everywhere);

const JOINS = exactly(`${TO}(?:the )?`);
const STARTS = atEnd(
  either`(?:from|start(?:s|ing)?|begin(?:s|ning)?|launch(?:es|ing)?|live|kicks? off|ab|vom|desde|del|du|dès|à partir d[eu]|dal|vanaf)(?: date)?(?: on| in| the| el| dem| is| ?:){0,2}(?: [a-z]{3,6}day)?`,
);
const ENDS = atEnd(
  either`(?:until|till|through|thru|end(?:s|ing)?|end of|before|by|bis|hasta|jusqu'au|fino al|até|tot)(?: date)?(?: on| the| el| zum| is| ?:){0,2}(?: [a-z]{3,6}day)?`,
);
const ABOUT_THE_WORK = anywhere(
  either`concepts?|drafts?|reply|answer|feedback|proposal|send|due|meeting|call|founded|since|last|sent|wrote`,
);

const DURATION = everywhere(
  `(?:(?:for|over|across|during|lasting|duration:?|flight:?|für|über|durante|pendant|sur|por) (?:the next |about |the )?(?<count>${SMALL_NUMBER}|\\d{3}|a)[ -](?<unit>days?|weeks?|fortnight|months?|tagen?|wochen?|monate?n?|días|semanas?|meses|jours|semaines?|mois|giorni|settimane|mesi)(?! (?:free|old|trial|ago|now))|(?<length>${SMALL_NUMBER})[ -](?<span>day|week|month)(?= (?:[a-z]{1,10} )?(?:campaign|flight|test|push|run|burst|pilot|sprint)))`,
);

interface Stated extends Span {
  month: number;
  /** Absent where the whole month is meant. */
  day?: number;
  lastDay?: number;
  year?: number;
}

function toStated(brief: BriefText, match: Match, monthFirst: boolean, notes: Notes): Stated {
  const { groups } = match;
  const number = (text?: string) => (text ? Number(text) : undefined);
  const year = groups.year ? 2000 + (Number(groups.year) % 100) : undefined;
  if (groups.first) {
    const [first, second] = [Number(groups.first), Number(groups.second)];
    const isMonthFirst = second > 12 || (first <= 12 && monthFirst && groups.mark === "/");
    if (first <= 12 && second <= 12 && first !== second && groups.mark === "/") {
      const question = `“${brief.quote(match)}” was read with the ${isMonthFirst ? "month" : "day"} first. If that is wrong, what are the dates, with the month as a word?`;
      notes.doubts.push({ field: "dates", question });
    }
    return { ...match, year, month: isMonthFirst ? first : second, day: isMonthFirst ? second : first };
  }
  const month = Number(groups.month) || MONTH_TESTS.findIndex((names) => names.test(groups.month ?? "")) + 1;
  return { ...match, year, month, day: number(groups.day), lastDay: number(groups.lastDay) };
}

function isoDate(year: number, month: number, dayOfMonth: number | "last"): string | undefined {
  const date = new Date(dayOfMonth === "last" ? Date.UTC(year, month, 0) : Date.UTC(year, month - 1, dayOfMonth));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

type Flight = Pick<Statement["details"], "startDate" | "endDate" | "durationDays">;

/** A date without a year is the next one to come; a flight that is under way keeps this year. */
function flightOf(from: Stated | undefined, to: Stated | undefined, today: string): Flight {
  const thisYear = Number(today.slice(0, 4));
  const wraps = from && to && to.month < from.month ? 1 : 0;
  const inYear = (year: number): Flight => ({
    startDate: from && isoDate(from.year ?? year, from.month, from.day ?? 1),
    endDate: to && isoDate(to.year ?? (from?.year ?? year) + wraps, to.month, to.lastDay ?? to.day ?? "last"),
  });
  if (to?.year) return inYear(to.year - wraps);
  const flight = inYear(thisYear);
  return (flight.endDate ?? flight.startDate ?? today) < today ? inYear(thisYear + 1) : flight;
}

function readDuration(brief: BriefText, notes: Notes): number | undefined {
  const match = brief
    .find(DURATION)
    .find((found) => !/\b(?:been|free|spent|ran|tried|lasts|trial)\b/.test(brief.before(found)));
  if (!match) return undefined;
  const { count, length, unit, span } = match.groups;
  const name = unit ?? span ?? "";
  const days = name === "fortnight" ? 14 : /^(?:w|se)/.test(name) ? 7 : name.startsWith("m") ? 30 : 1;
  brief.claim(match);
  notes.evidence.push({ field: "dates", text: brief.quote(match) });
  return (count === "a" ? 1 : parseNumber(count ?? length ?? "")) * days || undefined;
}

export function readDates(brief: BriefText, today: string, notes: Notes): Flight {
  const monthFirst = /\$|\busa?\b|united states/.test(brief.folded) && !/[€£]/.test(brief.folded);
  const dates = FORMS.flatMap((form) => {
    const matches = brief.find(form);
    for (const match of matches) brief.claim(match);
    return matches.slice(0, 10);
  })
    .filter((match) => !ABOUT_THE_WORK.test(brief.before(match)))
    .toSorted((a, b) => a.start - b.start)
    .map((match) => toStated(brief, match, monthFirst, notes));

  const pairAt = dates.findIndex((date, index) =>
    JOINS.test(brief.between(date, dates[index + 1] ?? { start: Infinity, end: 0 })),
  );
  const whole = dates.find(
    (date) =>
      date.lastDay ?? (date.day === undefined && !STARTS.test(brief.before(date)) && !ENDS.test(brief.before(date))),
  );
  const from = dates[pairAt] ?? whole ?? dates.find((date) => STARTS.test(brief.before(date)));
  const to =
    (pairAt >= 0 ? dates[pairAt + 1] : undefined) ?? whole ?? dates.find((date) => ENDS.test(brief.before(date)));
  for (const date of new Set([from, to])) if (date) notes.evidence.push({ field: "dates", text: brief.quote(date) });

  const flight = flightOf(from, to, today);
  const impossible = from && !flight.startDate ? from : to && !flight.endDate ? to : undefined;
  if (impossible)
    notes.doubts.push({
      field: "dates",
      question: `“${brief.quote(impossible)}” is not in the calendar. What are the dates?`,
    });
  const [tomorrow] = from ? [] : brief.find(/\b(?:start(?:s|ing)?|from) (?<when>today|tomorrow)\b/g);
  if (tomorrow) {
    flight.startDate = new Date(Date.parse(today) + (tomorrow.groups.when === "today" ? 0 : DAY_MS))
      .toISOString()
      .slice(0, 10);
    notes.evidence.push({ field: "dates", text: brief.quote(tomorrow) });
  }
  return { ...flight, durationDays: readDuration(brief, notes) };
}
