import { detectLanguage } from "../brief/language";
import { fold } from "../brief/patterns";
import type { Trade } from "../brief/product-kinds";
import { actionsOf, buttonFor, findButton, type Action } from "../platforms/calls-to-action";
import type { CampaignParameters, CopyContent, Finding, PlatformId } from "../schemas";
import { checkCopy, languageFindings, toContent } from "./check";
import { ENGLISH } from "./english";
import { actionsFor } from "./goals";
import { textFindings, type TextField } from "./limits";
import type { Angle, Phrasebook } from "./phrasebook";
import { subjectOf, type BrandFacts, type Subject } from "./subject";
import { TRANSLATIONS } from "./translations";
import { areAlike, wordsOf } from "./variety";

export interface CopyRequest {
  parameters: CampaignParameters;
  brand?: BrandFacts;
  /** The brief as it was written. */
  brief?: string;
  variations: number;
  /** How many times copy has been written before, so that each take differs. */
  take?: number;
}

const ACTION_WORDS: [Action, RegExp][] = [
  ["tickets", /\btickets?\b|\bentradas\b|\bbillets\b/],
  ["signUp", /\bsign[ -]?ups?\b|\bregist|\bsubscri|\btrials\b|\benrol|\banmeldungen|\binscri|\bcadastros/],
  ["book", /\bbookings\b|\breserv|\bappointments\b|\bbuchungen/],
  ["donate", /\bdonat|\bspenden/],
  ["apply", /\bapplica(?:nts|tions)\b/],
  ["shop", /\bsales\b|\bpurchases\b|\borders\b/],
];
const ACTIONS_BY_TRADE: Partial<Record<Trade, Action[]>> = {
  app: ["install", "signUp"],
  game: ["install"],
  software: ["signUp"],
  learning: ["signUp"],
  event: ["signUp"],
  fitness: ["signUp"],
  show: ["listen", "signUp"],
  care: ["book"],
  travel: ["book"],
  trade: ["contact", "book"],
  advice: ["contact", "book"],
  property: ["contact", "book"],
  cause: ["donate"],
};

/** Of the actions that serve the KPIs, the one that the brief's words or the trade point to. */
function chooseButton({ parameters, brief = "" }: CopyRequest, { trade }: Subject, platform: PlatformId): string {
  const fitting = actionsFor(parameters.kpis);
  const text = fold(brief.slice(0, 5000));
  const hinted = [
    ...ACTION_WORDS.filter(([, words]) => words.test(text)).map(([action]) => action),
    ...((trade && ACTIONS_BY_TRADE[trade]) ?? []),
  ];
  // The ads are stills, so they ask for a view only where nothing else is counted.
  const isOnlyAttention = fitting.length === 0 || (fitting[0] === "watch" && parameters.kpis.length > 1);
  if (isOnlyAttention) return buttonFor(platform, trade === "show" ? ["listen"] : []);
  const isLeadForm = fitting[0] === "contact";
  const button = buttonFor(platform, [
    ...hinted.filter((action) => fitting.includes(action) && !(isLeadForm && action === "book")),
    ...fitting,
  ]);
  return (
    (isLeadForm && trade === "trade" && findButton(platform, "Get Quote")) ||
    (button === "Request Demo" && trade !== "software" ? "Sign Up" : button)
  );
}

interface Ending {
  closers: string[];
  /** The ad asks only for attention, so its button says enough. A search ad has no button. */
  isSoft: boolean;
}

interface Variation {
  headline: string;
  body: string;
  words: Set<string>;
}

/** The first wording of an idea that every platform shows in full and that does not echo the variations so far. */
function word(
  idea: Angle,
  { closers, isSoft }: Ending,
  earlier: Variation[],
  platforms: PlatformId[],
): Variation | undefined {
  const fits = (field: TextField, text: string) =>
    platforms.every((platform) => textFindings(platform, field, text).length === 0);
  const headline = idea.headlines.find(
    (text) => fits("headline", text) && !earlier.some((other) => areAlike(wordsOf(other.headline), wordsOf(text))),
  );
  if (headline === undefined) return undefined;
  const unused = closers.filter((closer) => !earlier.some(({ body }) => body.endsWith(closer)));
  for (const opening of idea.bodies) {
    // A closer that repeats a word of the ad reads as tacked on.
    const said = wordsOf(`${headline} ${opening}`);
    const isInvitation = isSoft && !/[?？]$/.test(opening);
    const fresh = isInvitation
      ? []
      : unused.filter((closer) => ![...wordsOf(closer)].some((item) => item.length > 3 && said.has(item)));
    for (const body of [...fresh.map((closer) => `${opening}${opening.endsWith("。") ? "" : " "}${closer}`), opening]) {
      const words = wordsOf(`${headline} ${body}`);
      if (fits("body", body) && !earlier.some((other) => areAlike(other.words, words)))
        return { headline, body, words };
    }
  }
  return undefined;
}

function rotated<T>(items: T[], by: number): T[] {
  const at = items.length > 0 ? by % items.length : 0;
  return [...items.slice(at), ...items.slice(0, at)];
}

/** A name or kind too long for a headline is cut down to the words that identify it. */
function shortened(subject: Subject, book: Phrasebook): Angle[] {
  const { name, kind } = subject;
  const words = (name ?? kind ?? "").split(" ");
  const cuts = words.slice(1).map((_, index) => (name ? words.slice(0, -index - 1) : words.slice(index + 1)).join(" "));
  return cuts
    .filter((cut) => !/(?:^| )(?:the|of|and|for|&)$/i.test(cut))
    .flatMap((cut) => book.naming(name ? { ...subject, name: cut } : { ...subject, kind: cut }));
}

const NOTHING_TO_SELL: Finding = {
  severity: "warning",
  field: "productName",
  message: "Neither the brief nor the brand says what is being sold, so this copy is general.",
  suggestions: ["Say what the product is, then write the copy again."],
};

/** Copy made by rules. It asks and invites, and states nothing beyond the brief and the brand's description. */
export function writeCopyByRules(request: CopyRequest): CopyContent {
  const { parameters, brand, take = 0 } = request;
  const { platforms } = parameters;
  const translation = TRANSLATIONS.get(parameters.language);
  const [language, book] = translation ? [parameters.language, translation] : ["en", ENGLISH];
  const facts = subjectOf(parameters, brand, request.brief);
  // Words in another language would not sit in these sentences. A name sits in any.
  const isForeign = language !== parameters.language;
  const subject: Subject = {
    ...facts,
    ...(isForeign && { name: facts.name ?? facts.kind, kind: undefined, group: undefined, offer: undefined }),
    description: (detectLanguage(facts.description ?? "") ?? language) === language ? facts.description : undefined,
  };

  const button = chooseButton(request, subject, platforms[0] ?? "facebook");
  const action =
    actionsOf(button).find((candidate) => actionsFor(parameters.kpis).includes(candidate)) ??
    actionsOf(button)[0] ??
    "learn";
  const ending = {
    closers: rotated(book.closers[action] ?? book.closers.learn, take),
    isSoft: (action === "learn" || action === "watch") && !platforms.includes("google"),
  };
  const chosen: Variation[] = [];
  const add = (ideas: Angle[], most: number) => {
    for (const idea of ideas) {
      const variation = chosen.length < most ? word(idea, ending, chosen, platforms) : undefined;
      if (variation) chosen.push(variation);
    }
  };
  const general = book
    .others({ isCountable: false })
    .filter(({ bodies, headlines }) => bodies.length > 0 && headlines.length > 0);
  const specific = book
    .others(subject)
    .filter(({ bodies, headlines }) => bodies.length > 0 && headlines.length > 0)
    .slice(0, -general.length);
  add([...rotated(book.naming(subject), take), ...shortened(subject, book)], 1);
  add([...rotated(specific, take * 2), ...rotated(general, take)], request.variations);

  const draft = {
    headlines: chosen.map(({ headline }) => headline),
    bodyText: chosen.map(({ body }) => body),
    callsToAction: chosen.map(() => button),
  };
  const warnings = [
    ...((subject.name ?? subject.kind) ? [] : [NOTHING_TO_SELL]),
    ...languageFindings(language, parameters),
    ...checkCopy(draft, parameters),
  ];
  return toContent(draft, parameters, language, warnings);
}
