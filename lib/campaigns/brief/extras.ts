import { either, everywhere } from "./patterns";
import type { Notes } from "./statement";
import type { BriefText } from "./text";

const MAIL_HEADER =
  /^(?:from|to|cc|bcc|sent|von|an):(?![^\n]{0,12}\d)[^\n]*|^sent from my [^\n]*|^on [^\n]{0,120} wrote:$/gm;
const GREETING = /^(?:hi|hey|hello|dear|hallo|hola|bonjour) [a-z]{2,15}(?: and [a-z]{2,15})?[,!]/gm;
const SIGNATURE =
  /^(?:thanks|thank you|cheers|best|(?:best|kind|warm) (?:regards|wishes)|regards|viele gru(?:ß|ss)e|saludos|cordialement),? ?\n[^\n\d]{1,30}$/gm;
const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d.-]{1,100}/g;
const WEB_ADDRESS =
  /(?<![\w.@-])(?:https?:\/\/[^\s<>"]{1,1900}|(?:[a-z\d-]{1,63}\.){1,4}(?:com|org|net|io|app|co|shop|store|dev|ai|example|uk|de|fr|nl|ca|au|nz|ch|eu|br|mx|jp)(?![\w-])(?:\/[^\s<>"]{0,1500})?)/g;

/** Hides the parts of a forwarded email that are about its sender. */
export function hideMailParts(brief: BriefText): void {
  for (const pattern of [MAIL_HEADER, GREETING, SIGNATURE, ADDRESS]) brief.hide(pattern);
}

/** The first web address. All are then hidden, so that their words are not read as the brief's. */
export function readUrl(brief: BriefText, notes: Notes): string | undefined {
  const written = brief
    .find(WEB_ADDRESS)
    .slice(0, 10)
    .map((match) => brief.quote(match).replace(/[.,;:!?)\]'’”]{1,5}$/, ""));
  const text = written.find((address) => !/^(?:www\.)?x\.com$/i.test(address));
  if (text === undefined) return undefined;
  brief.hide(WEB_ADDRESS);
  const url = URL.parse(/^https?:/i.test(text) ? text : `https://${text}`);
  if (url) notes.evidence.push({ field: "url", text });
  return url?.href;
}

const SUM = String.raw`(?:[$€£₹] ?\d{1,6}|\d{1,6} ?[$€£])`;
const PERCENT = String.raw`\d{1,2}(?: ?- ?\d{1,2})? ?%`;
const OFFER = everywhere(either`
  (?:up to )?(?:${PERCENT}|${SUM}) (?:off|discount)(?: (?:everything|sitewide|(?:your |the |their )?first [a-z]{3,10}|all [a-z]{3,12}|orders over ${SUM}|for (?:new|first-time) [a-z]{3,12}|for students|with code [a-z\d]{3,15}))?
  free (?:shipping|delivery)(?: (?:on orders )?(?:over|above) ${SUM})?|(?:\d{1,3}-(?:day|night) )?free (?:trial|consultation|quotes?|estimates?)|\d{1,3}-(?:day|night) trial
  buy one,? get one(?: free)?|half[ -]price|first (?:month|class|lesson|week|box|session) (?:is )?free
  (?:bis zu |hasta (?:un )?|jusqu'à |fino al |até )?${PERCENT} (?:rabatt|de descuento|de réduction|de remise|di sconto|de desconto|korting)
  (?:kostenloser|gratis) versand|envío gratis|livraison (?:gratuite|offerte)|frete grátis`);

export function readOffer(brief: BriefText, notes: Notes): string | undefined {
  for (const { index: start, 0: text } of brief.folded.matchAll(OFFER)) {
    const span = { start, end: start + text.length };
    if (/\b(?:no|not|don't|never|without|last|used to|competitors?|kein|sin|pas)\b/.test(brief.before(span))) continue;
    brief.claim(span);
    notes.evidence.push({ field: "offer", text: brief.quote(span) });
    return brief.quote(span);
  }
  return undefined;
}
