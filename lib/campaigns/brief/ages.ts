import { SMALL_NUMBER, parseNumber } from "./numbers";
import { anywhere, atEnd, atStart, either, everywhere } from "./patterns";
import { PEOPLE } from "./people";
import type { Notes } from "./statement";
import type { BriefText, Match } from "./text";

/** Platforms put everyone from this age up in one band. */
const OLDEST = 65;
const ADULT = 18;
const YOUNGEST = 13;

const YEARS = either`years?[ -]olds?|years? of age|y/?o|y\.o\.?|yrs?(?: old)?|years?|jahren?|j[äa]hrigen?|años|ans|anni|anos|jaar|lat|år|yaş|tahun|лет|года|歳|才|岁|세|سنة|साल`;
const AGE_WORD = either`ages?|aged|age (?:range|group)|alter|edad(?:es)?|âgée?s?|età|idade|leeftijd|usia|wieku?|возраст|年齢`;
// Media planners write "W25-54" and "A18+".
const LOW = `(?:[fmwa](?=\\d))?(?<![\\d$€£]|\\d[.,:/-])(?<low>${SMALL_NUMBER})(?:[ -]?${YEARS})?`;
const UNIT = `(?<unit>[ -]?${YEARS})?`;
const LINK = " ?[-~] ?| (?:to|through|thru|bis|a|ai|al|hasta|tot|do|до|till|and|und|y|et|e|en) (?:los )?|-to-|から";

const RANGE = everywhere(`${LOW}(?<link>${LINK})(?<high>${SMALL_NUMBER})(?:\\+|(?<=0)s)?(?![.:/-]?\\d|,\\d{3})${UNIT}`);
const FLOOR = everywhere(
  `${LOW}(?: ?\\+(?! ?\\d)|[ -]${either`plus|(?:and|or|&) (?:up|over|older|above)|ou (?:plus|mais)|et plus|o más|en adelante|und älter`}|以上)${UNIT}`,
);
const OVER = everywhere(
  `${either`over|above|older than|at least|ab|über|mayores de|más de|plus de|à partir de|oltre i|sopra i|acima de|vanaf|boven de|старше|от`}[ -](?:the age of |age )?(?<low>${SMALL_NUMBER})s?(?![.,]?\\d)${UNIT}`,
);
const UNDER = everywhere(
  `${either`under|below|younger than|unter|menores de|moins de|sotto i|onder de`}[ -](?:the age of |age )?(?<high>${SMALL_NUMBER})s?(?![.,]?\\d)${UNIT}`,
);

const DECADE_NAMES = ["twenties", "thirties", "forties", "fifties", "sixties", "seventies"];
const DECADE = `(?:[2-7]0'?s|${DECADE_NAMES.join("|")})`;
const DECADES = everywhere(
  `(?:in their (?:(?:early|mid|late)[ -])?${DECADE}(?:(?:,| and| or| to|/) ?(?:(?:early|mid|late)[ -])?${DECADE}){0,3}|(?<!the )[2-6]0s (?:and|&|to) [3-7]0s(?! (?:music|hits|fashion|style|films?|movies))|[2-7]0(?:代|대)(?:[~と,・-]?[2-7]0(?:代|대))?|(?:[2-7]0|twenty|thirty|forty|fifty)[ -]?somethings?)`,
);

const NOT_AGE_AFTER = atStart(either`
  %|percent|k|[ap]m|h|uhr|o'clock|x|(?:business |working )?(?:days?|weeks?|months?|hours?|hrs|minutes?|mins?|seconds?|secs?|s)|videos?|clips?|spots?|tagen?|wochen|días|semanas|jours|semaines
  employees|staff|seats|people|persons|users|stores|locations|countries|cities|units|items|products|pieces|flavou?rs|colou?rs|reviews|stars|mitarbeitern?|empleados|salariés
  miles?|km|mi|kg|lbs|cm|inch(?:es)?|ft|degrees|leads|sales|clicks|installs|orders|sign-?ups|bookings|calls|customers|clients|headlines|variations|posts|ads|per|a (?:day|week|month)
  '? ?(?:of |d'|de )?(?:[a-z]{1,10} )?(?:experience|experiencia|expérience|erfahrung|berufserfahrung)|in business|ago|warranty|guarantee|running`);
const NOT_AGE_BEFORE = atEnd(
  either`(?:videos?|clips?|spots?|sizes?|open|hours|grades?|pages?|weeks?|days?|rooms?|roas|ctr|cp[acilm]|score|split|for over|teams? of|groups? of|batch(?:es)? of|größen?|tallas?)(?: ?:| of| from| is)?`,
);
const CHILDREN_OF = atEnd(
  either`(?:with|of|have|whose|mit|con|avec|de|d')(?: [a-z]{1,8})? ?(?:kids?|child(?:ren)?|teens?|teenagers|toddlers|sons|daughters|kindern?|hijos|niños|enfants)(?: [a-z]{1,7}){0,2}|(?:parents|mums|moms|dads) of`,
);
const AGE_CUE = anywhere(
  `(?:${AGE_WORD}|${PEOPLE}|audience|who|target(?:ing)?|demo|zielgruppe|cible|anyone|everyone|alle|todos|tous)`,
);
// "Nobody under 21" sets the youngest age, not the oldest.
const RULED_OUT = atEnd(
  either`(?:not?|nobody|no[ -]one|except|excluding|exclude)(?: (?:people|anyone|users|those|the))?`,
);
const BETWEEN = atEnd(either`(?:between|zwischen|entre|tra|tussen|ages?|aged)(?: the ages of| los| i| de)?`);

interface Ages {
  match: Match;
  range: [number, number];
  isCued: boolean;
}

const DECADE_PARTS: Record<string, [number, number]> = { early: [0, 3], mid: [4, 6], late: [7, 9] };
const DECADE_STEMS = DECADE_NAMES.map((name) => name.slice(0, -3));
const ONE_DECADE = new RegExp(`(early|mid|late)?[ -]?([2-7]0|${DECADE_STEMS.join("|")})`, "g");

function decadeRange(text: string): [number, number] {
  const bounds = [...text.matchAll(ONE_DECADE)].flatMap(([, part = "", name = ""]) => {
    const start = Number(name) || 20 + DECADE_STEMS.indexOf(name) * 10;
    return (DECADE_PARTS[part] ?? [0, 9]).map((year) => start + year);
  });
  return [Math.min(...bounds), Math.max(...bounds)];
}

function findAges(brief: BriefText): Ages[] {
  const bound = (text?: string) => parseNumber(text ?? "");
  const read = (pattern: RegExp, toRange: (match: Match) => [number, number], needsCue: (match: Match) => boolean) =>
    brief.find(pattern).flatMap((match): Ages[] => {
      const before = brief.before(match);
      const range = toRange(match);
      const isCued =
        Boolean(match.groups.unit) ||
        AGE_CUE.test(brief.before(match, "sentence").slice(-40)) ||
        AGE_CUE.test(brief.after(match).slice(0, 14));
      const isOther = NOT_AGE_AFTER.test(brief.after(match)) || NOT_AGE_BEFORE.test(before) || CHILDREN_OF.test(before);
      const isPlausible =
        range[0] <= range[1] &&
        range[0] >= (isCued ? 2 : YOUNGEST) &&
        (range[1] >= YOUNGEST || /\bage/.test(before) || /old/.test(match.text));
      if (isOther || !isPlausible || (needsCue(match) && !isCued)) return [];
      brief.claim(match);
      return [{ match, range, isCued }];
    });
  const upwards = ({ groups }: Match): [number, number] => [bound(groups.low), Math.max(OLDEST, bound(groups.low))];
  const isLoose = (match: Match) =>
    /^ (?:and|und|y|et|e|en) /.test(match.groups.link ?? "") && !BETWEEN.test(brief.before(match));
  const downwards = (match: Match): [number, number] => {
    const limit = bound(match.groups.high);
    if (RULED_OUT.test(brief.before(match))) return [limit, Math.max(OLDEST, limit)];
    return [limit > ADULT ? ADULT : YOUNGEST, limit - 1];
  };
  return [
    ...read(
      RANGE,
      (match) => (isLoose(match) ? [0, 0] : [bound(match.groups.low), bound(match.groups.high)]),
      ({ text }) => !/^\w?\d/.test(text),
    ),
    ...read(FLOOR, upwards, () => false),
    ...read(
      OVER,
      upwards,
      (match) => !/\ds$/.test(match.text) && brief.before(match).trim() + brief.after(match).trim() !== "",
    ),
    ...read(UNDER, downwards, (match) => !/\ds$/.test(match.text) && !RULED_OUT.test(brief.before(match))),
    ...read(
      DECADES,
      ({ text }) => decadeRange(text),
      () => false,
    ),
  ];
}

const isUpperLimit = ({ groups }: Match) => groups.high !== undefined && !groups.link;

export function readAges(brief: BriefText, notes: Notes): [number, number] | undefined {
  const all = findAges(brief).filter(
    ({ match }) => isUpperLimit(match) || !/\b(?:not|no|exclude|excluding|instead of) $/.test(brief.before(match)),
  );
  const ages = (all.some(({ isCued }) => isCued) ? all.filter(({ isCued }) => isCued) : all).slice(0, 10);
  if (ages.length === 0) return undefined;
  for (const { match } of ages) notes.evidence.push({ field: "age", text: brief.quote(match) });
  const bounds = ages.flatMap(({ range }) => range);
  const range: [number, number] = [Math.min(...bounds), Math.max(...bounds)];
  const openBelow = ages.find(({ match }) => isUpperLimit(match) && !RULED_OUT.test(brief.before(match)));
  const floor = ages.find(({ match }) => match.groups.low && !match.groups.link);
  if (openBelow && floor && floor.range[0] <= openBelow.range[1]) return [floor.range[0], openBelow.range[1]];
  if (openBelow) {
    const question = `“${brief.quote(openBelow.match)}” was read as ${range[0]} to ${range[1]}. What is the youngest age to reach?`;
    notes.doubts.push({ field: "age", question, options: [`Ages ${range[0]}-${range[1]}`] });
  }
  return range;
}
