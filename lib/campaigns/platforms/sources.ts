export interface Source {
  name: string;
  /** The source's own date, or else the day on which it was read. */
  date: string;
  /** Whether the platform itself publishes it. Only then can breaking the rule be an error. */
  official: boolean;
}

const READ_ON = "read 25 December 2026";
const official = (name: string, date = READ_ON): Source => ({ name, date, official: true });
const reported = (name: string, date = READ_ON): Source => ({ name, date, official: false });

export const SOURCES = {
  launchloom: reported("Launchloom's own limit, as the platform publishes none", "December 2026"),
  tiktokText: official("ads.tiktok.com/help/article?aid=6669199281502552069"),
  tiktokBudget: official("ads.tiktok.com/help/article/budget", "August 2025"),
  tiktokMinors: official("ads.tiktok.com/help/article/about-advertising-to-people-under-the-age-of-18", "January 2025"),
  metaText: reported("xyzlab.com/meta-ads-specs"),
  metaBudget: reported("a copy of Meta's help pages at brandee.edu.vn", "2019"),
  metaAge: reported("swidia.com/resources/marketing-for-teen-oriented-products"),
  metaTeens: reported("bandt.com.au/facebook-instagram-limit-teenage-ad-targeting-to-age-location"),
  googleText: official("developers.google.com/google-ads/api/reference/rpc/v20/ResponsiveDisplayAdInfo"),
  googleEditorial: official("support.google.com/adspolicy/answer/14847994"),
  googleAge: official("developers.google.com/google-ads/api/reference/rpc/v20/AgeSegment"),
  googleCountries: official("support.google.com/google-ads/answer/6163740"),
  youtubeText: official("support.google.com/google-ads/answer/13704860"),
  youtubeBudget: official("ads-developers.googleblog.com, on Demand Gen budgets", "February 2026"),
  linkedinText: official("linkedin.com/help/lms/answer/a426534"),
  linkedinBudget: reported("smprotips.com/what-is-the-billing-threshold-for-linkedin-ads"),
  linkedinAge: official("learn.microsoft.com/en-us/linkedin/shared/references/v2/ads/targeting-facets"),
  xText: official("business.x.com/en/help/campaign-setup/creative-ad-specifications"),
  xTitle: reported("xyzlab.com/x-ads-specs"),
  xEditorial: reported("mondaq.com/unitedstates/advertising-marketing-branding/1664316", "August 2025"),
  xCosts: reported("go2share.net/article/cost-per-click-on-twitter"),
  snapchatText: official("developers.snap.com/api/marketing-api/Ads-API/creatives"),
  snapchatBudget: official("forbusiness.snapchat.com/blog/advertising-on-snapchat-how-pricing-works", "2023"),
  snapchatAge: reported("a third-party Snapchat Ads connector's schema at glama.ai"),
  pinterestText: official("help.pinterest.com/en/business/article/pinterest-product-specs"),
  pinterestApi: official("github.com/pinterest/api-description, version 5.23.0"),
  redditText: official("a mirror of Reddit's ad specifications"),
  agencyNotes: reported("github.com/AgriciDaniel/claude-ads"),
  bans: reported("ndtvprofit.com, on countries that restrict online platforms", "September 2025"),
  blocks: reported("kitashopping.com/2025/01/19/several-countries-ban-social-media", "January 2025"),
  censorship: reported("thesocialmediamonthly.com, on banned social media"),
  australia: reported("auditsocials.com, on youth social media bans", "2026"),
  pew: reported("Pew Research Center's survey of US adults, as reported by jns.org and sinfa.org", "2023"),
  pinterestGender: reported("marketingprofs.com/charts/2021/44954", "2021"),
  usage: reported("globalfollowers.com/blog/?p=1101", "2025"),
  cpm: reported("tag.prooflytics.io/blog/cpm-benchmarks-by-platform", "2026"),
  ctr: reported("calc4marketers.com/average-ctr-by-platform", "May 2026"),
  metaInstalls: reported("smartxaas.io/glossary/cpi-mobile-campaign", "2020"),
  searchCosts: reported("WordStream's study of 16,446 US campaigns, as reported by theadspend.com", "2025"),
  installs: reported("clicksflyer.com/glossary/cpi.html"),
} satisfies Record<string, Source>;
