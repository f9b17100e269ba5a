import { atEnd, atStart, either, exactly } from "./patterns";
import { KIND_OF_PRODUCT } from "./product-kinds";
import type { Notes, Statement } from "./statement";
import type { BriefText, Span } from "./text";
import { freeWords, phrases, spanOf, type Word } from "./words";

const OWNED = either`our|my|their|mi|mis|nuestr[oa]s?|mon|ma|mes|notre|nos|meine?n?|unsere?n?|mi[ao]|nostr[ao]|meu|minha|noss[ao]|onze|mijn`;
const ARTICLE = either`an?|the|${OWNED}|el|la|los|las|una?|une|le|les|die|das|den|eine?n?|il|um|uma|een|het|de`;

/** What comes before a phrase that says what is sold, and how surely it says so. */
const LEADS: [number, RegExp][] = Object.entries({
  5: either`(?:products?|brand|app|what|client|company|business|service|name|produkt|producto|produit|marke|marca|marque)(?: ?[:=(-]| is| name is)|called|named|llamad[oa]|namens|appelée?`,
  4: either`sell|sells|selling|promot(?:e|ing)|advertis(?:e|ing)|launch(?:ing)?|(?:re)?launch (?:of|for)|(?:we|i) (?:make|run|own|offer|build)|opening|ad about|anunciar|promocionar|vend(?:o|emos|ons)|promouvoir|lancer|promuovere|divulgar|bewerben|verkaufen`,
  3: either`for|für|para|pour|per|voor|dla|для|(?:push|awareness|season \d{1,2}) (?:of|for)|we're|we are|i'm|tengo|tenemos|(?:we|i) have`,
  2: either`from|by|von|of|about|with|de|iklan`,
})
  .map(([score, words]): [number, RegExp] => [Number(score), atEnd(`${words}(?: ?${ARTICLE})?(?: new)? ?["“«„']?`)])
  .toReversed();

const IS_OWNED = atEnd(OWNED);
const IS_KIND = exactly(KIND_OF_PRODUCT);
const ACTS = atStart(either`wants|needs|is (?:running|launching|an?)|sells|makes|here|:`);
const NOT_A_PRODUCT = exactly(either`
  site|page|menu|board|boss|email|call|idea|people|results?|numbers?|stuff|things?|one|ones|way|rest|holidays?|season|anniversary|customers|clients|users|buyers|company|companies|business|startup|experience|finance|legal|growth|revenue|figure|suggestions?|front|matters?|thing|phone|desk|social|account|combo|employees|staff|cities|test|side|end|moment|list|report|\d.*|online|new|free|small|spare|left|open|up|dead|fine|better|possible
  christmas|xmas|diwali|easter|halloween|thanksgiving|ramadan|eid|black|cyber|valentine's|mother's|father's|spring|summer|autumn|fall|winter|festive|english|spanish|german|french|ios|android|iphone|shopify|etsy|amazon|saas|ai|hr|it|pc|tier|nonprofit`);
const COMMON_OPENER = exactly(either`
  [a-z-]{3,}(?:ed|ing|al|ic|less|ful|ous|ive|able|ible|ment|free|made)|mobile|craft|indie|wooden|vegan|luxury|premium|custom|local|small|new|online|home|family|solar|smart|dog|cat|pet|baby|kids'?|used|roof|tax|work|prom|exam|car|hair|skin|coffee|yoga|food|real|fresh|leather|vintage|budget|summer|winter|spring|men's|women's|protein|fitness|travel|language|meal|wine|beer|tea|gift|gym|law|emergency|boutique|cheap|eco|air|water|house|garden|office|sports?|music|art|board|video|web|data|cloud|bike|gutter|robot`);
const GERMAN_NOUN =
  /(?:ung(?:en)?|schule|mobel|sacke|laden|studio|praxis|kurse?|waren|schuhe|kleidung|seifen?|bikes|rader|geschaft|backerei|kaffee|tee|schmuck|taschen|produkte|mittel|marke|firma|app|software|shop)$/;

interface Candidate {
  name: Word[];
  kind: Word[];
  score: number;
}

/** Parts a phrase into the capitalised words that are a name and the rest, which say what kind of thing it is. */
function divide(brief: BriefText, phrase: Word[], language: string): Pick<Candidate, "name" | "kind"> {
  if (!brief.hasCase) return { name: [], kind: phrase };
  const opensSentence = /^[^a-z]*$|: $/.test(brief.before(spanOf(phrase), "sentence"));
  const isName = (word: Word, index: number) => {
    const written = brief.quote(word);
    if (word.text === "&" || /^\d+$/.test(word.text))
      return index > 0 && brief.isCapitalised(phrase[index - 1] ?? word);
    if (
      !/\p{Lu}/u.test(written) ||
      (phrase.length > 1 &&
        /^\p{Lu}{2,4}$/u.test(written) &&
        !phrase.some((other) => other !== word && brief.isCapitalised(other)))
    )
      return false;
    if (language === "de") return !GERMAN_NOUN.test(word.text) || /^(?:ung|beratung)$/.test(word.text);
    const next = phrase[index + 1];
    if (index > 0 || !opensSentence || (next && (brief.isCapitalised(next) || next.text === "&"))) return true;
    return (
      !COMMON_OPENER.test(word.text) &&
      !IS_KIND.test(word.text) &&
      (next ? phrase.some(({ text }) => IS_KIND.test(text)) : true)
    );
  };
  const first = phrase.findIndex(isName);
  if (first < 0) return { name: [], kind: phrase };
  const length = phrase.slice(first).findIndex((word, index) => !isName(word, first + index));
  const end = length < 0 ? phrase.length : first + length;
  const after = phrase.slice(end);
  return { name: phrase.slice(first, end), kind: after.length > 0 ? after : phrase.slice(0, first) };
}

/** Drops what trails the noun: in "standing desk retails", the verb. */
function trimKind(words: Word[]): Word[] {
  const head = words.findLastIndex(({ text }) => IS_KIND.test(text));
  const kept = head >= 0 ? words.slice(0, head + 1) : words;
  const last = kept.at(-1)?.text ?? "";
  return kept.length > 5 || (head < 0 && NOT_A_PRODUCT.test(last)) ? [] : kept;
}

function toCandidate(brief: BriefText, phrase: Word[], language: string, isAsked: boolean): Candidate {
  const parts = divide(brief, phrase, language);
  const name = parts.name.every(({ text }) => NOT_A_PRODUCT.test(text)) || parts.name.length > 5 ? [] : parts.name;
  const kind = trimKind(parts.kind);
  const before = brief.before(spanOf(phrase));
  const lead = LEADS.find(([, pattern]) => pattern.test(before))?.[0] ?? 0;
  const isKnownKind = kind.some(({ text }) => IS_KIND.test(text));
  const opens = /^[^a-z]*$/.test(before) && name.length === 1 && kind.length === 0;
  const nameScore =
    name.length === 0
      ? 0
      : opens && !ACTS.test(brief.after(spanOf(name))) && !/^,/.test(brief.folded.charAt(spanOf(name).end))
        ? 0.5
        : 2.5;
  const score =
    lead +
    nameScore +
    (isKnownKind ? 3 : 0) +
    (IS_OWNED.test(before) ? 1 : 0) +
    (isAsked ? 3 : 0) -
    (/\b(?:in|near|around) $/.test(before) ? 3 : 0);
  return { name, kind, score: name.length + kind.length > 0 ? score : 0 };
}

const QUOTED_NAME = /[「『«“„"]([^「」『』«»“”„"\n]{2,40})[」』»”“"]/;
const ENOUGH = 2.5;
const SURE_OF_A_KIND = 3;

function asTitle(brief: BriefText, span: Span): string {
  const text = brief.quote(span).replace(/['’]s$/, "");
  const article =
    /\bThe $/.test(brief.original.slice(Math.max(0, span.start - 4), span.start)) &&
    brief.before(span, "sentence").length > 4
      ? "The "
      : "";
  return article + text;
}

function asCommonNoun(brief: BriefText, words: Word[], language: string): string {
  const text = brief.quote(spanOf(words));
  if (!brief.hasCase) return text.toLowerCase();
  const first = words[0]?.text ?? "";
  const isCommon =
    language !== "de" && /^\p{Lu}\p{Ll}/u.test(text) && (COMMON_OPENER.test(first) || IS_KIND.test(first));
  return isCommon ? text.charAt(0).toLowerCase() + text.slice(1) : text;
}

interface Expectation {
  /** The message may answer the question of what is being sold. */
  isAsked: boolean;
  /** An earlier message named the product, so only a plain statement changes it. */
  isKnown: boolean;
}

export function readProduct(
  brief: BriefText,
  language: string,
  expectation: Expectation,
  notes: Notes,
): Pick<Statement["details"], "productName" | "productDescription"> {
  const candidates = phrases(freeWords(brief))
    .slice(0, 200)
    .map((phrase) => toCandidate(brief, phrase, language, expectation.isAsked))
    .filter(({ score }) => !expectation.isKnown || score >= 6);
  const best = (list: Candidate[]) =>
    list.reduce<Candidate | undefined>((top, next) => (next.score > (top?.score ?? 0) ? next : top), undefined);
  const named = best(candidates.filter(({ name, score }) => name.length > 0 && score >= ENOUGH));
  const isKnown = ({ kind }: Candidate) => kind.some(({ text }) => IS_KIND.test(text));
  // "Ledgerlark (expense software)", "Veloutix, un logiciel RH"
  const beside = named && candidates[candidates.indexOf(named) + 1];
  const explains =
    named &&
    beside &&
    beside.name.length === 0 &&
    /^(?: \(|(?:,| is|:) (?:an?|our|the|my|une?|una|eine?|uma?|een) )$/.test(
      brief.between(spanOf(named.name), spanOf(beside.kind)),
    );
  const described = named?.kind.length
    ? named
    : explains
      ? beside
      : best(
          candidates.filter(
            (candidate) =>
              candidate.kind.length > 0 &&
              candidate.name.length === 0 &&
              candidate.score >= SURE_OF_A_KIND + (isKnown(candidate) ? 0 : 1) &&
              (!named || isKnown(candidate) || candidate.score >= 5),
          ),
        );

  const quoted = named ? undefined : QUOTED_NAME.exec(brief.original)?.[1];
  const productName = named ? asTitle(brief, spanOf(named.name)) : quoted;
  const productDescription = described?.kind.length ? asCommonNoun(brief, described.kind, language) : undefined;
  for (const text of [
    named ? brief.quote(spanOf(named.name)) : quoted,
    described?.kind.length ? brief.quote(spanOf(described.kind)) : undefined,
  ]) {
    if (text) notes.evidence.push({ field: "product", text });
  }
  return { productName, productDescription };
}
