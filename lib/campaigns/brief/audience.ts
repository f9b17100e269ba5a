import { atEnd, atStart, either, exactly } from "./patterns";
import { MEN, PEOPLE, WOMEN } from "./people";
import type { Notes, Statement } from "./statement";
import { unique, type BriefText, type Span } from "./text";
import { freeWords, phrases, spanOf, type Word } from "./words";

const IS_PEOPLE = exactly(PEOPLE);
const IS_WOMEN = exactly(WOMEN);
const IS_MEN = exactly(MEN);
const UNSPACED_PEOPLE = /女性|男性|学生|主婦|여성|남성|نساء|رجال/g;
// These say who only with a word before them: "young people", but not "more people".
const VAGUE = exactly(
  either`people|folks|guys|consumers|buyers|players|listeners|readers|fans|leute|menschen|personas|personnes|persone|pessoas`,
);
const VAGUE_HEAD = exactly(
  either`customers|users|clients|visitors|subscribers|members|businesses|companies|crowd|types`,
);
const DESCRIBED = atStart(
  either`(?:who|that|interested in|into|with|looking for|planning|searching for|qui|que|die) [^,.;]{3,50}`,
);
const HEAD_OF = /\bheads? of [a-z]{2,12}/g;

const LABELLED = atEnd(either`
  (?:audiences?|who|people|personas?|demo(?:graphics?)?|icp|zielgruppe|cible|público(?: objetivo|-alvo)?|pubblico|doelgroep)(?: ?[:=-]| is| are| ist| es)
  (?:customers|buyers|users|clients|listeners|readers) are(?: mostly| mainly)?`);
const AIMED = atEnd(
  either`aimed at|aim (?:it )?at|targeting|targeted at|target:?|geared (?:to|towards?)|in front of|(?:to|wanna) reach|popular with|dirigid[oa] a|auprès des?`,
);
const PERSON_ENDING = /(?:[a-z]{3}ers|ists|ians|[a-z]{3}ors|ees|[a-z]{3}ies)$/;
const THINGS =
  /(?:sneak|flow|burg|stick|post|blend|print|comput|speak|charg|filt|contain|plann|track|cov|ord|offer|numb|bann|trous|sweat|slipp|diap|heat|cool|dry|mow|cleans|moisturi[sz]|serv|rout|lett|memb|follow|custom|view|gutt|fend|crack|plant|hold|organi[sz]|mix|ladd|scoot|stroll|trail|beaut|groc|accessor|batter|cook|smooth|brown|cand|hood|suppl|stor|ser|compan|cit|countr|mirr|monit|sens|col|flav|flo|do|playl|checkl|wishl|propert|polic|part|activit|deliver|mov|pastr|berr)(?:ers|ors|ies|ists)$/;
const SELF = atEnd(
  either`(?:we're|we are|i'm|i am|run by|made by|founded by|hi|hey|hello|thanks|you|our|by|not|no|excluding|exclude)(?: an?| two| three)?`,
);
const LONGEST = 4;

function groupIn(brief: BriefText, phrase: Word[], isAsked: boolean): Span | undefined {
  const before = brief.before(spanOf(phrase));
  if (SELF.test(before)) return undefined;
  const head = phrase.findLastIndex(({ text }) => IS_PEOPLE.test(text) || (phrase.length > 1 && VAGUE_HEAD.test(text)));
  const last = phrase.at(-1)?.text ?? "";
  if (head >= 0) {
    const words = phrase.slice(Math.max(0, head + 1 - LONGEST), head + 1);
    const span = spanOf(words);
    const description = DESCRIBED.exec(brief.after(span))?.[0] ?? "";
    const isVague =
      VAGUE.test(last) && /^(?:new |potential |real )?[a-z]+$/.test(brief.folded.slice(span.start, span.end));
    if (
      isVague ||
      (VAGUE_HEAD.test(last) &&
        /^(?:new|potential|paying|happy) [a-z]+$/.test(brief.folded.slice(span.start, span.end)))
    ) {
      return description && !/^ that/.test(description)
        ? { start: span.start, end: span.end + description.length }
        : undefined;
    }
    // "kids clothing" is a product, not an audience.
    const next = phrase[head + 1];
    if (
      !next ||
      (/^\d|ing$|^(?:who|aged)/.test(next.text) && !/clothing|training|coaching|grooming/.test(next.text)) ||
      /^(?:mostly|mainly|everywhere|worldwide|online)$/.test(next.text)
    )
      return span;
    return undefined;
  }
  if (!/[a-z]{3}/.test(last)) return undefined;
  const looksHuman =
    PERSON_ENDING.test(last) && !THINGS.test(last) && !brief.isCapitalised(phrase.at(-1) ?? spanOf(phrase));
  const isAimed = AIMED.test(before) && /s$/.test(last);
  const isSet =
    looksHuman &&
    (/\b(?:for|to|at|among) $|^[^a-z]*$/.test(before) || /^ (?:in|aged|\d)/.test(brief.after(spanOf(phrase))));
  return LABELLED.test(before) || isAimed || isSet || (isAsked && /s$/.test(last))
    ? spanOf(phrase.slice(-LONGEST))
    : undefined;
}

/** `isAsked` is true where the message answers the question of who the audience is. */
export function readAudience(
  brief: BriefText,
  isAsked: boolean,
  notes: Notes,
): Pick<Statement, "demographics" | "gender"> {
  const titled = [
    ...brief.find(HEAD_OF),
    ...brief.find(UNSPACED_PEOPLE),
    ...brief.find(/\bgen[ -]?[xyz]\b(?! [a-z]+s\b)/g),
  ];
  for (const span of titled) brief.claim(span);
  const found = phrases(freeWords(brief)).flatMap((phrase) => groupIn(brief, phrase, isAsked) ?? []);
  const groups = [...titled, ...found].toSorted((a, b) => a.start - b.start).slice(0, 12);
  for (const span of groups) {
    brief.claim(span);
    notes.evidence.push({ field: "audience", text: brief.quote(span) });
  }

  const heads = groups.map((span) => brief.folded.slice(span.start, span.end).split(" "));
  const has = (pattern: RegExp) => heads.some((words) => words.some((word) => pattern.test(word)));
  const [women, men] = [has(IS_WOMEN), has(IS_MEN)];
  const gender = women && men ? "all" : women ? "women" : men ? "men" : undefined;
  return { demographics: unique(groups.map((span) => brief.quote(span))), gender };
}
