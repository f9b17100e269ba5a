import { callToActionOn, PLATFORMS } from "../platforms";
import type { PlatformId } from "../schemas";
import { dailyAmount, lastDay, openFields, variationsFor } from "./campaign";
import type { Campaign, NamedImage, Row, Sheet } from "./types";

export const META_PLATFORMS: PlatformId[] = ["facebook", "instagram"];

const TRAFFIC = { kpis: ["clicks", "cpc", "ctr"], objective: "Outcome Traffic", goal: "LINK_CLICKS", needs: undefined };
const PIXEL = { column: "Conversion event", hint: "Choose the pixel and its event on each ad set after the import." };
const APP = { column: "App", hint: "Choose the app on each ad set after the import." };
/** The nearer a goal is to a sale, the earlier it comes: a brief that names installs and CTR wants installs. */
const GOALS = [
  { kpis: ["installs", "cpi"], objective: "Outcome App Promotion", goal: "APP_INSTALLS", needs: APP },
  { kpis: ["leads", "cpl"], objective: "Outcome Leads", goal: "OFFSITE_CONVERSIONS", needs: PIXEL },
  {
    kpis: ["conversions", "cpa", "roas", "roi"],
    objective: "Outcome Sales",
    goal: "OFFSITE_CONVERSIONS",
    needs: PIXEL,
  },
  TRAFFIC,
  { kpis: ["engagement", "followers"], objective: "Outcome Engagement", goal: "POST_ENGAGEMENT" },
  { kpis: ["reach", "impressions", "cpm"], objective: "Outcome Awareness", goal: "REACH" },
];
const [YOUNGEST, OLDEST] = [13, 65];
const regions = new Intl.DisplayNames("en", { type: "region" });

/** An ad for each image, with the copy that it shows, and one for each variation that no image shows. */
function adsOn(campaign: Campaign, platform: PlatformId): Row[] {
  const variations = variationsFor(campaign, platform);
  const own = campaign.images.filter(({ placement }) => placement.platform === platform);
  const images = own.some(({ kind }) => kind === "composite") ? own.filter(({ kind }) => kind === "composite") : own;
  const shown = (image: NamedImage) =>
    Math.max(
      0,
      variations.findIndex(({ headline }) => headline === image.headline),
    );
  const pairs = [
    ...images.map((image) => ({ image, index: shown(image) })),
    ...[...variations.keys()]
      .filter((index) => !images.map(shown).includes(index))
      .map((index) => ({ image: images[0], index })),
  ];
  return pairs.map(({ image, index }) => ({
    "Ad ID": "",
    "Ad Name": [image?.placement.label, image?.slide && `slide ${image.slide + 1}`, `variation ${index + 1}`]
      .filter(Boolean)
      .join(", "),
    "Ad Status": "PAUSED",
    Title: variations[index]?.headline,
    Body: variations[index]?.body,
    Link: campaign.landingUrl,
    "Call to Action": callToActionOn(platform, variations[index]?.callToAction ?? "").value,
    "Creative Type": "Link Page Post Ad",
    "Image File Name": image?.fileName,
    "Link Object ID": "",
    "Instagram Account ID": "",
  }));
}

/** A Meta Ads Manager import. Each row is one ad, and repeats its campaign and its platform's ad set. */
export function metaSheet(campaign: Campaign): Sheet {
  const { parameters, name } = campaign;
  const { countries, location, gender, ageRange } = parameters.targetAudience;
  const platforms = parameters.platforms.filter((platform) => META_PLATFORMS.includes(platform));
  const { objective, goal, needs } =
    GOALS.find(({ kpis }) => kpis.some((kpi) => parameters.kpis.includes(kpi))) ?? TRAFFIC;
  const [youngest, oldest] = ageRange?.map((age) => Math.min(OLDEST, Math.max(YOUNGEST, age))) ?? [];
  const end = lastDay(parameters);
  const rows = platforms.flatMap((platform) =>
    adsOn(campaign, platform).map((ad) => ({
      "Campaign ID": "",
      "Campaign Name": name,
      "Campaign Status": "PAUSED",
      "Campaign Objective": objective,
      "Buying Type": "AUCTION",
      "Special Ad Categories": "",
      "Ad Set ID": "",
      "Ad Set Name": `${name} (${PLATFORMS[platform].name})`,
      "Ad Set Run Status": "PAUSED",
      "Ad Set Daily Budget": dailyAmount(parameters, platform),
      "Ad Set Time Start": parameters.startDate ? `${parameters.startDate} 00:00` : "",
      "Ad Set Time Stop": end && `${end} 23:59`,
      Countries: countries.join(", "),
      Gender: gender ? { women: "Women", men: "Men" }[gender] : "",
      "Age Min": youngest,
      "Age Max": oldest,
      "Optimization Goal": goal,
      "Billing Event": "IMPRESSIONS",
      "Publisher Platforms": platform,
      ...ad,
    })),
  );
  const narrower = location.filter((place) => !countries.some((code) => regions.of(code) === place));
  const toFill = [
    { column: "Link Object ID", hint: "Your Facebook Page's id, with o: in front." },
    platforms.includes("instagram") && { column: "Instagram Account ID", hint: "The account that the ads run from." },
    { column: "Special Ad Categories", hint: "Required for housing, employment, credit, finance and politics." },
    ...openFields(campaign, {
      budget: "Ad Set Daily Budget",
      start: "Ad Set Time Start",
      end: "Ad Set Time Stop",
      url: "Link",
      place: "Countries",
    }),
    narrower.length > 0 && {
      column: "Countries",
      hint: `The file names whole countries. Narrow to ${narrower.join(", ")} after the import.`,
    },
    needs,
    {
      column: "Image File Name",
      hint: `Attach the files in ${platforms.map((id) => `images/${id}`).join(" and ")} to the import.`,
    },
  ].flatMap((field) => field || []);
  return { file: "meta-ads.csv", rows, toFill, warnings: [] };
}
