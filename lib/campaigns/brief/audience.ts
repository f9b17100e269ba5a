import { isEverydayWord } from "./dictionary";
import { atEnd, atStart, either, everywhere, exactly } from "./patterns";
import { MEN, PEOPLE, WOMEN } from "./people";
import type { Notes, Statement } from "./statement";
import { unique, type BriefText, type Span } from "./text";
import { freeWords, phrases, spanOf, type Word } from "./words";

/** The open question that the message answers, where only one is possible. */
export type Asked = "audience" | "product" | undefined;

const IS_PEOPLE = exactly(`(?:${PEOPLE}|ppl|crowd|users|customers)`);
const IS_WOMEN = exactly(WOMEN);
const IS_MEN = exactly(MEN);

/** Groups that are not one run of ordinary words. */
const SET_PHRASES = everywhere(either`
  (?:heads?|vps?|directors?) of [a-z]{2,12}|(?:chief )?(?:it|marketing|product|media|brand|creative|team) (?:[a-z]{2,10} )?(?:officers|directors|managers|admins|leaders|leads|pros|professionals)
  gen[ -]?[xyz](?! [a-z]+s\b)|(?:existing|past|lapsed|returning|current|repeat) (?:customers|users|clients|subscribers|members)|(?:web)?site visitors
  (?:people|anyone|everyone|folks|those) (?:who(?! buy| want it)|interested in|into|with|looking|planning|searching|learning|(?!engag|click|visit|buy|download|sign|talk|com|watch)[a-z]{3,12}ing) [a-z][a-z' -]{2,40}?(?= in | on | aged| and |[,.;:!?\n]|$)
  女性|男性|学生|主婦|여성|남성|نساء|رجال`);
// These say who only with a word before them: "young people", but not "more people".
const VAGUE = exactly(
  `(?:new |potential |real |paying |happy |active )?${either`users|customers|folk|people|ppl|crowd|folks|guys|consumers|buyers|players|listeners|readers|fans|leute|menschen|personas|personnes|persone|pessoas`}`,
);
// "kids clothing" is a product, and "parents looking for toys" an audience.
const MAY_FOLLOW = atStart(
  either`\d.*|(?!clothing|training|coaching|grooming)[a-z]+ing|everywhere|worldwide|online|downtown|unchanged`,
);

const LABELLED = atEnd(either`
  (?:audiences?|who|people|personas?|demo(?:graphics?)?|icp|zielgruppe|cible|público(?: objetivo|-alvo)?|pubblico|doelgroep)(?: ?[:=-]| is| are| ist| es)
  (?:customers|buyers|users|clients|listeners|readers) are(?: mostly| mainly)?`);
const AIMED = atEnd(
  either`aimed at|aim (?:it )?at|targeting|targeted at|target:?|geared (?:to|towards?)|in front of|(?:to|wanna) reach|popular with|dirigid[oa] a|auprès des?`,
);
const POINTED_TO = /\b(?:for|to|at|among|from) $|^[^a-z]*$/;
const PERSON_ENDING = /[a-z]{3}(?:ers|ists|ians|ors|ees|ies|ants|ents)$/;
const THINGS = new RegExp(
  `${either`
  (?:sneak|flow|burg|stick|post|blend|print|comput|speak|charg|filt|contain|plann|track|cov|ord|offer|numb|bann|trous|sweat|slipp|diap|heat)ers
  (?:cool|dry|mow|cleans|moisturi[sz]|serv|rout|lett|memb|follow|custom|view|gutt|fend|crack|plant|hold|organi[sz]|mix|ladd|scoot|stroll|trail)ers
  (?:subscrib|matt|answ|bump|deliv|cent|oth|quart|dinn|feed|purifi|light|marker|teas)ers|(?:mirr|monit|sens|col|flav|flo|do|competit|generat|project)ors
  (?:[^a-z]|r|l|t|n|v|c|d|h|k|gumm|pp)ies|(?:play|check|wish|wait)lists|employees|coffees|(?:pl|p|restaur|vari|gr|w|deodor|impl)ants|(?:m|ev|cli|c|pres|ingredi)ents`}$`,
);
const NOT_AUDIENCE = atEnd(either`
  (?:we're|we are|i'm|i am|(?<!(?:bought|used|loved|worn|read|played|purchased)(?: mostly| mainly)? )by|hi|hey|hello|thanks|you|our|not|no|excluding|exclude)(?: an?| two| three)?
  (?:parents|families|mums|moms|dads|familien|familles|familias) (?:with|of|mit|avec|con)|at companies with`);
const LEADS_UP = exactly(either`\d.*|recruiting|seeking|attracting|serving|helping`);
// "W25-54", "M 18+"
const PLANNERS_GENDER = /(?<![\w/$.])[FWM](?= ?[1-6]\d(?:[-–][2-6]\d\b|\+))/g;
const LONGEST = 4;
const MOST_GROUPS = 12;

/** "Okafor Builders" is who advertises, where "Etsy sellers" and "Senior Developers" are who is to be reached. */
function isFirmName(brief: BriefText, words: Word[]): boolean {
  const [name, trade] = words.slice(-2);
  if (!name || !trade || !brief.hasCase || brief.language !== "en") return false;
  const isCoined = /^\p{Lu}\p{Ll}{3,}$/u.test(brief.quote(name)) && !isEverydayWord(name.text);
  const before = brief.before(spanOf(words));
  const isTargeted = LABELLED.test(before) || AIMED.test(before) || before.endsWith("to ");
  return isCoined && !isTargeted && /^\p{Lu}\p{Ll}/u.test(brief.quote(trade));
}

function namedGroup(brief: BriefText, phrase: Word[]): Span | undefined {
  const head = phrase.findLastIndex(({ text }) => IS_PEOPLE.test(text));
  const next = phrase[head + 1];
  if (head < 0 || (next && !MAY_FOLLOW.test(next.text))) return undefined;
  if (isFirmName(brief, phrase.slice(0, head + 1))) return undefined;
  const first = phrase.slice(0, head).findLastIndex(({ text }) => LEADS_UP.test(text)) + 1;
  const span = spanOf(phrase.slice(Math.max(first, head + 1 - LONGEST), head + 1));
  const text = brief.folded.slice(span.start, span.end);
  // "Hi guys" is a greeting, but "guys 18 to 35" are men.
  const isAged = IS_MEN.test(text) && /^ (?:aged |over )?\d\d/.test(brief.after(span));
  return VAGUE.test(text) && !isAged ? undefined : span;
}

/** A group that no list of words knows, going by its ending and its place in the sentence. */
function impliedGroup(brief: BriefText, phrase: Word[], asked: Asked): Span | undefined {
  const last = phrase.at(-1);
  if (asked === "product" || !last || !/^[a-z-]{3}/.test(last.text) || VAGUE.test(last.text)) return undefined;
  const [before, after] = [brief.before(spanOf(phrase)), brief.after(last)];
  const isName = brief.hasCase && brief.isCapitalised(last) && (phrase.length > 1 || before.trim() !== "");
  const isTitle =
    /^[A-Z]{2,5}s$/.test(brief.quote(last)) && !/^(?:kpi|url|faq|cta|sku|nft|api|app|ad)s$/.test(last.text);
  const looksHuman =
    brief.language === "en" && (isTitle || (PERSON_ENDING.test(last.text) && !THINGS.test(last.text) && !isName));
  const isPlaced = POINTED_TO.test(before) || /^ (?:in|aged|\d)/.test(after);
  const isAimedAt = last.text.endsWith("s") && (asked === "audience" || AIMED.test(before));
  return LABELLED.test(before) || isAimedAt || (looksHuman && isPlaced) ? spanOf(phrase.slice(-LONGEST)) : undefined;
}

export function readAudience(brief: BriefText, asked: Asked, notes: Notes): Pick<Statement, "demographics" | "gender"> {
  const setPhrases = brief.find(SET_PHRASES);
  for (const span of setPhrases) brief.claim(span);
  const found = phrases(freeWords(brief)).flatMap(
    (phrase) => namedGroup(brief, phrase) ?? impliedGroup(brief, phrase, asked) ?? [],
  );
  for (const span of found) brief.claim(span);
  const groups = [...setPhrases, ...found]
    .filter((span) => !NOT_AUDIENCE.test(brief.before(span)))
    .toSorted((a, b) => a.start - b.start)
    .slice(0, MOST_GROUPS);
  for (const span of groups) notes.evidence.push({ field: "audience", text: brief.quote(span) });

  const words = groups.flatMap((span) => brief.folded.slice(span.start, span.end).split(" "));
  const initials = Array.from(brief.original.matchAll(PLANNERS_GENDER), ([initial]) =>
    initial === "M" ? "men" : "women",
  );
  const [women, men] = [IS_WOMEN, IS_MEN].map((pattern) => [...words, ...initials].some((word) => pattern.test(word)));
  const gender = women && men ? "all" : women ? "women" : men ? "men" : undefined;
  return { demographics: unique(groups.map((span) => brief.quote(span))), gender };
}
