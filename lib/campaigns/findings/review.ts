import { hasAudience } from "../brief/parameters";
import { DEFAULT_FLIGHT_DAYS } from "../platforms/schedule";
import { PLATFORMS } from "../platforms/table";
import {
  PlatformId,
  type CampaignParameters,
  type Finding,
  type MissingField,
  type Question,
  type Reading,
  type Review,
} from "../schemas";
import { audienceFindings } from "./audience";
import { budgetFindings } from "./budget";
import { targetFindings } from "./targets";
import { listed, platformNames } from "./wording";

export interface ReviewOptions {
  /** YYYY-MM-DD. */
  today: string;
  brand?: { name?: string };
}

const CURRENCY_BY_COUNTRY: Record<string, string> = {
  GB: "GBP",
  CA: "CAD",
  AU: "AUD",
  NZ: "NZD",
  IN: "INR",
  MX: "MXN",
  BR: "BRL",
  JP: "JPY",
  CH: "CHF",
  SE: "SEK",
  NO: "NOK",
  DK: "DKK",
};

function budgetQuestion({ parameters, pendingBudget }: Reading): Question {
  if (!pendingBudget)
    return {
      field: "budget",
      question:
        "What is the budget? Give the amount, the currency, and whether it is in total or per day, week or month.",
    };
  const local = parameters.targetAudience.countries.flatMap((code) => CURRENCY_BY_COUNTRY[code] ?? []);
  return {
    field: "budget",
    question: `Which currency is the budget of ${pendingBudget.amount.toLocaleString("en-US")} in?`,
    options: [...new Set([...local, "USD", "EUR", "GBP"])],
  };
}

function questionsFor(reading: Reading, missing: MissingField[], { brand }: ReviewOptions): Question[] {
  const { productName, productDescription, platforms, formats, kpis } = reading.parameters;
  const { budget, startDate, endDate, durationDays } = reading.parameters;
  const questions: (Question | false)[] = [
    missing.includes("budget") && budgetQuestion(reading),
    missing.includes("platform") && {
      field: "platform",
      question: "Which platforms should the ads run on?",
      options: PlatformId.options.map((id) => PLATFORMS[id].name),
    },
    missing.includes("audience") && {
      field: "audience",
      question: "Who is the audience? Give a group, an age range or a place.",
    },
    ...reading.doubts,
    !productName &&
      !productDescription && {
        field: "product",
        question: "What product or service is being sold?",
        ...(brand?.name && { options: [`Product: ${brand.name}`] }),
      },
    platforms.includes("google") &&
      !formats.google && {
        field: "platform",
        question: "Is Google for Search or Display? Search is assumed.",
        options: ["Google Search", "Google Display"],
      },
    budget?.period === "total" &&
      endDate !== null &&
      !startDate &&
      !durationDays && {
        field: "dates",
        question: `When does the campaign start? Until you say, its budget is spread over ${DEFAULT_FLIGHT_DAYS} days.`,
        options: ["Starting today", "Starting tomorrow"],
      },
    kpis.length === 0 && {
      field: "kpis",
      question: "What should the campaign achieve? This decides the call to action.",
      options: ["Sales", "Leads", "Installs", "Clicks", "Reach"],
    },
  ];
  return questions.filter((question) => question !== false);
}

function flightFindings({ startDate, endDate }: CampaignParameters, today: string): Finding[] {
  const suggestions = ["Change the dates."];
  if (startDate && endDate && endDate < startDate) {
    return [
      {
        severity: "error",
        field: "endDate",
        message: `The campaign ends on ${endDate}, before it starts on ${startDate}.`,
        suggestions,
      },
    ];
  }
  return endDate && endDate < today
    ? [{ severity: "warning", field: "endDate", message: `The end date, ${endDate}, has passed.`, suggestions }]
    : [];
}

function videoFindings({ platforms, formats }: CampaignParameters): Finding[] {
  const wanted = listed(platformNames(platforms.filter((id) => formats[id] === "video")));
  if (!wanted) return [];
  const message = `Launchloom makes still images, not video, so the ads for ${wanted} will be stills.`;
  return [
    {
      severity: "warning",
      field: "platform.format",
      message,
      suggestions: ["Run the stills, or use them as the opening and closing frames of your own video."],
    },
  ];
}

/** What a campaign still lacks, what is worth asking, and what the platforms would object to. */
export function reviewCampaign(reading: Reading, options: ReviewOptions): Review {
  const { parameters } = reading;
  const missing = [
    parameters.budget === null && ("budget" as const),
    parameters.platforms.length === 0 && ("platform" as const),
    !hasAudience(parameters) && ("audience" as const),
  ].filter((field) => field !== false);
  const findings = [
    ...budgetFindings(parameters),
    ...audienceFindings(parameters),
    ...targetFindings(parameters),
    ...flightFindings(parameters, options.today),
    ...videoFindings(parameters),
  ];
  const isError = ({ severity }: Finding) => Number(severity === "error");
  return {
    missing,
    questions: questionsFor(reading, missing, options),
    findings: findings.toSorted((a, b) => isError(b) - isError(a)),
  };
}
