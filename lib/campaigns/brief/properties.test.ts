import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PROPERTY_RUNS, read, review } from "@/tests/support/briefs";
import { MAX_BRIEF_LENGTH, Reading } from "../schemas";

const pairs = <T>(table: Record<string, T>) => fc.constantFrom(...Object.entries(table));

const SPELLINGS: ((value: number) => string)[] = [
  String,
  (value) => value.toLocaleString("en-US"),
  (value) => value.toLocaleString("de-DE"),
  (value) => value.toLocaleString("fr-FR"),
  (value) => value.toLocaleString("en-IN"),
  (value) => `${value / 1000}k`,
];
const budget = fc
  .tuple(
    fc.integer({ min: 1, max: 9999 }).map((hundreds) => hundreds * 100),
    fc.constantFrom(...SPELLINGS),
    pairs({
      "$#": "USD",
      "# dollars": "USD",
      "€#": "EUR",
      "# €": "EUR",
      "£#": "GBP",
      "₹#": "INR",
      "CAD #": "CAD",
      "# SEK": "SEK",
      "A$#": "AUD",
    }),
    pairs({ "": "total", " a day": "daily", " per week": "weekly", "/month": "monthly", " in total": "total" }),
    fc.constantFrom("Budget: %", "We can spend %", "%", "We have about % for this"),
  )
  .map(([amount, spell, [form, currency], [suffix, period], sentence]) => ({
    text: sentence.replace("%", () => form.replace("#", spell(amount)) + suffix),
    expected: { amount, currency, period },
  }));

const platform = pairs({
  TikTok: "tiktok",
  FB: "facebook",
  Facebok: "facebook",
  insta: "instagram",
  "Google Ads": "google",
  YouTube: "youtube",
  LinkedIn: "linkedin",
  X: "x",
  Twitter: "x",
  Snapchat: "snapchat",
  Pinterest: "pinterest",
  Reddit: "reddit",
});
const kpi = pairs({
  CTR: "ctr",
  "cost per click": "cpc",
  CPM: "cpm",
  CPA: "cpa",
  "cost per install": "cpi",
  ROAS: "roas",
  installs: "installs",
  sales: "conversions",
  leads: "leads",
  clicks: "clicks",
  reach: "reach",
  impressions: "impressions",
  engagement: "engagement",
  "video views": "video_views",
});
const audience = fc
  .tuple(
    fc.constantFrom("women", "new parents", "college students", "dog owners", "beekeepers", "CFOs"),
    fc.integer({ min: 18, max: 45 }),
    fc.integer({ min: 1, max: 20 }),
    fc.constantFrom("-", "–", " to "),
    pairs({ Canada: "CA", "the UK": "GB", Lisbon: "PT", Ohio: "US" }),
  )
  .map(([group, low, width, link, [place, country]]) => ({
    text: `For ${group} aged ${low}${link}${low + width} in ${place}`,
    group,
    ageRange: [low, low + width],
    country,
  }));

const DISTRACTIONS = [
  "It sells for $49",
  "Founded in 1998",
  "We made $80,000 last year",
  "Sizes 14-22",
  "We have 4,000 followers",
];

/** A brief of shuffled sentences, with what each part should be read as. */
const brief = fc
  .record({
    budget,
    audience,
    platforms: fc.uniqueArray(platform, { minLength: 1, maxLength: 3, selector: ([, id]) => id }),
    kpis: fc.uniqueArray(kpi, { minLength: 1, maxLength: 4, selector: ([, id]) => id }),
    distractions: fc.subarray(DISTRACTIONS),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    separator: fc.constantFrom(". ", "\n", "; "),
  })
  .map((parts) => {
    const names = (items: [string, string][]) => new Intl.ListFormat("en-GB").format(items.map(([name]) => name));
    const sentences = Object.entries({
      budget: parts.budget.text,
      platform: `Run it on ${names(parts.platforms)}`,
      audience: parts.audience.text,
      kpis: `Goals: ${names(parts.kpis)}`,
      noise: parts.distractions.join(parts.separator),
    });
    const without = (left: string[]) =>
      parts.order
        .flatMap((index) => sentences.slice(index, index + 1))
        .filter(([part]) => !left.includes(part))
        .map(([, text]) => text)
        .join(parts.separator);
    return { ...parts, text: without([]), without };
  });

test("Property 1: any text is accepted as a brief, and as an answer", async () => {
  const token = fc.constantFrom(
    "$",
    "0",
    "99",
    "1,5",
    "k",
    "-",
    "not",
    "TikTok",
    "in",
    "May",
    "x",
    "%",
    "CPA",
    "half a",
    "million",
    "€",
    "\0",
    "\ud83d",
    "İ",
    "budget",
    "constructor",
    "ages",
    "for",
    "days",
    "/",
    "\n",
  );
  const text = fc.oneof(
    fc.string({ unit: "binary", size: "large" }),
    fc.array(token, { size: "medium" }).map((tokens) => tokens.join(" ")),
    fc.array(token, { size: "medium" }).map((tokens) => tokens.join("")),
  );
  await fc.assert(
    fc.property(text, text, (first, second) => {
      const reading = read(second, read(first));
      expect(Reading.parse(reading)).toEqual(reading);
      // PostgreSQL can store neither NUL nor half a surrogate pair.
      expect(JSON.stringify(reading)).not.toMatch(/\\u0000|\\ud[89a-f]/);
      expect(review(reading).missing.length).toBeLessThanOrEqual(3);
    }),
    { ...PROPERTY_RUNS, numRuns: 300 },
  );
});

test("the longest brief is read to its end, and a longer one is refused with the limit", () => {
  const ending = " Budget $900 on Reddit.";
  const longest = "Some background. ".repeat(6000).slice(0, MAX_BRIEF_LENGTH - ending.length - 1) + "." + ending;
  expect(read(longest).parameters).toMatchObject({ budget: { amount: 900 }, platforms: ["reddit"] });
  expect(() => read(`${longest} `)).toThrow(/limit is 100,000/);
});

test("Property 3: a missing budget, platform or audience is asked about", async () => {
  await fc.assert(
    fc.property(brief, fc.subarray(["budget", "platform", "audience"], { minLength: 1 }), ({ without }, left) => {
      const { missing, questions } = review(read(without(left)));
      expect(missing).toEqual(left);
      expect(questions.map(({ field }) => field)).toEqual(expect.arrayContaining(left));
    }),
    PROPERTY_RUNS,
  );
});

test("Property 4: demographics are extracted", async () => {
  await fc.assert(
    fc.property(brief, ({ text, audience: { group, ageRange, country } }) => {
      expect(read(text).parameters.targetAudience).toMatchObject({
        demographics: [group],
        ageRange,
        countries: [country],
      });
    }),
    PROPERTY_RUNS,
  );
});

test("Property 5: the budget's amount, currency and period are extracted, with their words", async () => {
  await fc.assert(
    fc.property(brief, ({ text, budget: stated }) => {
      const { parameters, evidence } = read(text);
      expect(parameters.budget).toMatchObject(stated.expected);
      expect(stated.text.replaceAll(/\s/g, " ")).toContain(evidence.find(({ field }) => field === "budget")?.text);
    }),
    PROPERTY_RUNS,
  );
});

test("Property 6: the platforms are extracted", async () => {
  await fc.assert(
    fc.property(brief, ({ text, platforms }) => {
      const { parameters } = read(text);
      expect(parameters.platforms).toEqual(platforms.map(([, id]) => id));
      expect(parameters.platform?.name.toLowerCase()).toBe(platforms[0]?.[1]);
    }),
    PROPERTY_RUNS,
  );
});

test("Property 7: every KPI is extracted", async () => {
  await fc.assert(
    fc.property(brief, ({ text, kpis }) => {
      expect(read(text).parameters.kpis).toEqual(kpis.map(([, id]) => id));
    }),
    PROPERTY_RUNS,
  );
});
