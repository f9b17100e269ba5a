import type { Brand } from "@/lib/brand/schemas";
import { anywhere, either, exactly, fold } from "../brief/patterns";
import { TRADES, type Trade } from "../brief/product-kinds";
import { countriesOf } from "../brief/gazetteer";
import { countryName } from "../platforms/countries";
import type { CampaignParameters } from "../schemas";
import { actionsFor } from "./goals";

export type BrandFacts = Pick<Brand, "name" | "description">;

/** All that copy may say. */
export interface Subject {
  name?: string;
  kind?: string;
  /** Whether the kind takes "a": a blender, but not a cookware. */
  isCountable: boolean;
  trade?: Trade;
  offer?: string;
  /** The brand's own sentence about itself, where the brand is what is sold. */
  description?: string;
  /** A group that can be addressed by name. */
  group?: string;
  /** The one town or region that the ads run in. */
  town?: string;
  /** The name and the kind as the brief joined them, which is grammatical in any language. */
  title?: string;
}

const UNCOUNTABLE = exactly(either`
  [a-z-]*(?:[^s]s|ing|ware|wear|care|ery|ics|ance|ment|ture|phy|ity|apy)|jewelry|food|oil|sunscreen|makeup|shampoo|soap|perfume|coffee|espresso|tea|matcha|gin|beer|wine|whiske?y|vodka|rum|cider|kombucha|juice|soda|lemonade
  cheese|chocolate|jerky|honey|granola|ghee|bread|pasta|candy|cream|kibble|apparel|fashion|decor|gear|yoga|fitness|repair|control|payroll|advice|art|music|merch|dental|legal|law|estate|massage|hvac|installation|crossfit|travel|storage|delivery|solar
  milk|water|butter|yogh?urt|flour|rice|salt|sugar|sauce|jam|syrup|meat|beef|seafood|fish|produce|cereal|popcorn|sushi|gelato|boba|protein|powder|tequila|bourbon|champagne|sake|cannabis|cbd
  lingerie|luggage|denim|leather|wool|yarn|fabric|linen|paint|wallpaper|paper|wood|firewood|timber|lumber|mulch|compost|turf|toothpaste|deodorant|detergent|litter|incense|nutrition|tuition|education|health|energy|broadband|internet|fuel|security|design|support|research|construction|removal|hire|wellness`);
const COUNTABLE = exactly(
  either`bakery|brewery|winery|roastery|gallery|nursery|eatery|battery|ring|charity|university|tournament|supplement|apartment|lens`,
);

// Ads may not imply that they know a person's age, sex, health or circumstances, and jargon is not for the public.
const UNSPEAKABLE = anywhere(either`
  women|woman|men|males?|females?|girls|boys|ladies|lads|guys|adults|teens|teenagers|kids|children|seniors|retirees|elderly|pensioners|boomers|millenn?ials|gen|singles|patients|immigrants|expats|veterans|voters
  people|folks|consumers|buyers|shoppers|abandoners|users|customers|visitors|households|players|listeners|makers|affluent|wealthy|rich|income|worth|rural|urban|suburban|older|young|pregnant|[a-z]+ic|christian|muslim|jewish|black|asian|latino|gay|lgbtq?|smbs|smes|\d+`);

const TRADE_TESTS = Object.entries(TRADES).map(([trade, nouns]) => ({
  trade: trade as Trade,
  ends: new RegExp(`(?:^| )${nouns}$`),
}));

function tradeOf(kind = "", name = ""): Trade | undefined {
  const [noun, title] = [fold(kind), fold(name)];
  // The last noun decides, except a general one: "meal kits" are about meals.
  const specific = noun.replace(/ (?:brand|company|business|subscription|box(?:es)?|kits?)$/, "");
  const found = [specific, noun, kind ? "" : title].flatMap(
    (text) => TRADE_TESTS.find(({ ends }) => ends.test(text)) ?? [],
  );
  return found[0]?.trade;
}

export function subjectOf(parameters: CampaignParameters, brand: BrandFacts = {}, brief = ""): Subject {
  const { productName, productDescription, offer, targetAudience } = parameters;
  const about = fold(`${brand.name ?? ""} ${brand.description ?? ""}`);
  const noun =
    fold(productDescription ?? "")
      .split(" ")
      .at(-1) ?? "";
  // A project's brand may advertise something that its description is not about.
  const isBrand = productName ? about.includes(fold(productName)) : about.includes(noun);
  const name = productName ?? (isBrand ? brand.name : undefined);
  const kind = productDescription ?? undefined;
  const [place, ...otherPlaces] = targetAudience.location;
  const isTown =
    place !== undefined &&
    otherPlaces.length === 0 &&
    place.length > 3 &&
    countriesOf(place).length > 0 &&
    !countriesOf(place).map(countryName).includes(place);
  const [group, ...otherGroups] = targetAudience.demographics;
  const isSpeakable =
    group !== undefined && otherGroups.length === 0 && /^[\p{L} -]+s$/u.test(group) && !UNSPEAKABLE.test(fold(group));
  return {
    name,
    kind,
    isCountable: COUNTABLE.test(noun) || !UNCOUNTABLE.test(noun),
    trade: tradeOf(kind, name) ?? (actionsFor(parameters.kpis)[0] === "install" ? "app" : undefined),
    offer: offer ?? undefined,
    description: isBrand ? brand.description?.trim() : undefined,
    group: isSpeakable ? group.replace(/\b\p{Lu}\p{Ll}+|\b\p{Lu}{4,}\b/gu, (word) => word.toLowerCase()) : undefined,
    town: isTown ? place : undefined,
    title: [`${name} ${kind}`, ...[" ", " von ", " de ", " di ", " van "].map((link) => kind + link + name)].find(
      (title) => brief.includes(title),
    ),
  };
}
