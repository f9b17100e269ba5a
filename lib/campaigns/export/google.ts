import { callToActionOn, formatOf, textLength } from "../platforms";
import { copyFor, dailyAmount, lastDay, openFields } from "./campaign";
import type { Campaign, Row, Sheet } from "./types";

const MAX_BUSINESS_NAME = 25;
const CONVERSION_KPIS = new Set(["conversions", "leads", "cpa", "cpl", "roas", "roi"]);
const regions = new Intl.DisplayNames("en", { type: "region" });

/** Google refuses an ad that repeats a line. */
function numbered(label: string, texts: string[], most: number): Row {
  return Object.fromEntries([...new Set(texts)].slice(0, most).map((text, index) => [`${label} ${index + 1}`, text]));
}

function keywordRows(keywords: string[]): Row[] {
  return [...new Set(keywords.map((keyword) => keyword.trim()))].flatMap((keyword) => {
    const [, minus, bracket, words = ""] = /^(-?)([["“]?)(.*?)[\]"”]?$/s.exec(keyword) ?? [];
    const match = !bracket ? "Broad" : bracket === "[" ? "Exact" : "Phrase";
    return words.trim()
      ? [{ Keyword: words.trim(), "Criterion Type": minus ? `Negative ${match}` : match, Status: "Paused" }]
      : [];
  });
}

function adRow(campaign: Campaign, isSearch: boolean): Row {
  const { headlines = [], bodyText = [], callsToAction = [] } = copyFor(campaign, "google") ?? {};
  const { brandName = "", landingUrl } = campaign;
  const ending = { "Final URL": landingUrl, Status: "Paused" };
  if (isSearch) {
    return {
      "Ad type": "Responsive search ad",
      ...numbered("Headline", headlines, 15),
      ...numbered("Description", bodyText, 4),
      ...ending,
    };
  }
  return {
    "Ad type": "Responsive display ad",
    ...numbered("Headline", headlines, 5),
    "Long headline": bodyText[0],
    ...numbered("Description", bodyText, 5),
    "Business name": textLength("google", brandName) <= MAX_BUSINESS_NAME ? brandName : "",
    "Call to action text": callToActionOn("google", callsToAction[0] ?? "").label,
    ...ending,
  };
}

/** A Google Ads Editor import: one row each for the campaign, its places, its ad group, its keywords and its ad. */
export function googleSheet(campaign: Campaign): Sheet {
  const { parameters, name } = campaign;
  const { location, countries, ageRange, gender } = parameters.targetAudience;
  const isSearch = formatOf(parameters, "google") !== "display";
  const type = isSearch ? "Search" : "Display";
  const inCampaign = { Campaign: `${name} (${type})` };
  const inGroup = { ...inCampaign, "Ad Group": parameters.productName ?? name };
  const places = location.length > 0 ? location : countries.map((code) => regions.of(code));
  const ad = adRow(campaign, isSearch);
  const keywords = isSearch ? keywordRows(campaign.keywords ?? []) : [];
  const rows = [
    {
      ...inCampaign,
      "Campaign type": type,
      "Campaign Status": "Paused",
      Budget: dailyAmount(parameters, "google"),
      "Budget type": "Daily",
      "Bid Strategy Type": parameters.kpis.some((kpi) => CONVERSION_KPIS.has(kpi))
        ? "Maximize conversions"
        : "Maximize clicks",
      Networks: isSearch ? "Google search" : "Display Network",
      Languages: parameters.language,
      "Start Date": parameters.startDate ?? "",
      "End Date": lastDay(parameters),
      "EU political ads": "",
    },
    ...places.map((place) => ({ ...inCampaign, Location: place })),
    { ...inGroup, "Ad Group Status": "Paused" },
    ...[...keywords, ad].map((row) => ({ ...inGroup, ...row })),
  ];
  const toFill = [
    { column: "EU political ads", hint: "Declare whether the campaign has any." },
    ...openFields(campaign, {
      budget: "Budget",
      start: "Start Date",
      end: "End Date",
      url: "Final URL",
      place: "Location",
    }),
    isSearch && keywords.length === 0 && { column: "Keyword", hint: "The searches that should show the ad." },
    ad["Business name"] === "" && { column: "Business name", hint: `At most ${MAX_BUSINESS_NAME} characters.` },
    Boolean(ageRange ?? gender) && { column: "Age and gender", hint: "Set them on the ad group after the import." },
    { column: "Images", hint: "Add the files in images/google after the import." },
  ].flatMap((field) => field || []);
  const isShort = isSearch && !(ad["Headline 3"] && ad["Description 2"]);
  const warnings = isShort
    ? ["A Google search ad needs 3 different headlines and 2 descriptions. Add some to the copy."]
    : [];
  return { file: "google-ads-editor.csv", rows, toFill, warnings };
}
