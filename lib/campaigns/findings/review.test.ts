import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PROPERTY_RUNS, anyPlatform, campaignWith, review } from "@/tests/support/briefs";
import type { ParametersPatch } from "../schemas";

const findingsOf = (patch: ParametersPatch) => review(campaignWith(patch)).findings;
const errorsOf = (patch: ParametersPatch) => findingsOf(patch).filter(({ severity }) => severity === "error");

// Stated here apart from the table, so that a slip in the table fails these tests.
const publishedMinimum = fc.constantFrom(["tiktok", 20] as const, ["snapchat", 5] as const, ["youtube", 5] as const);
const period = fc.constantFrom(
  ["daily", 1] as const,
  ["weekly", 7] as const,
  ["monthly", 30] as const,
  ["total", 30] as const,
);
const currency = fc.constantFrom(["USD", 1] as const, ["EUR", 0.85] as const, ["JPY", 156] as const);
const tooSmall = fc
  .tuple(publishedMinimum, period, currency, fc.integer({ min: 1, max: 89 }))
  .map(([[platform, minimum], [name, days], [code, rate], percent]) => ({
    minimum,
    patch: {
      platforms: [platform],
      budget: { amount: (minimum * days * rate * percent) / 100, currency: code, period: name },
    },
  }));

test("Property 31: a budget below a published minimum is an error, and the suggested one is not", async () => {
  await fc.assert(
    fc.property(tooSmall, ({ patch }) => {
      const errors = errorsOf(patch);
      expect(errors).toMatchObject([{ field: "budget" }]);
      const amount = Number(errors[0]?.suggestions?.[0]?.replace(/\D/g, ""));
      expect(errorsOf({ ...patch, budget: { ...patch.budget, amount } })).toEqual([]);
    }),
    PROPERTY_RUNS,
  );
});

test("Property 32: the error states the minimum, its source and any exchange rate", async () => {
  await fc.assert(
    fc.property(tooSmall, ({ patch, minimum }) => {
      const [error] = errorsOf(patch);
      expect(error?.message).toContain(`minimum budget is $${minimum} a day`);
      expect(error?.message).toMatch(/Source: .+ \(.*20\d\d\)/);
      expect(error?.message.includes("rate of December 2025")).toBe(patch.budget.currency !== "USD");
    }),
    PROPERTY_RUNS,
  );
});

test("Property 33: a platform that does not suit the audience gets a warning, with platforms that do", async () => {
  const old = fc.tuple(
    fc.constantFrom("tiktok" as const, "snapchat" as const),
    fc.integer({ min: 50, max: 65 }),
    fc.integer({ min: 65, max: 90 }),
  );
  const young = fc.tuple(
    fc.constantFrom("linkedin" as const, "pinterest" as const, "google" as const, "youtube" as const),
    fc.integer({ min: 13, max: 17 }),
    fc.integer({ min: 18, max: 24 }),
  );
  await fc.assert(
    fc.property(fc.oneof(old, young), ([platform, ...ageRange]) => {
      const [finding] = findingsOf({ platforms: [platform], targetAudience: { ageRange } });
      expect(finding?.severity).toBe("warning");
      const alternative = /^Use (\w+)/.exec(finding?.suggestions?.[0] ?? "")?.[1] ?? "none";
      expect(alternative.toLowerCase()).not.toBe(platform);
      const remaining = findingsOf({ platform: { name: alternative }, targetAudience: { ageRange } });
      expect(remaining.map(({ message }) => message).join()).not.toMatch(/poor fit|starts at/);
    }),
    PROPERTY_RUNS,
  );
});

test("Property 34: a target beyond the budget gets an expectation that is within it", async () => {
  const kpi = fc.constantFrom("installs", "clicks", "leads", "conversions", "impressions", "reach", "video_views");
  await fc.assert(
    fc.property(anyPlatform, kpi, fc.integer({ min: 1000, max: 100_000 }), (platform, name, amount) => {
      const aboutTarget = (value: number) =>
        findingsOf({ platforms: [platform], budget: { amount }, kpiTargets: [{ kpi: name, value }] }).filter(
          ({ field }) => field === "kpis",
        );
      const [finding] = aboutTarget(amount * 100_000);
      const adjusted = Number(/^Aim for ([\d,]+)/.exec(finding?.suggestions?.[0] ?? "")?.[1]?.replaceAll(",", ""));
      expect(adjusted).toBeLessThan(amount * 100_000);
      expect(aboutTarget(adjusted)).toEqual([]);
    }),
    PROPERTY_RUNS,
  );
});

test.each<[string, ParametersPatch, string, RegExp]>([
  ["TikTok with $100", { platforms: ["tiktok"], budget: { amount: 100 } }, "error", /30 days \(assumed.*\$3\.33 a day/],
  [
    "one day of TikTok with $40",
    { platforms: ["tiktok"], budget: { amount: 40 }, durationDays: 1 },
    "error",
    /more than \$50/,
  ],
  [
    "a small share",
    { platforms: ["tiktok", "x"], budget: { amount: 2000, split: { tiktok: 1, x: 9 } } },
    "error",
    /\$6\.67 a day/,
  ],
  [
    "a converted budget near the minimum",
    { platforms: ["snapchat"], budget: { amount: 4.1, currency: "EUR", period: "daily" } },
    "warning",
    /0\.85 EUR/,
  ],
  [
    "a minimum that only others report",
    { platforms: ["linkedin"], budget: { amount: 60 } },
    "warning",
    /reported to be \$10/,
  ],
  [
    "Meta's minimum for installs",
    { kpis: ["installs"], budget: { amount: 300 } },
    "warning",
    /\$40 a day for this goal/,
  ],
  ["a currency with no rate", { budget: { currency: "MNT" } }, "warning", /no exchange rate for MNT/],
  [
    "children on LinkedIn",
    { platforms: ["linkedin"], targetAudience: { ageRange: [13, 17] } },
    "error",
    /starts at 18/,
  ],
  [
    "young teens in Australia",
    { platforms: ["snapchat"], targetAudience: { ageRange: [14, 20], countries: ["AU"] } },
    "warning",
    /under 16/,
  ],
  [
    "retirees on Snapchat",
    { platforms: ["snapchat"], targetAudience: { demographics: ["retirees"] } },
    "warning",
    /4% of US adults/,
  ],
  [
    "TikTok in India",
    { platforms: ["tiktok"], targetAudience: { countries: ["IN"] } },
    "warning",
    /unavailable in India/,
  ],
  [
    "Google in Cuba",
    { platforms: ["google"], targetAudience: { countries: ["CU"] } },
    "error",
    /not available in Cuba/,
  ],
  ["a CTR of 12%", { kpiTargets: [{ kpi: "ctr", value: 12 }] }, "warning", /0\.8% to 1\.5%/],
  [
    "a 10-cent click on LinkedIn",
    { platforms: ["linkedin"], kpiTargets: [{ kpi: "cpc", value: 0.1 }] },
    "warning",
    /\$5 to \$7/,
  ],
  ["video", { formats: { facebook: "video" } }, "warning", /will be stills/],
  ["a past flight", { endDate: "2026-06-01" }, "warning", /has passed/],
])("%s", (_, patch, severity, message) => {
  expect(findingsOf(patch)).toMatchObject([
    { severity, message: expect.stringMatching(message), suggestions: expect.arrayContaining([expect.any(String)]) },
  ]);
});

test("dates let a small total meet a daily minimum", () => {
  expect(
    findingsOf({ platforms: ["tiktok"], budget: { amount: 100 }, startDate: "2027-02-01", endDate: "2027-02-05" }),
  ).toEqual([]);
});
