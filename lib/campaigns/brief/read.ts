import { AppError } from "@/lib/platform/errors";
import { MAX_BRIEF_LENGTH, type Reading } from "../schemas";
import { readAges } from "./ages";
import { findAmounts } from "./amounts";
import { readAudience } from "./audience";
import { readBudget } from "./budget";
import { readDates } from "./dates";
import { hideMailParts, readOffer, readUrl } from "./extras";
import { readKpis } from "./kpis";
import { merge } from "./merge";
import { hasAudience } from "./parameters";
import { anywhere, either } from "./patterns";
import { readPlaces } from "./places";
import { readFormats, readPlatforms } from "./platforms";
import { readProduct } from "./product";
import type { Notes, Statement } from "./statement";
import { BriefText, unique } from "./text";

export interface ReadOptions {
  /** The reading that this message answers or amends. */
  earlier?: Reading;
  /** YYYY-MM-DD. It gives a year to dates that lack one. */
  today: string;
}

const ADDS = anywhere(
  either`also|add|too|as well|in addition|^(?:and|plus)|auch|zusätzlich|también|añade|aussi|ajoute[rz]?|anche|também|ook`,
);
const REPLACES = anywhere(either`only|just|instead(?! of)|switch to|nur|solo|seulement|uniquement|apenas|alleen`);

const NAMES_PRODUCT = anywhere(either`product(?: ?:| is)|(?:we|i) sell`);

export function checkLength(input: string): void {
  if (input.length <= MAX_BRIEF_LENGTH) return;
  const [length, limit] = [input.length, MAX_BRIEF_LENGTH].map((count) => count.toLocaleString("en"));
  throw new AppError("PAYLOAD_TOO_LARGE", `The brief has ${length} characters, and the limit is ${limit}.`, {
    suggestions: ["Send the part that gives the product, budget, platforms, audience and goal."],
  });
}

/** What one message says. The order matters: each reader claims its words, and the vaguest readers go last. */
export function readStatement(input: string, { earlier, today }: ReadOptions): Statement {
  const known = earlier?.parameters;
  const brief = new BriefText(input, known?.language);
  const notes: Notes = { evidence: [], doubts: [] };
  hideMailParts(brief);
  const productUrl = readUrl(brief, notes);
  const flight = readDates(brief, today, notes);
  const amounts = findAmounts(brief);
  const offer = readOffer(brief, notes);
  const { targets, ...kpis } = readKpis(brief, amounts, notes);
  const { mentions, ...platforms } = readPlatforms(brief, notes);
  const formats = readFormats(
    brief,
    mentions,
    platforms.wanted.length > 0 ? platforms.wanted : (known?.platforms ?? []),
  );
  const ageRange = readAges(brief, notes);
  const places = readPlaces(brief, notes);
  const countries = unique([
    ...places.wanted.flatMap(({ country }) => country ?? []),
    ...(known?.targetAudience.countries ?? []),
  ]);
  const budget = readBudget(brief, { amounts, platforms: mentions, countries, isAnswer: known !== undefined }, notes);

  // A short answer that says nothing else answers the question that is open.
  const isBare = known !== undefined && notes.evidence.length === 0 && input.length < 80;
  const lacksProduct = !known?.productName && !known?.productDescription;
  const lacksAudience = !known || !hasAudience(known);
  const open = !isBare || lacksProduct === lacksAudience ? undefined : lacksProduct ? "product" : "audience";
  const asked = isBare && NAMES_PRODUCT.test(brief.folded) ? "product" : open;
  const audience = readAudience(brief, asked, notes);
  const product = readProduct(
    brief,
    { isAsked: isBare && lacksProduct && audience.demographics.length === 0, isKnown: !lacksProduct },
    notes,
  );

  const lists = ADDS.test(brief.folded) ? "add" : REPLACES.test(brief.folded) ? "replace" : undefined;
  const details = { ...product, ...flight, durationDays: flight.durationDays ?? budget.days, productUrl, offer };
  return {
    ...notes,
    ...audience,
    budget,
    platforms,
    formats,
    places,
    kpis,
    kpiTargets: targets,
    ageRange,
    details,
    lists,
    language: brief.language,
  };
}

export function readBriefByRules(input: string, options: ReadOptions): Reading {
  checkLength(input);
  return merge(readStatement(input, options), options.earlier);
}
