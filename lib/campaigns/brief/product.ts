import { isEverydayWord } from "./dictionary";
import { toProductPhrase, type ProductPhrase } from "./product-phrases";
import type { Notes, Statement } from "./statement";
import type { BriefText } from "./text";
import { freeWords, phrases, spanOf, type Word } from "./words";

interface Expectation {
  /** The message may answer the question of what is being sold. */
  isAsked: boolean;
  /** An earlier message named the product, so only a plain statement changes it. */
  isKnown: boolean;
}

const QUOTED_NAME = /[「『«“„"]([^「」『』«»“”„"\n]{2,40})[」』»”“"]/u;
// "Acme (payroll software)", "Acme, une marque de thé"
const EXPLAINS = /^(?: \(|(?:,| is|:) (?:an?|our|the|my|une?|una|eine?|uma?|een) )$/;
const MOST_PHRASES = 200;
const SCORES = { name: 2.5, knownKind: 3, otherKind: 4, otherKindBesideName: 5, change: 6 };

function best(found: ProductPhrase[]): ProductPhrase | undefined {
  return found.toSorted((a, b) => b.score - a.score)[0];
}

function asName(brief: BriefText, words: Word[]): string {
  const span = spanOf(words);
  const text = brief.quote(span).replace(/['’]s$/i, "");
  if (!brief.hasCase) return text.toLowerCase().replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
  const hasOwnArticle = brief.original.endsWith("The ", span.start) && brief.before(span, "sentence").length > 4;
  return hasOwnArticle ? `The ${text}` : text;
}

function asCommonNoun(brief: BriefText, words: Word[]): string {
  const text = brief.quote(spanOf(words));
  if (!brief.hasCase) return text.toLowerCase();
  const opensInCapital = brief.language !== "de" && /^\p{Lu}\p{Ll}/u.test(text) && isEverydayWord(words[0]?.text ?? "");
  return opensInCapital ? text.charAt(0).toLowerCase() + text.slice(1) : text;
}

function kindOf(brief: BriefText, found: ProductPhrase[], named: ProductPhrase | undefined): Word[] {
  if (named?.kind.length) return named.kind;
  const beside = named && found[found.indexOf(named) + 1];
  if (named && beside?.name.length === 0 && EXPLAINS.test(brief.between(spanOf(named.name), spanOf(beside.kind))))
    return beside.kind;
  const ahead = named && found[found.indexOf(named) - 1];
  if (named && ahead?.name.length === 0 && ahead.kind.at(-1)?.text.endsWith("s")) {
    if (brief.between(spanOf(ahead.kind), spanOf(named.name)) === " from ") return ahead.kind;
  }
  const needed = ({ isKnownKind }: ProductPhrase) =>
    isKnownKind ? SCORES.knownKind : named ? SCORES.otherKindBesideName : SCORES.otherKind;
  return best(found.filter((phrase) => phrase.name.length === 0 && phrase.score >= needed(phrase)))?.kind ?? [];
}

export function readProduct(
  brief: BriefText,
  { isAsked, isKnown }: Expectation,
  notes: Notes,
): Pick<Statement["details"], "productName" | "productDescription"> {
  const found = phrases(freeWords(brief))
    .slice(0, MOST_PHRASES)
    .map((phrase) => toProductPhrase(brief, phrase, isAsked))
    .filter(({ score }) => !isKnown || score >= SCORES.change);
  const named = best(found.filter(({ name, score }) => name.length > 0 && score >= SCORES.name));
  const kind = kindOf(brief, found, named);
  const quoted = named || isKnown ? undefined : QUOTED_NAME.exec(brief.original)?.[1]?.trim();
  for (const text of [named ? brief.quote(spanOf(named.name)) : quoted, brief.quote(spanOf(kind))]) {
    if (text) notes.evidence.push({ field: "product", text });
  }
  if (!named && found.some((phrase) => phrase.kind === kind && phrase.isGuess)) {
    const words = asCommonNoun(brief, kind);
    const question = `“${words}” was taken as what is being sold. Is that right?`;
    notes.doubts.push({ field: "product", question, options: [`Product: ${words}`] });
  }
  return {
    productName: named ? asName(brief, named.name) : quoted || undefined,
    productDescription: kind.length > 0 ? asCommonNoun(brief, kind) : undefined,
  };
}
