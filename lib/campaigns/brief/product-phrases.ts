import { isEverydayWord } from "./dictionary";
import { atEnd, atStart, either, exactly } from "./patterns";
import { IS_KIND } from "./product-kinds";
import type { BriefText } from "./text";
import { spanOf, type Word } from "./words";

/** A phrase that may say what is sold: "Acme garden tools" is a name and a kind. */
export interface ProductPhrase {
  name: Word[];
  kind: Word[];
  isKnownKind: boolean;
  /** Only its place in the brief suggests that this is the product. */
  isGuess: boolean;
  score: number;
}

const OWNED = either`our|my|their|mi|mis|nuestr[oa]s?|mon|ma|mes|notre|nos|meine?n?|unsere?n?|mi[ao]|nostr[ao]|meu|minha|noss[ao]|onze|mijn`;
const ARTICLE = either`an?|the|${OWNED}|el|la|los|las|una?|une|le|les|des|die|das|den|eine?n?|il|um|uma|een|het|de`;

/** What comes before a phrase that says what is sold, and how surely it says so. */
const LEADS = (
  [
    [
      6,
      either`
      (?:products?|brand|app|what|client|company|business|service|name|produkt|producto|produit|marke|marca|marque)(?: ?[:=(-]| is| name is)
      called|named|llamad[oa]|namens|appelée?`,
    ],
    [
      4,
      either`
      sell|sells|selling|promot(?:e|ing)|advertis(?:e|ing)|launch(?:ing)?|(?:re)?launch (?:of|for)|(?:we|i) (?:make|run|own|offer|build|manage|teach|do)
      opening|ad about|anunciar|promocionar|vend(?:o|emos|ons)|promouvoir|lancer|gère|promuovere|divulgar|bewerben|verkaufen`,
    ],
    [
      3,
      either`
      for|für|para|pour|per|voor|dla|для|(?:push|awareness|season \d{1,2}) (?:of|for)|we're|we are|i'm|it's|tengo|tenemos|(?:we|i) have|push|${OWNED}`,
    ],
    [2, either`from|by|von|of|about|with|de|iklan`],
  ] as const
).map(([score, words]) => ({ score, pattern: atEnd(`${words}(?: ?${ARTICLE})?(?: new)? ?["“«„']?`) }));

const IS_OWNED = atEnd(OWNED);
const ACTS = atStart(either`wants|needs|is (?:running|launching|an?)|sells|makes|here|:`);
const HAS_PRICE = atStart(either`sells|retails|costs|goes for|is priced|is [$€£]\d+`);
const ENDS_FRAGMENT = /^ *$|^ for /;
const OPENS_SENTENCE = /^[^a-z]*$|: $/;
const IN_A_PLACE = /\b(?:in|en|near|around|kein|no|not|on \S+ (?:and|or)) $/;
// "A box of our truffles", "legal said no"
const ONLY_LEADS_ON = atStart(either`of|said|says`);
const NOT_A_PRODUCT = exactly(either`
  site|page|menu|board|boss|email|call|idea|people|results?|numbers?|stuff|things?|one|ones|way|rest|holidays?|season|anniversary|years|sales|vip
  customers|clients|users|buyers|company|companies|business|startup|experience|finance|legal|growth|revenue|figure|suggestions?|front
  matters?|phone|desk|social|account|combo|employees|staff|cities|test|side|end|moment|list|wishlist|waitlist|report|blog|lives|stores|competitors|options
  series|round|online|new|free|small|spare|left|open|dead|fine|better|possible|set|work|subscription|membership|good|great|sure|curious|\d.*
  christmas|xmas|diwali|easter|halloween|thanksgiving|ramadan|eid|black|cyber|valentine's|mother's|father's|spring|summer|autumn|fall|winter
  festive|english|spanish|german|french|whatsapp|telegram|discord|zoom|ios|android|iphone|shopify|etsy|amazon|kickstarter|saas|ai|hr|it|pc|tier|nonprofit|usd|eur|gbp`);
// German gives every noun a capital, so there a kind is known by its ending.
const GERMAN_NOUN = exactly(
  `[a-z-]*${either`
  schule|möbel|säcke|laden|studio|praxis|kurse?|waren|schuhe|kleidung|seifen?|bikes|räder|geschäft|bäckerei|kaffee|tee|schmuck
  taschen|futter|produkte|mittel|marke|firma|app|software|shop`}`,
);
const LONGEST = 5;

function isName(brief: BriefText, phrase: Word[], index: number): boolean {
  const [previous, word, next] = [phrase[index - 1], phrase[index], phrase[index + 1]];
  if (!word) return false;
  const isCoined = brief.language === "en" && /^[a-z]{4}/.test(word.text) && !isEverydayWord(word.text);
  if (!brief.hasCase) return isCoined;
  if (/^(?:&|\d+)$/.test(word.text)) return previous !== undefined && brief.isCapitalised(previous);
  const written = brief.quote(word);
  if (!/\p{Lu}/u.test(written)) return false;
  const hasCapitalBeside = [previous, next].some(
    (other) => other && (brief.isCapitalised(other) || other.text === "&"),
  );
  // "tabletop RPG", "4K webcam"
  if (/^[\p{Lu}\d]{2,4}$/u.test(written) && phrase.length > 1 && !(previous && brief.isCapitalised(previous)))
    return false;
  if (brief.language === "de") return !GERMAN_NOUN.test(word.text);
  if (index > 0 || hasCapitalBeside || !OPENS_SENTENCE.test(brief.before(word, "sentence"))) return true;
  // A sentence's first word has a capital whatever it is.
  if (brief.language === "en")
    return isCoined || (!next && brief.before(word, "sentence").endsWith(": ") && !IS_KIND.test(word.text));
  return !next && !IS_KIND.test(word.text);
}

const TRAILS = exactly(either`[a-z]{2,}(?:[^e]ed|ly)|retails?|ships|opens|comes|helps|lets|offers|hits|seems|drive`);
const PADDING = exactly(either`small|little|new|own|\d{3,}`);

/** Drops what surrounds the noun: in "small standing desk retails", the first word and the last. */
function trimKind(brief: BriefText, words: Word[]): Word[] {
  const head = words.findLastIndex(({ text }) => IS_KIND.test(text));
  // Only in English does the noun come last.
  const isNoun = ({ text }: Word) => brief.language === "en" && !TRAILS.test(text) && !NOT_A_PRODUCT.test(text);
  const stray = words.findIndex((word, index) => index > head && !isNoun(word));
  const end = head >= 0 && stray >= 0 ? stray : words.length;
  const kept = words.slice(PADDING.test(words[0]?.text ?? "") ? 1 : 0, end);
  const last = kept.at(-1)?.text ?? "";
  const isEmpty = NOT_A_PRODUCT.test(last) && (head < 0 || kept.length === 1);
  const isVerb = head < 0 && (brief.language === "de" || TRAILS.test(last));
  return kept.length > LONGEST || isEmpty || isVerb ? [] : kept;
}

function divide(brief: BriefText, phrase: Word[]): Pick<ProductPhrase, "name" | "kind"> {
  const marks = phrase.map((_, index) => isName(brief, phrase, index));
  const first = marks.indexOf(true);
  if (first < 0) return { name: [], kind: trimKind(brief, phrase) };
  const end = [...marks, false].indexOf(false, first);
  const name = phrase.slice(first, end);
  const [before, after] = [trimKind(brief, phrase.slice(0, first)), trimKind(brief, phrase.slice(end))];
  const isReal = name.length <= LONGEST && !name.every(({ text }) => NOT_A_PRODUCT.test(text));
  return {
    name: isReal ? name : [],
    kind: after.length > 0 ? after : before.filter(() => IS_KIND.test(before.at(-1)?.text ?? "")),
  };
}

/** A capital on one everyday word, or on a label, says little. Capitals on several, or on a coined word, say much. */
function nameScore(brief: BriefText, { name, kind }: Pick<ProductPhrase, "name" | "kind">): number {
  const [word, second] = name;
  if (!word) return 0;
  if (!brief.hasCase) return kind.length > 0 ? 1.5 : -0.5;
  if (second || kind.length > 0) return 2.5;
  const after = brief.after(word);
  if (isEverydayWord(word.text) || brief.language === "de") return 0.5;
  if (!OPENS_SENTENCE.test(brief.before(word, "sentence"))) return 2.5;
  return brief.language === "en" && (ACTS.test(after) || !word.text.endsWith("s")) ? 2.5 : 0.5;
}

export function toProductPhrase(brief: BriefText, phrase: Word[], isAsked: boolean): ProductPhrase {
  const { name, kind } = divide(brief, phrase.slice(0, LONGEST * 2));
  const before = brief.before(spanOf(phrase));
  const isKnownKind = IS_KIND.test(kind.at(-1)?.text ?? "");
  const lead = LEADS.find(({ pattern }) => pattern.test(before))?.score ?? 0;
  const isPlural = kind.at(-1)?.text.endsWith("s") ?? false;
  const isOwnedThings =
    IS_OWNED.test(before) && (isKnownKind || name.length > 0 || isPlural || HAS_PRICE.test(brief.after(spanOf(kind))));
  // "bike helmets"
  const isKnownGoods = isPlural && kind.some(({ text }) => IS_KIND.test(text));
  // "Reddit, $900, heirloom seeds": in a brief of fragments, the plural that nothing else has claimed.
  const isFragment =
    brief.language === "en" &&
    isPlural &&
    kind.length > 1 &&
    kind.length === phrase.length &&
    before.trim() === "" &&
    ENDS_FRAGMENT.test(brief.after(spanOf(phrase)));
  const isAside =
    IN_A_PLACE.test(before) || (name.length === 0 && lead === 0 && ONLY_LEADS_ON.test(brief.after(spanOf(phrase))));
  const score =
    lead +
    nameScore(brief, { name, kind }) +
    (isKnownKind ? 3 : isKnownGoods || isFragment ? 4 : 0) +
    (isOwnedThings ? 1 : 0) +
    (isAsked ? 4 : 0) -
    (isAside ? 2 : 0);
  const isGuess = isFragment && !isKnownKind && !isKnownGoods && !isAsked;
  return { name, kind, isKnownKind, isGuess, score: name.length + kind.length > 0 ? score : 0 };
}
