import { AppError } from "@/lib/platform/errors";
import { detectLanguage } from "../brief/language";
import { fold } from "../brief/patterns";
import { listed } from "../findings/wording";
import { actionsOf, buttonFor, callToActionOn, findButton } from "../platforms/calls-to-action";
import { PLATFORMS } from "../platforms/table";
import { MIN_VARIATIONS, type CampaignParameters, type CopyContent, type CopyDraft, type Finding } from "../schemas";
import { actionsFor, fitsKpis } from "./goals";
import { textFindings } from "./limits";
import { areAlike, wordsOf } from "./variety";

const warning = (field: string, message: string, suggestion: string): Finding => ({
  severity: "warning",
  field,
  message,
  suggestions: [suggestion],
});
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });
export const languageName = (code: string): string => LANGUAGE_NAMES.of(code) ?? code;

function limitFindings({ headlines, bodyText }: CopyDraft, { platforms }: CampaignParameters): Finding[] {
  const blank = (field: string, texts: string[]): Finding[] =>
    texts.flatMap((text, index) =>
      text.trim()
        ? []
        : [
            {
              severity: "error",
              field: `${field}.${index}`,
              message: `${field === "headlines" ? "Headline" : "Body text"} ${index + 1} is empty.`,
              suggestions: ["Write it or remove it."],
            },
          ],
    );
  return [
    ...blank("headlines", headlines),
    ...blank("bodyText", bodyText),
    ...platforms.flatMap((platform) => [
      ...headlines.flatMap((text, index) => textFindings(platform, "headline", text, index)),
      ...bodyText.flatMap((text, index) => textFindings(platform, "body", text, index)),
    ]),
  ];
}

function buttonFindings({ callsToAction }: CopyDraft, { platforms, kpis }: CampaignParameters): Finding[] {
  const [platform] = platforms;
  if (!platform) return [];
  const { name, callsToAction: buttons } = PLATFORMS[platform];
  return callsToAction.flatMap((button, index): Finding[] => {
    const field = `callsToAction.${index}`;
    if (!findButton(platform, button) && actionsOf(button).length === 0) {
      return [
        {
          severity: "error",
          field,
          message: `“${button}” is not among ${name}'s calls to action.`,
          suggestions: [`Use one of: ${Object.keys(buttons).join(", ")}.`],
        },
      ];
    }
    if (fitsKpis(platform, callToActionOn(platform, button).label, kpis)) return [];
    return [
      warning(
        field,
        `“${button}” does not ask for ${listed(kpis, "disjunction")}.`,
        `Use “${buttonFor(platform, actionsFor(kpis))}”.`,
      ),
    ];
  });
}

function varietyFindings({ headlines, bodyText }: CopyDraft): Finding[] {
  const count = Math.max(headlines.length, bodyText.length);
  const variations = Array.from({ length: count }, (_, index) =>
    wordsOf(`${headlines[index] ?? ""} ${bodyText[index] ?? ""}`),
  );
  const repeats = variations.flatMap((words, index) => {
    const twin = variations.slice(0, index).findIndex((earlier) => areAlike(earlier, words));
    return twin < 0
      ? []
      : [
          warning(
            `headlines.${index}`,
            `Variations ${twin + 1} and ${index + 1} share half their words or more.`,
            "Give each its own angle.",
          ),
        ];
  });
  return count >= MIN_VARIATIONS
    ? repeats
    : [
        warning(
          "headlines",
          `There are fewer than ${MIN_VARIATIONS} variations to test against each other.`,
          "Add another.",
        ),
        ...repeats,
      ];
}

function namesProduct(headlines: string[], { productName, productDescription }: CampaignParameters): boolean {
  // A name too long for any headline is named by its first word, and a kind by its last.
  const name = productName && productName.length > 30 ? productName.split(" ")[0] : productName;
  const mark = fold(name ?? productDescription?.split(" ").at(-1) ?? "");
  return headlines.some((headline) => fold(headline).includes(mark));
}

/** Every way in which copy falls short. Errors break a platform's rules; warnings are about quality. */
export function checkCopy(draft: CopyDraft, parameters: CampaignParameters): Finding[] {
  const product = parameters.productName ?? parameters.productDescription;
  return [
    ...limitFindings(draft, parameters),
    ...buttonFindings(draft, parameters),
    ...varietyFindings(draft),
    ...(namesProduct(draft.headlines, parameters)
      ? []
      : [warning("headlines", `No headline names ${product}.`, "Name it in at least one.")]),
  ];
}

export function languageFindings(language: string | null, parameters: CampaignParameters): Finding[] {
  if (language === null || language === parameters.language) return [];
  const [written, wanted] = [language, parameters.language].map(languageName);
  return [
    warning(
      "language",
      `The copy is in ${written}, not in the brief's ${wanted}.`,
      `Send a draft in ${wanted}, or configure a model to write it.`,
    ),
  ];
}

export const languageOf = ({ headlines, bodyText }: CopyDraft): string | null =>
  detectLanguage([...headlines, ...bodyText].join(" ")) ?? null;

/** The draft with its spacing tidied and its buttons in the first platform's own words. */
export function toContent(
  draft: CopyDraft,
  { platforms: [platform] }: CampaignParameters,
  language: string | null,
  warnings: Finding[],
): CopyContent {
  return {
    headlines: draft.headlines.map((text) => text.trim()),
    bodyText: draft.bodyText.map((text) => text.trim()),
    callsToAction: draft.callsToAction.map((button) => (platform ? callToActionOn(platform, button).label : button)),
    variations: Math.max(draft.headlines.length, draft.bodyText.length),
    language,
    warnings,
  };
}

const CLAIM =
  /(?<![\p{L}\d-])(?:\d[\d.,]*\d|\d|#1|best(?:-selling)?|leading|fastest|cheapest|guaranteed?|award-winning|proven|certified|top-rated|trusted|free|limited time|(?:thousands|millions) of)(?![\p{L}\d])/giu;

const FIGURE = /(\d[\d.,]*\d|\d)( ?(?:%|per ?cent))?/giu;
const digitsOf = (figure = "") => figure.replace(/[.,]|^0+(?=\d)/g, "");

/** Whole figures and words only: a budget of 5000 does not found "50", nor an age of 50 "50% off". */
function isFounded(claim: string, isShare: boolean, facts: string): boolean {
  if (!/^\d/.test(claim)) return new RegExp(`(?<!\\p{L})${claim}(?![\\p{L}\\d])`, "u").test(facts);
  return [...facts.matchAll(FIGURE)].some(
    ([, figure, percent]) => digitsOf(figure) === digitsOf(claim) && (!isShare || percent),
  );
}

/** Figures and boasts in the copy that `facts` do not hold. */
export function claimFindings({ headlines, bodyText }: CopyDraft, facts: string): Finding[] {
  const known = facts.toLowerCase();
  const copy = [...headlines, ...bodyText].join("\n").toLowerCase();
  const claims = [...copy.matchAll(CLAIM)]
    .filter(
      ({ 0: claim, index }) =>
        !isFounded(claim, /^ ?%/.test(copy.slice(index + claim.length, index + claim.length + 2)), known),
    )
    .map(([claim]) => `“${claim}”`);
  const unfounded = [...new Set(claims)];
  if (unfounded.length === 0) return [];
  return [
    warning(
      "bodyText",
      `The copy says ${listed(unfounded)}, which the brief and the brand's description do not.`,
      "Remove the claim, or make sure that it is true.",
    ),
  ];
}

export const factsOf = (
  { productName, productDescription, offer, startDate, endDate }: CampaignParameters,
  ...more: (string | undefined)[]
): string => [productName, productDescription, offer, startDate, endDate, ...more].filter(Boolean).join("\n");

interface AcceptOptions {
  /** A person changed it by hand, and vouches for its claims. */
  edited?: boolean;
  /** The brief and the brand's description, against which claims are checked. */
  facts?: string;
}

/** Takes copy that somebody else wrote, or refuses it with the limits that it breaks. */
export function acceptDraft(
  draft: CopyDraft,
  parameters: CampaignParameters,
  { edited, facts }: AcceptOptions = {},
): CopyContent {
  const findings = checkCopy(draft, parameters);
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0) {
    throw new AppError(
      "VALIDATION_ERROR",
      errors
        .slice(0, 3)
        .map(({ message }) => message)
        .join(" "),
      {
        details: { findings: errors },
        suggestions: [...new Set(errors.flatMap(({ suggestions }) => suggestions ?? []))].slice(0, 3),
      },
    );
  }
  const language = languageOf(draft);
  const claims = edited ? [] : claimFindings(draft, factsOf(parameters, facts));
  return toContent(draft, parameters, language, [...findings, ...claims, ...languageFindings(language, parameters)]);
}
