import type { Amount } from "./amounts";
import { LETTER, anywhere, atEnd, atStart, either, everywhere } from "./patterns";
import { KIND_OF_PRODUCT } from "./product-kinds";
import type { BriefText } from "./text";

/** `budget` is called so, `spend` is money to be spent, `plain` has no cue, and `other` is a price, a target or history. */
export type Role = "budget" | "spend" | "plain" | "withdrawn" | "other";

export const BUDGET_WORD = either`
  ${LETTER}{0,10}bud?gett?(?:s|ed|en)?|(?:ad|media) spend|presupuesto|orçamento|verba|budżet|bütçe|anggaran|enveloppe|etat
  бюджет|予算|预算|預算|예산|ميزانية|बजट`;

const SPENDING = either`
  spend(?:ing)?|invest(?:ing|ment|ieren|ir|ire)?|inversión|invertir|afford|spare|risk|allocat(?:ed?|ion)|approved|signed off
  set aside|earmarked|put(?:ting)?|money|funds|cap(?:ped)?|(?:we|i)(?:'ve| have| can do| could do)(?: got)?|have|got|make it
  ausgeben|haben|gastar|tengo|tenemos|temos|tenho|dépenser|avons|spendere|cut to|(?:raised?|increased?|bump(?:ed)?|up) (?:it )?to|now`;

const COST_TARGET = either`
  [et]?cp[acilmv]|cac|cost[ -]per[ -][a-z-]{2,15}|bids?|kosten pro [a-z]{2,15}|(?:coste?o?|coût|custo) p[oa]r [a-z]{2,15}|klickpreis`;

const PRICE_OR_HISTORY = either`
  costs?|costing|prices?|priced|pricing|(?:sells?|selling|sold|retails?|retailing|goes|go) (?:for|at)|rrp|msrp|charges?|fees?|worth|valued
  start(?:s|ing)? (?:at|from)|aov|ltv|(?:order|basket|cart|lifetime|deal|contract) (?:value|size)|average (?:order|basket|sale|ticket|job)|margins?
  (?:shipping|delivery|orders?|purchases?) (?:over|above|on)|save|saves|give ?away|giving away|win|prizes?|discount|coupon|voucher
  revenue|turnover|arr|mrr|profit|made|earn(?:s|ed|ing)?|making|income|hhi|salary|salaries|normally|usually|raised|raising|raise(?! (?:it|the))|grossed|generated?
  spent|wasted|burn(?:ed|t)|blew|lost|paid|did|last (?:year|quarter|month|time|campaign)(?:'s)?(?: [a-z]{1,8}){0,3}|who spend|competitors? [a-z]{1,10}
  koste[tn]|preis|umsatz|cuestan?|precio|vale|facturamos|coûtent?|prix|chiffre d'affaires|custa|preço|costa|prezzo|kost|prijs|価格|цена|стоит`;

const CUE = everywhere(
  `(?:(?<other>${COST_TARGET}|${PRICE_OR_HISTORY})|(?<budget>${BUDGET_WORD})|(?<spend>${SPENDING}))`,
);

const HEDGE = either`about|around|roughly|only|just|maybe|approx\.?|approximately|like|under|below|over|still|now|~|ca\.`;
const WITHDRAWN = atEnd(either`
  (?:ignore|forget|disregard|scratch|not|instead of|rather than|down from|up from|nicht|statt|pas|no)(?: the| that| my)?
  (?:was|were)(?: going to be| supposed to be| originally)?|originally(?: [a-z]{1,10}){0,2}|(?:i|we) said|asked for|had planned|used to be
  (?:cut|reduced?|raised?|increased?|changed?|dropped|went|gone|moved?)(?: [a-z]{1,8}){0,3} from`);
const STATED_PRICE = atEnd(`${either`is|are|it's|they're|from|at|ab|desde|à partir de|dès|under|below`}(?: ${HEDGE})?`);
const PRODUCT_LINE = /^[^a-z]{0,6}(?:product|what|item|offer|produkt|producto|produit)s? ?:/;
const OURS = anywhere(
  either`correction|actually|sorry|total|limit|max|maximum|ceiling|all (?:we|i)|what (?:we|i)|number|amount|looking|thinking|pot|anything|keep it|stay`,
);

const OTHER_AFTER = atStart(either`
  each|apiece|cada|off|discount|rabatt|de descuento|de réduction|credit|cashback|gift|voucher|coupon|prize|bonus|value|price|rrp|retail|fee|deposit
  plan|subscription|ticket|(?:target |max |average )?${COST_TARGET}|aov|seed|series [a-d]|\+? ?(?:household|income|earners|salary)
  (?:in |of )?(?:annual |monthly )?(?:revenue|sales|arr|mrr|funding|profit|income|donations)
  (?:an?|pro|por|par|la|le) (?:bag|box|bottle|jar|pair|piece|pack|unit|head|person|night|session|class|lesson|ticket|lead|click|install|pop|stück|pièce|unidad)
  (?:a|per|/) ?(?:month|mo|year) (?:per|a|each|plan|subscription|membership)`);
const TRAILING_LABEL = atStart(`${COST_TARGET}(?= (?:on|with|from|and) )`);
const PER_ITEM = /^(?: per |\/)[a-z]{3}/;
const PER_SPELL = atStart(
  `(?:each |every |per |/)${either`
  days?|weeks?|wk|(?:calendar )?months?|mo|mth|year|yr|annum|quarter|campaign|platform|channel|jour|semaine|mois|tag|woche|monat|día|semana|mes|giorno|mese|maand|månad|vecka|dag|bulan|hari|il|la`}`,
);
// "our $49 course", "our course ($49)"
const BEFORE_A_PRICE_TAG = atEnd(either`our|my|a|the|their|sell|selling`);
const NAMES_A_PRODUCT = anywhere(KIND_OF_PRODUCT);
const PRICE_IN_BRACKETS = atEnd(`${KIND_OF_PRODUCT} \\(`);
const BUDGET_AFTER = atStart(
  either`(?:[a-z/]{1,9} ){0,2}${BUDGET_WORD}(?! ?(?:is|:|of|de))|(?:in )?total|all[ -]in|overall|insgesamt|(?:en|au|no) total`,
);
const SPEND_AFTER = atStart(
  either`to (?:spend|work with|play with|invest|burn|test|promote|put)|left|available|(?:for|on|in) (?:[a-z]{1,10} )?(?:ads|advertising|media)|behind|spend|campaign`,
);

/** What a sum of money is, going by the nearest cue. `previous` is the sum before it, whose cues are its own. */
export function roleOf(brief: BriefText, amount: Amount, previous?: Amount): Role {
  const sentence = brief.before(amount, "sentence");
  const sincePrevious = (text: string) =>
    previous ? text.slice(Math.max(0, text.length - (amount.start - previous.end))) : text;
  // In "a $10 CPA on $5,000" the label belongs to the sum that it follows.
  const clause = sincePrevious(brief.before(amount)).replace(previous ? TRAILING_LABEL : /^$/, "");
  const after = brief.after(amount);
  const beyondPeriod = after.replace(PER_SPELL, "");
  if (WITHDRAWN.test(clause)) return "withdrawn";
  // In Italian "per" also means "for".
  if (OTHER_AFTER.test(beyondPeriod) || (PER_ITEM.test(beyondPeriod) && brief.language !== "it")) return "other";

  const cues = [...(clause.trim().length > 2 ? clause : `${brief.heading(amount)} ${clause}`).matchAll(CUE)].map(
    (cue) => cue.groups ?? {},
  );
  const nearest = cues.at(-1);
  if (nearest?.budget) return "budget";
  if (BUDGET_AFTER.test(after) && !nearest?.other) return "budget";
  if (SPEND_AFTER.test(after) && !/spent|wasted|last /.test(clause)) return "spend";
  if (nearest?.other) return "other";
  if (nearest?.spend) return cues.some((cue) => cue.budget) ? "budget" : "spend";
  if (
    PRODUCT_LINE.test(sentence) ||
    (STATED_PRICE.test(clause) && !amount.upTo && !OURS.test(clause) && !/^ ?(?:a |per |\/)?da/.test(after))
  )
    return "other";
  const nounAfter = /^(?: (?!on |for |per |a |to |in )[a-z-]+){1,3}/.exec(beyondPeriod)?.[0] ?? "";
  return (BEFORE_A_PRICE_TAG.test(clause) && NAMES_A_PRODUCT.test(nounAfter)) || PRICE_IN_BRACKETS.test(clause)
    ? "other"
    : "plain";
}
