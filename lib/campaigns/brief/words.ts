import { LETTER, either, exactly } from "./patterns";
import { IS_KIND } from "./product-kinds";
import type { BriefText, Span } from "./text";

/** Words that a name or a noun phrase never holds: grammar, and the talk of briefing itself. */
const STOP_WORD = exactly(either`
  a|an|the|our|my|their|your|his|her|its|this|that|these|those|some|any|all|every|each|no|not|more|most|mostly|mainly|only|just|also|too|very|really|still|both|other|about|around|maybe|so|yet|lot|lots|bit|something|anything|everything|nothing|anyone|everyone|someone
  i|i'm|i'd|i've|i'll|we|we're|we'd|we've|we'll|you|they|they're|it|it's|he|she|me|us|them|who|who's|what|what's|which|where|when|how|why|that's|here|there|let's|lets|im
  and|or|but|if|as|than|then|because|since|while|of|for|to|in|on|at|by|with|from|into|over|under|across|via|per|among|between|behind|near|up|out|off|like|plus|before|after|until|through|within|towards?|instead|rather|except|without
  is|are|was|were|be|been|being|am|has|have|had|having|do|does|did|don't|doesn't|didn't|haven't|hasn't|isn't|can|can't|could|would|should|will|won't|may|might|must|get|gets|got|getting|go|goes|going|make|makes|made|put|use|using|try|tried|give|find|attract|teach|take|keep|let|see|know|say|said|think|thinking|love|care|start|starts|starting|ends?|hire
  wants?|wanted|needs?|needed|looking|looks?|help|please|pls|plz|thanks|thank|hi|hey|hello|dear|morning|afternoon|cheers|regards|best|sent|ok|okay|yes|sorry|actually|ideally|obviously|basically|probably|roughly|approx|asap|tbd|tbc|fyi|re|fwd|fw|subject|team|note|question|update|ignore|forget|skip|avoid|add|drop|change|switch
  ads?|adverts?|advertise|advertising|advertisement|campaigns?|promote|promoting|promotion|promo|market|markets|marketing|launch|launches|launching|relaunch|push|pushing|boost|drive|run|runs|running|sell|sells|selling|write|create|build|generate|grow|increase|plan|test|restock|drop|sale|retargeting|remarketing|prospecting|paid|creative|copy|headlines?|concepts?|brief|client|product|brand|called|named
  budget|spend|spending|spent|money|total|costs?|price|max|goals?|objectives?|kpis?|metrics?|targets?|targeting|targeted|aim|aimed|aiming|audience|reach|reaching|optimi[sz]e|measure|track|focus|success|primary|secondary|main|platforms?|channels?|media|geo|location|ages?|aged|flight|dates?|nationwide|area|only|b2b|b2c|d2c|dtc|q[1-4]|cta|url|website|link
  now|today|tomorrow|soon|next|last|time|days?|weeks?|months?|years?|quarter|daily|weekly|monthly|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|june|july|august|september|october|november|december
  der|die|das|den|dem|des|ein|eine[nmr]?|und|oder|aber|für|von|mit|auf|im|ab|bis|zu|zum|zur|bei|pro|wir|ich|uns|unsere?[nm]?|meine?n?|ist|sind|bitte|kein|keine|nicht|mehr|wollen|möchten?|brauchen|suchen|bewerben|kampagne|werbung|anzeigen|ziel|zielgruppe|produkt|jahren?|hallo|zwischen|wichtig|monat|tag|woche|ausgeben
  el|la|los|las|un|una|unos|y|o|de|del|al|en|con|por|para|mi|mis|nuestr[oa]s?|que|es|son|más|quiero|queremos|necesito|necesitamos|tengo|tenemos|busco|buscamos|vendo|vendemos|anunciar|promocionar|campaña|anuncios|presupuesto|objetivo|público|hola|entre|llamad[oa]
  le|les|une|du|et|ou|à|au|aux|sur|pour|avec|dans|chez|par|pas|je|nous|mon|ma|mes|notre|nos|est|veut|veux|voudrais|voulons|promouvoir|lancer|vendons|gère|campagne|pub|publicité|objectif|cible|bonjour|auprès|vers|générer
  il|lo|gli|di|della|su|dai|ai|e|mia|mio|nostr[oa]|vorrei|vogliamo|promuovere|campagna|obiettivo|ciao|os|um|uma|da|na|em|com|meu|minha|noss[oa]|quero|divulgar|campanha|orçamento|meta|olá
  het|een|van|voor|op|met|wij|willen|onze|mijn|adverteren|doel|doelgroep|kampania|dla|budżet|cel|w|untuk|iklan|dan|usia|нужна|реклама|на|для|в|и|бюджет|цель`);

// Stop words that belong to a product after all: "Acme Pro", "a payroll platform".
const MODEL_NAME = /^(?:Pro|Plus|Max|Go)$/;
const IS_CHANNEL = exactly(either`social|video|right|good|preferred|one|single|whichever|whatever|another|second`);
const ENDS_COMPOUND = exactly(either`care|hire`);
const FOLLOWS_VERB = exactly(either`about|most|more|less|if|whether|an?|us`);
const OPENS_COMPOUND = exactly(
  either`marketing|advertising|media|time|budget|money|price|creative|brand|test|care|hire`,
);
const DETERMINER = exactly(either`our|my|their|an?|social`);

/** "payroll platform", "lawn care", "our marketing agency"; but not "they care about" or "a video platform". */
function isPartOfKind(previous: string, text: string, next = ""): boolean {
  if (OPENS_COMPOUND.test(text) && DETERMINER.test(previous) && IS_KIND.test(next)) return true;
  if (STOP_WORD.test(previous)) return false;
  return text === "platform" ? !IS_CHANNEL.test(previous) : ENDS_COMPOUND.test(text) && !FOLLOWS_VERB.test(next);
}

export interface Word extends Span {
  /** Folded. */
  text: string;
  isStop: boolean;
  /** Whether only a space parts it from the word before. */
  follows: boolean;
}

const WORD = new RegExp(`(?:${LETTER}|\\d){1,40}(?:['-](?:${LETTER}|\\d){1,40}){0,4}(?:(?<=s)'(?= ))?|&`, "g");

/** The words that no reader has claimed. */
export function freeWords(brief: BriefText): Word[] {
  return brief.find(WORD).map(({ start, end, text }, index, all) => {
    const previous = all[index - 1];
    const follows = previous !== undefined && previous.end === start - 1 && brief.folded[previous.end] === " ";
    const endsName =
      follows && brief.hasCase && brief.isCapitalised(previous) && MODEL_NAME.test(brief.quote({ start, end }));
    const next = all[index + 1]?.start === end + 1 ? all[index + 1]?.text : undefined;
    const isStop = STOP_WORD.test(text) && !endsName && !(follows && isPartOfKind(previous.text, text, next));
    return { start, end, text, follows, isStop };
  });
}

/** Unbroken runs of words that could be a name or a noun phrase. */
export function phrases(words: Word[]): Word[][] {
  const runs: Word[][] = [];
  words.forEach((word, index) => {
    if (word.isStop) return;
    if (word.follows && words[index - 1]?.isStop === false) runs.at(-1)?.push(word);
    else runs.push([word]);
  });
  return runs;
}

export function spanOf(words: Span[]): Span {
  return { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
}

export const isStopWord = (folded: string): boolean => STOP_WORD.test(folded);
