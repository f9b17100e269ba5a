import { LIST_GAP, anywhere, atEnd, atStart, either } from "./patterns";
import type { BriefText, Span } from "./text";

/** How a brief mentions something: it asks for it, rules it out, or only speaks of it in passing. */
export type Stance = "wanted" | "rejected" | "passing";

const FILLER = either`
  on|in|to|use|using|do|doing|run|running|want|need|any|more|the|for|about|with|at|of|ads|bother|interested|care|really|even|longer|include|touch|go
  like|put|spend|money|advertise|be|it|us|anything|target|targeting|chasing|after|looking|optimi[sz]e|optimi[sz]ing|keen|a fan|worry|please|pls|waste|near|allowed
  auf|en|sur|de|mehr|queremos|quiero|usar|su|no|op|:`;

const REJECTED_BEFORE = atEnd(
  `${either`
  not|no|never|neither|nothing|without|except|excluding|excludes?|excl\.?|skip(?:ping)?|avoid(?:ing)?|drop(?:ping|ped)?|ditch(?:ing)?|remove|forget|scrap|cut|minus
  (?:do|does|wo|ca|did|should|are|is)n'?t|cannot|hate|(?:any|every)(?:thing|where| platform| channel) but|instead of|rather than|other than|apart from|outside
  (?:stay|keep|moving|move|steer)(?: [a-z]{2,5})? (?:off|away from|clear of)|leave out|leaving|ruled? out|done with|sick of|tired of|stop(?:ped)?|paused?|quit|banned from|(?:switch|mov|chang|shift)(?:e|ing|ed)?(?: [a-z]{2,10}){0,2} from|swap|replace
  keine?n?|nicht|ohne|außer|statt|anstatt|sin|nada de|excepto|salvo|menos|ni|(?:en vez|en lugar|em vez) de|pas|sans|sauf|plutôt que|au lieu de
  non|senza|niente|tranne|não|sem|exceto|geen|niet|zonder|bez|nie|без|не|кроме`}(?: ?${FILLER}){0,4}`,
);

const REJECTED_AFTER = atStart(
  `(?:ads )?${either`
  (?:is|are|'s) (?:out(?! best)|off|a no|banned|excluded|useless|a waste|too [a-z]{3,12}|irrelevant|not (?!bad|only))
  (?:is|are|does|do|did|has|have|was|wo)n'?t|(?:does|do|did|has|will) not|never work(?:s|ed)|flopped|failed|bombed|tanked|was a (?:flop|disaster|waste|bust)
  [:?-] ?(?:no|nope)$|nicht$|no$|non$|以外|は除|なし|除外`}`,
);

const PAST = anywhere(either`
  tried|tested|used to|we used|ran|did|spent|wasted|burn(?:ed|t)|blew|were on|previously|in the past|so far|last (?:year|quarter|month|time|spring|summer|autumn|fall|winter|campaign)
  right now|currently|costs? (?:us|me)|already|competitors?|saw|found (?:us|you)|bisher|letztes jahr|año pasado|probamos|l'an dernier`);
const PRESENT = anywhere(
  either`(?<!right )now|this time|this (?:year|quarter|month|one)|again|want|would like|let's|use it|put|need`,
);
const DISOWNED = anywhere(
  either`flopped|failed|bombed|(?:skip|drop|avoid|not) (?:it|that|them|again)|never again|did(?:n'?t| not) work|waste|nothing to show`,
);

function ownStance(brief: BriefText, first: Span, last: Span): Stance {
  const sentence = brief.before(first, "sentence");
  const after = brief.after(last);
  // In Portuguese "no" means "on the".
  const lead = brief.language === "pt" ? sentence.replace(/\bno /g, "") : sentence;
  // "My shop in Leeds is too quiet" does not rule Leeds out.
  if (REJECTED_BEFORE.test(lead.slice(-50)) || (REJECTED_AFTER.test(after) && !sentence.endsWith(" in ")))
    return "rejected";
  const before = brief.before(first);
  const isPast = (PAST.test(before) || PAST.test(after.slice(0, 22))) && !PRESENT.test(before);
  if (!isPast) return "wanted";
  return DISOWNED.test(brief.after(last, "sentence")) ? "rejected" : "passing";
}

/** Groups mentions into lists, such as "X or Reddit". A bare comma ends a list that nothing else continues. */
function listsOf<T extends Span>(brief: BriefText, mentions: T[]): T[][] {
  const gaps = mentions.map((mention, index) => {
    const previous = mentions[index - 1];
    return previous ? brief.between(previous, mention) : "\n";
  });
  const lists: T[][] = [];
  mentions.forEach((mention, index) => {
    const gap = gaps[index] ?? "\n";
    const continues = LIST_GAP.test(gap) && (gap.trim() !== "," || LIST_GAP.test(gaps[index + 1] ?? "\n"));
    if (continues) lists.at(-1)?.push(mention);
    else lists.push([mention]);
  });
  return lists;
}

/** Each mention with its stance, which the items of one list share. */
export function withStance<T extends Span>(brief: BriefText, mentions: T[]): (T & { stance: Stance })[] {
  return listsOf(brief, mentions).flatMap((list) => {
    const [first, last] = [list[0], list.at(-1)];
    const stance = first && last ? ownStance(brief, first, last) : "wanted";
    return list.map((mention) => ({ ...mention, stance }));
  });
}

/** The mentions that count: the wanted ones or, where there are none, those made in passing. */
export function chosen<T extends { stance: Stance }>(mentions: T[]): T[] {
  const wanted = mentions.filter(({ stance }) => stance === "wanted");
  return wanted.length > 0 ? wanted : mentions.filter(({ stance }) => stance === "passing");
}
