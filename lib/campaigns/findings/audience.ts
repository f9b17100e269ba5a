import { countryName } from "../platforms/countries";
import { SOURCES } from "../platforms/sources";
import { PLATFORMS } from "../platforms/table";
import type { Platform } from "../platforms/types";
import type { CampaignParameters, Finding, PlatformId } from "../schemas";
import { cited, listed, platformNames, severityOf } from "./wording";

const ADULT = 18;
const AUSTRALIAN_MINIMUM = 16;
// Below this share of an age band, a platform is a poor place to look for it.
const POOR_USAGE = 20;
const BY_REACH: PlatformId[] = ["youtube", "facebook", "google", "instagram", "tiktok", "snapchat"];
const ALCOHOL = /\b(?:gin|beers?|wines?|whiske?y|vodka|rum|cider|brewery|winery|alcohol|tequila|spirits)\b/i;
const SPECIAL_CATEGORY =
  /\b(?:mortgages?|loans?|credit cards?|insurance|bank|apartments|condos|residences|real estate|jobs|vacancies)\b/i;

type Ages = [number, number];

/** The stated ages or, for checking only, those that a word such as "teens" implies. */
function agesOf({ targetAudience: { ageRange, demographics } }: CampaignParameters): Ages | undefined {
  if (ageRange) return ageRange;
  const allAre = (group: RegExp) => demographics.length > 0 && demographics.every((words) => group.test(words));
  if (allAre(/\b(?:teens|teenagers|high school(?:ers| students))$/i)) return [13, 17];
  return allAre(/\b(?:seniors|retirees|pensioners|elderly|senioren|rentner|jubilados|retraités)$/i)
    ? [65, 65]
    : undefined;
}

/** The band that shows an audience to be scarce on a platform. Sources often give only the oldest band. */
function scarceBand({ usage }: Platform, [youngest]: Ages): Platform["usage"][number] | undefined {
  const bands = usage.filter(({ to }) => to >= youngest + 5);
  return youngest >= 50 && bands.every(({ percent }) => percent < POOR_USAGE) ? bands[0] : undefined;
}

function alternatives(parameters: CampaignParameters, instead: PlatformId): string[] {
  const ages = agesOf(parameters);
  const suitable = BY_REACH.filter((id) => {
    const platform = PLATFORMS[id];
    const isBlocked = platform.unavailable.some(({ countries }) =>
      countries.some((code) => parameters.targetAudience.countries.includes(code)),
    );
    return (
      id !== instead &&
      !isBlocked &&
      (!ages || (ages[0] >= (platform.minimumAge?.age ?? 0) && !scarceBand(platform, ages)))
    );
  });
  return suitable.length > 0 ? [`Use ${listed(platformNames(suitable.slice(0, 3)), "disjunction")} instead.`] : [];
}

function ageFindings(parameters: CampaignParameters, platform: Platform, ages: Ages): Finding[] {
  const { id, name, minimumAge, teenRule } = platform;
  const [youngest, oldest] = ages;
  const field = "targetAudience.ageRange";
  if (minimumAge && youngest < minimumAge.age) {
    const reachesNobody = oldest < minimumAge.age && parameters.targetAudience.ageRange !== null;
    return [
      cited(minimumAge.source, {
        severity: reachesNobody ? severityOf(minimumAge.source) : "warning",
        field,
        message: `Age targeting on ${name} starts at ${minimumAge.age}, and this audience ${oldest < minimumAge.age ? "is younger than that" : `starts at ${youngest}`}.`,
        suggestions: [
          ...alternatives(parameters, id),
          oldest < minimumAge.age ? "Address their parents instead." : `Start the range at ${minimumAge.age}.`,
        ],
      }),
    ];
  }
  if (teenRule && youngest < ADULT) {
    return [
      cited(teenRule.source, {
        severity: "warning",
        field,
        message: `On ${name}, people under ${ADULT} ${teenRule.text}.`,
        suggestions: [`Start the range at ${ADULT}, or give teenagers an ad set of their own.`],
      }),
    ];
  }
  const band = scarceBand(platform, ages);
  if (!band) return [];
  const message = `${name} is a poor fit for an older audience: ${band.percent}% of US adults aged ${band.from} and over use it.`;
  return [
    cited(band.source, { severity: "warning", field: "platform", message, suggestions: alternatives(parameters, id) }),
  ];
}

function countryFindings(parameters: CampaignParameters, { id, name, unavailable }: Platform): Finding[] {
  return unavailable.flatMap(({ countries, source }) => {
    const blocked = listed(
      parameters.targetAudience.countries.filter((code) => countries.includes(code)).map(countryName),
    );
    if (!blocked) return [];
    return cited(source, {
      severity: severityOf(source),
      field: "targetAudience.countries",
      message: `${name} ads ${source.official ? "are not available" : "are reported to be unavailable"} in ${blocked}.`,
      suggestions: [...alternatives(parameters, id), `Leave out ${blocked}.`],
    });
  });
}

function restrictionFindings(parameters: CampaignParameters, ages: Ages | undefined): Finding[] {
  const { platforms, targetAudience, productName, productDescription } = parameters;
  const product = `${productName ?? ""} ${productDescription ?? ""}`;
  const youngest = ages?.[0] ?? ADULT;
  const warning = { severity: "warning", field: "targetAudience.ageRange" } as const;
  const isNarrowed = targetAudience.ageRange !== null && (youngest > ADULT || targetAudience.ageRange[1] < 65);
  return [
    youngest < AUSTRALIAN_MINIMUM &&
      targetAudience.countries.includes("AU") &&
      cited(SOURCES.australia, {
        ...warning,
        message: `Australia has barred people under ${AUSTRALIAN_MINIMUM} from social media since December 2025.`,
        suggestions: [`Start the range at ${AUSTRALIAN_MINIMUM}.`],
      }),
    youngest < ADULT &&
      ALCOHOL.test(product) &&
      cited(SOURCES.metaTeens, {
        ...warning,
        message: `Platforms do not show alcohol ads to people under ${ADULT}.`,
        suggestions: ["Start the range at the legal drinking age."],
      }),
    isNarrowed &&
      SPECIAL_CATEGORY.test(product) &&
      platforms.some((id) => id === "facebook" || id === "instagram") &&
      cited(SOURCES.agencyNotes, {
        ...warning,
        message: "Meta fixes the ages at 18 to 65+ for ads about housing, jobs, credit and financial products.",
        suggestions: ["If this is such an ad, declare the special category and widen the ages."],
      }),
    platforms.includes("pinterest") &&
      targetAudience.gender === "men" &&
      cited(SOURCES.pinterestGender, {
        severity: "warning",
        field: "platform",
        message: "Pinterest is a weak fit for men: 16% of US men use it, against 46% of women.",
        suggestions: alternatives(parameters, "pinterest"),
      }),
  ].filter((finding) => finding !== false);
}

export function audienceFindings(parameters: CampaignParameters): Finding[] {
  const ages = agesOf(parameters);
  const perPlatform = parameters.platforms.flatMap((id) => [
    ...(ages ? ageFindings(parameters, PLATFORMS[id], ages) : []),
    ...countryFindings(parameters, PLATFORMS[id]),
  ]);
  return [...perPlatform, ...restrictionFindings(parameters, ages)];
}
