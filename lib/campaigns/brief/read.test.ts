import { describe, expect, test } from "vitest";
import { campaignWith, read, review } from "@/tests/support/briefs";
import { applyPatch } from "./patch";

const parametersOf = (text: string) => read(text).parameters;
const answered = (...messages: string[]) =>
  messages.slice(1).reduce((reading, text) => read(text, reading), read(messages[0] ?? ""));

describe("budgets", () => {
  test.each([
    ["nine grand", 9000, "USD", "total"],
    ["₹2 lakh", 200_000, "INR", "total"],
    ["1.500 € im Monat", 1500, "EUR", "monthly"],
    ["two and a half grand a week", 2500, "USD", "weekly"],
    ["a quarter of a million pounds", 250_000, "GBP", "total"],
    ["dreitausendfünfhundert Euro", 3500, "EUR", "total"],
    ["quatre-vingts euros par jour", 80, "EUR", "daily"],
    ["予算は月30万円", 300_000, "JPY", "monthly"],
    ["$500 CAD", 500, "CAD", "total"],
    ["900 pesos a day in Chile", 900, "CLP", "daily"],
    ["Mugs cost $12, budget 400", 400, "USD", "total"],
    ["$30 a day for 10 days", 30, "USD", "daily"],
    ["$500, weekly reports please", 500, "USD", "total"],
    ["Budget:\n- £750", 750, "GBP", "total"],
    ["$2,000. Actually, make that $1,500.", 1500, "USD", "total"],
    ["£900 per calendar month", 900, "GBP", "monthly"],
    ["Anywhere from $400 to $700 a week", 400, "USD", "weekly"],
    ["We need a $12 CPA on a $3,000 test", 3000, "USD", "total"],
    ["Raise the budget from $2,000 to $3,000", 3000, "USD", "total"],
  ])("%s", (text, amount, currency, period) => {
    expect(parametersOf(text).budget).toMatchObject({ amount, currency, period });
  });

  test.each([
    "It costs $40.",
    "Keep CPA under $25",
    "$9 per seat",
    "We spent $4k last year",
    "Our $49 course",
    "We need 5k installs",
    "a grand opening",
    "try 3 headlines",
  ])("“%s” is not one", (text) => {
    expect(read(text)).toMatchObject({ parameters: { budget: null }, pendingBudget: null });
  });

  test("is split by sums or by percentages", () => {
    expect(parametersOf("$750 on Reddit and $250 on X").budget).toMatchObject({
      amount: 1000,
      split: { reddit: 0.75, x: 0.25 },
    });
    expect(parametersOf("$8k. TikTok 60%, Meta 40%").budget?.split).toEqual({
      tiktok: 0.6,
      facebook: 0.2,
      instagram: 0.2,
    });
  });
});

test.each([
  ["Instagram, not TikTok", ["instagram"]],
  ["Not TikTok, Instagram", ["instagram"]],
  ["No X, Reddit or Snapchat. Pinterest.", ["pinterest"]],
  ["Meta but not Facebook", ["instagram"]],
  ["Meta (Instagram only)", ["instagram"]],
  ["Gen X parents with an interest in goggles", []],
  ["Quero anunciar no YouTube para a minha loja. Meta: vendas", ["youtube"]],
])("platforms of “%s”", (text, platforms) => {
  expect(parametersOf(text).platforms).toEqual(platforms);
});

test.each([
  ["W25-54", [25, 54]],
  ["over 50s", [50, 65]],
  ["women in their late 20s and early 30s", [27, 33]],
  ["adults over 21 and under 40", [21, 39]],
  ["25-40s", [25, 40]],
  ["20s and 30s", [20, 39]],
  ["everyone except people under 21", [21, 65]],
  ["no under 18s", [18, 65]],
  ["15-30s videos", null],
  ["parents of kids aged 6-12", null],
  ["20-30% off from 14-28 May for firms with 20-50 employees", null],
])("ages of “%s”", (text, ageRange) => {
  expect(parametersOf(text).targetAudience.ageRange).toEqual(ageRange);
});

test.each([
  ["cyclists in Paris, Texas", ["US"]],
  ["London, Ontario", ["CA"]],
  ["San Diego, CA", ["US"]],
  ["geo: US, CA", ["US", "CA"]],
  ["DACH except Austria", ["DE", "CH"]],
  ["Snapchat 🇳🇴🇩🇰", ["NO", "DK"]],
  ["Canadian dads", ["CA"]],
  ["Help us sell trips to Italy and fine china", []],
])("countries of “%s”", (text, countries) => {
  expect(parametersOf(text).targetAudience.countries).toEqual(countries);
});

test.each([
  ["Run 10-24 May", { startDate: "2027-05-10", endDate: "2027-05-24" }],
  ["from Nov 20 until January 5th", { startDate: "2027-11-20", endDate: "2028-01-05" }],
  ["vom 1.3.2027 bis 15.3.2027", { startDate: "2027-03-01", endDate: "2027-03-15" }],
  ["during February", { startDate: "2027-02-01", endDate: "2027-02-28" }],
  ["starting tomorrow for two weeks", { startDate: "2027-01-05", endDate: null, durationDays: 14 }],
  ["$24,000 a year", { budget: { amount: 24_000, period: "total" }, durationDays: 365 }],
  ["Quarterly budget: €6k", { budget: { amount: 6000 }, durationDays: 90 }],
  ["M25-44", { targetAudience: { gender: "men" } }],
  ["guys 18 to 35", { targetAudience: { gender: "men" } }],
  ["Ads for Okafor Builders", { productName: "Okafor Builders", targetAudience: { demographics: [] } }],
  ["Reddit, $900, for the gardeners, heirloom seeds", { productDescription: "heirloom seeds" }],
  ["Launch Tarnwick, our lawn care service, on Reddit", { productDescription: "lawn care service" }],
  ["Promote our canoe hire in Leeds", { productDescription: "canoe hire" }],
  ["Ads for our marketing agency", { productDescription: "marketing agency" }],
  ["We sell kayaks, and the founders care about clicks", { productDescription: "kayaks" }],
  ["Send concepts by 12 March", { startDate: null, endDate: null }],
  ["See shop.example/tea?a=1, or write to ann@mail.example.", { productUrl: "https://shop.example/tea?a=1" }],
  [
    "ROAS 400%, CPC under 70 cents, 2k leads",
    {
      kpiTargets: [
        { kpi: "roas", value: 4 },
        { kpi: "cpc", value: 0.7 },
        { kpi: "leads", value: 2000 },
      ],
    },
  ],
  ["Google Display and Instagram Reels", { formats: { google: "display", instagram: "video" } }],
  [
    "Ads for Tarnwick hiking boots, now 15% off",
    { productName: "Tarnwick", productDescription: "hiking boots", offer: "15% off" },
  ],
  ["Wir wollen mehr Klicks für die Bäckerei Krumme", { language: "de", productName: "Krumme" }],
])("“%s”", (text, expected) => {
  expect(parametersOf(text)).toMatchObject(expected);
});

test("each value keeps the words that it came from", () => {
  const { evidence } = read("Nine grand a month on Insta for Tarnwick. Hikers 25–40 in Wales, want sign-ups.");
  expect(Object.fromEntries(evidence.map(({ field, text }) => [field, text]))).toEqual({
    budget: "Nine grand a month",
    platform: "Insta",
    product: "Tarnwick",
    audience: "Hikers",
    age: "25–40",
    location: "Wales",
    kpis: "sign-ups",
  });
});

test.each([
  ["$3-5k", /range/],
  ["$400 for dads in Toronto", /US dollars/],
  ["Budget 5000", /currency/],
  ["shoppers in Georgia", /Which country/],
  ["students in Europe", /Which countries/],
  ["from 03/04/2027", /day first/],
  ["$900 until 30 June", /When does the campaign start/],
  ["until 31 June", /not in the calendar/],
  ["Spotify ads", /does not make ads for Spotify/],
])("“%s” raises a question", (text, question) => {
  expect(
    review(read(text))
      .questions.map((asked) => asked.question)
      .join(),
  ).toMatch(question);
});

describe("answers", () => {
  test("fill the gaps one by one", () => {
    const reading = answered(
      "I need some ads",
      "budget 5000",
      "euros",
      "Reddit",
      "beekeepers",
      "honey extractors",
      "Sales",
    );
    expect(reading.parameters).toMatchObject({
      budget: { amount: 5000, currency: "EUR" },
      platforms: ["reddit"],
      targetAudience: { demographics: ["beekeepers"] },
      productDescription: "honey extractors",
      kpis: ["conversions"],
    });
    expect(review(reading)).toMatchObject({ missing: [], questions: [] });
  });

  const START = "Tarnwick boots, $60 a day on Reddit and Pinterest, women in Dublin, clicks";
  test.each([
    ["Add YouTube too", { platforms: ["reddit", "pinterest", "youtube"] }],
    ["Drop Reddit", { platforms: ["pinterest"], budget: { split: { pinterest: 1 } } }],
    ["Only Reddit", { platforms: ["reddit"] }],
    ["Use X instead of Reddit", { platforms: ["pinterest", "x"] }],
    ["Make it $80", { budget: { amount: 80, period: "daily" } }],
    ["That is per week", { budget: { amount: 60, period: "weekly" } }],
    ["Change it to men in Spain", { targetAudience: { gender: "men", countries: ["ES"], location: ["Spain"] } }],
    ["The product is gaiters", { productDescription: "gaiters" }],
    ["Thanks, looks good", { productName: "Tarnwick", budget: { amount: 60 }, kpis: ["clicks"] }],
  ])("“%s”", (answer, expected) => {
    expect(answered(START, answer).parameters).toMatchObject(expected);
  });

  test.each([
    "$3-5k",
    "Budget 5000",
    "$400 for dads in Toronto",
    "shoppers in Georgia",
    "Google, under 25s",
    "£900. €700.",
    "clinics in Hamilton",
    "Reddit, heirloom seeds",
    "$900 until 30 June",
  ])("every option offered for “%s” settles its question", (text) => {
    const reading = read(text);
    const withOptions = review(reading).questions.filter(({ options }) => options);
    expect(withOptions.length).toBeGreaterThan(1);
    for (const { question, options = [] } of withOptions) {
      for (const option of options)
        expect(
          review(read(option, reading)).questions.map((asked) => asked.question),
          option,
        ).not.toContain(question);
    }
  });

  test("an unknown town is kept while its country is asked for", () => {
    expect(read("A bakery in Auchtermuchty").doubts).toMatchObject([
      { question: "Which country is “Auchtermuchty” in?" },
    ]);
    expect(answered("A bakery in Auchtermuchty", "UK")).toMatchObject({
      doubts: [],
      parameters: { targetAudience: { location: ["Auchtermuchty", "United Kingdom"], countries: ["GB"] } },
    });
  });

  test("choosing Google's format keeps the other platforms", () => {
    expect(answered("Google and Reddit", "Google Display").parameters).toMatchObject({
      platforms: ["google", "reddit"],
      formats: { google: "display" },
    });
  });
});

describe("patches", () => {
  const reading = read("Tarnwick boots, $900 on TikTok and Reddit for hikers in Dublin");

  test("sending the parameters back changes nothing", () => {
    expect(applyPatch(reading, reading.parameters)).toEqual(reading);
  });

  test("a changed value loses its quote, and what follows from it is brought into line", () => {
    const patched = applyPatch(reading, {
      ...reading.parameters,
      platforms: ["google"],
      targetAudience: { countries: ["FR"] },
      kpis: ["CTR", "sales"],
    });
    expect(patched.parameters).toMatchObject({
      platform: { name: "Google", format: "search" },
      budget: { split: { google: 1 } },
      targetAudience: { location: ["France"] },
      kpis: ["ctr", "conversions"],
    });
    expect(patched.evidence.map(({ field }) => field)).toEqual(["budget", "audience", "product", "product"]);
  });

  test("`platform` sets the first platform and its format", () => {
    expect(campaignWith({ platform: { name: "Google Ads", format: "display" } }).parameters).toMatchObject({
      platforms: ["google"],
      formats: { google: "display" },
    });
  });

  test.each([
    [{ platform: { name: "MySpace" } }, /not a platform/],
    [{ formats: { reddit: "search" as const } }, /no search format/],
    [{ budget: { currency: "XYZ" } }, /not a currency/],
    [{ budget: { split: { reddit: 1 } } }, /no share for TikTok/],
    [{ targetAudience: { ageRange: [40, 20] } }, /from 40 down to 20/],
    [{ targetAudience: { countries: ["ZZ"] } }, /not a country/],
    [{ startDate: "2027-02-30" }, /not a date/],
    [{ startDate: "2027-03-02", endDate: "2027-03-01" }, /before it starts/],
  ])("refuses %j", (patch, message) => {
    expect(() => applyPatch(reading, patch)).toThrow(message);
  });
});
