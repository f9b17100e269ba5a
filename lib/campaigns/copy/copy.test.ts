import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PROPERTY_RUNS, anyPlatforms, campaignWith, read } from "@/tests/support/briefs";
import { PLATFORMS, buttonText, callToActionOn, textLength } from "../platforms";
import type { CopyDraft, ParametersPatch, PlatformId } from "../schemas";
import { acceptDraft, checkCopy, claimFindings, factsOf } from "./check";
import { writeCopyByRules } from "./write";

const BUTTONS_BY_KPI: Record<string, RegExp> = {
  installs: /install|download/i,
  conversions: /shop|sign up|book|donate|connect/i,
  leads: /contact|quote|sign up|demo|connect/i,
  clicks: /more|listen/i,
};

const request = fc
  .record({
    platforms: anyPlatforms,
    kpi: fc.constantFrom(...Object.keys(BUTTONS_BY_KPI)),
    productName: fc.constantFrom(
      null,
      "Tarnwick",
      "Marlowe & Finch",
      "みどり庵",
      "eLumen",
      "The Greater Northern Honey Company of Yorkshire",
      "Yo! #1",
    ),
    productDescription: fc.constantFrom(
      null,
      "hiking boots",
      "budgeting app",
      "podcast",
      "gym",
      "charity",
      "plumbing",
      "hand-stitched full-grain leather travel wallet",
    ),
    offer: fc.constantFrom(null, "15% off"),
    language: fc.constantFrom("en", "en", "en", "de", "es", "fr", "it", "pt", "nl", "ja", "pl"),
    variations: fc.integer({ min: 3, max: 5 }),
    take: fc.nat(6),
  })
  .map(({ kpi, variations, take, ...patch }) => {
    const { parameters } = campaignWith({
      ...patch,
      kpis: [kpi],
      targetAudience: { demographics: ["hikers"], location: ["Leeds"] },
    });
    return { parameters, variations, take };
  });

test("Property 10: there are as many distinct headlines as were asked for, each within every limit", async () => {
  await fc.assert(
    fc.property(request, (asked) => {
      const copy = writeCopyByRules(asked);
      expect(new Set(copy.headlines).size).toBe(asked.variations);
      const faults = checkCopy(copy, asked.parameters).map(({ message }) => message);
      // No platform takes a name with "!" and "#" in it everywhere, and the result says when it is left out.
      expect(faults.filter((fault) => !fault.startsWith("No headline names Yo"))).toEqual([]);
    }),
    { ...PROPERTY_RUNS, numRuns: 200 },
  );
});

test("Property 11: the call to action is the platform's own, and fits the KPI where the platform has one that does", async () => {
  await fc.assert(
    fc.property(request, (asked) => {
      const {
        platforms: [platform = "x"],
        kpis: [kpi = ""],
      } = asked.parameters;
      const buttons = Object.keys(PLATFORMS[platform].callsToAction);
      const fitting = buttons.filter((button) => BUTTONS_BY_KPI[kpi]?.test(button));
      for (const button of writeCopyByRules(asked).callsToAction)
        expect(fitting.length > 0 ? fitting : buttons).toContain(button);
    }),
    PROPERTY_RUNS,
  );
});

test("Property 12: each variation has body text, in whole sentences that claim nothing new", async () => {
  await fc.assert(
    fc.property(request, (asked) => {
      const copy = writeCopyByRules(asked);
      expect(copy.bodyText).toHaveLength(asked.variations);
      for (const body of copy.bodyText) expect(body).toMatch(/^(?!.*(?:undefined|null|%(?! off)| {2}))\S.+[.?。]$/);
      expect(claimFindings(copy, factsOf(asked.parameters))).toEqual([]);
    }),
    PROPERTY_RUNS,
  );
});

describe("rules copy", () => {
  const write = (brief: string, more: Partial<Parameters<typeof writeCopyByRules>[0]> = {}) =>
    writeCopyByRules({ parameters: read(brief).parameters, brief, variations: 3, ...more });
  const brand = { name: "Tarnwick", description: "Boots resoled for life. Since 1921." };

  test("uses the brand's description only when the brand is what is sold", () => {
    expect(write("Tarnwick on Reddit", { brand }).bodyText[0]).toMatch(/^Boots resoled for life\./);
    expect(write("Reddit, $900", { brand }).headlines[0]).toContain("Tarnwick");
    expect(JSON.stringify(write("Ads for our app Pedalo on Reddit", { brand }))).not.toMatch(/Tarnwick|resoled/);
  });

  test("keeps the budget and personal attributes out", () => {
    expect(
      JSON.stringify(write("Tarnwick boots, $900 on Reddit, diabetic women 50-64", { variations: 5 }).bodyText),
    ).not.toMatch(/900|women|diabetic|50/);
  });

  test("is in the brief's language, or says that it is not", () => {
    expect(write("Wir wollen auf Reddit für Tarnwick werben")).toMatchObject({ language: "de", warnings: [] });
    expect(write("Kampania na Facebooku dla Tarnwick").warnings[0]?.message).toBe(
      "The copy is in English, not in the brief's Polish.",
    );
  });

  test("says when it does not know what is sold", () => {
    expect(write("Reddit, $900").warnings).toMatchObject([{ field: "productName" }]);
  });

  test("gives no article to what cannot be counted", () => {
    expect(JSON.stringify(write("Tarnwick oat milk on Reddit"))).not.toMatch(/an oat|the Tarnwick/);
  });

  test("a second take differs", () => {
    expect(write("Tarnwick boots on Reddit", { take: 1 }).headlines).not.toEqual(
      write("Tarnwick boots on Reddit").headlines,
    );
  });
});

test.each<[PlatformId, string, number]>([
  ["google", "抹茶 tea", 8],
  ["tiktok", "cafe\u0301", 4],
  ["facebook", "抹茶🍵", 3],
  ["x", "抹茶 👩‍👩‍👧", 7],
  ["x", "See https://shop.example/a/very/long/path/indeed", 27],
])("%s counts “%s” as %i", (platform, text, length) => {
  expect(textLength(platform, text)).toBe(length);
});

test("a button is reworded for each platform, and translated for an image", () => {
  expect(callToActionOn("facebook", "INSTALL_NOW")).toEqual({ label: "Install Now", value: "INSTALL_MOBILE_APP" });
  expect(callToActionOn("google", "Install Now").label).toBe("Download");
  expect([buttonText("Shop Now", "de"), buttonText("Shop Now", "en")]).toEqual(["Jetzt kaufen", "Shop Now"]);
});

test("a claim is founded only on the same whole figure or word", () => {
  const claims = (headline: string, facts: string) =>
    claimFindings({ headlines: [headline], bodyText: [], callsToAction: [] }, facts).length;
  expect(claims("50% off", "Ages 30-50, $5000")).toBe(1);
  expect(claims("Free to try", "An app for freelancers")).toBe(1);
  expect(claims("50% off 1,200 free patterns", "Free patterns, 1200 of them, at 50 percent off")).toBe(0);
});

describe("drafts", () => {
  const DRAFT: CopyDraft = {
    headlines: ["Meet Tarnwick", "Mud season is here", "Walk further"],
    bodyText: ["Boots for long days outside.", "Keep the weather where it belongs.", "Lace up and pick a hill."],
    callsToAction: ["SHOP_NOW", "Buy now", "Shop Now"],
  };
  const accept = (change: Partial<CopyDraft>, patch: ParametersPatch = {}) =>
    acceptDraft(
      { ...DRAFT, ...change },
      campaignWith({ productName: "Tarnwick", kpis: ["conversions"], platforms: ["google", "tiktok"], ...patch })
        .parameters,
    );

  test("a sound one is kept, with its buttons as the platform spells them", () => {
    expect(accept({})).toMatchObject({
      ...DRAFT,
      callsToAction: ["Shop Now", "Buy Now", "Shop Now"],
      variations: 3,
      warnings: [],
    });
  });

  test.each<[Partial<CopyDraft>, RegExp]>([
    [{ headlines: ["x".repeat(31)] }, /31 characters; the limit for headline on Google is 30/],
    [{ headlines: ["茶".repeat(16)] }, /32 characters as Google counts them/],
    [{ headlines: ["Buy today!"] }, /exclamation/],
    [{ headlines: [" "] }, /empty/],
    [{ bodyText: ["Too short"] }, /TikTok needs at least 12/],
    [{ bodyText: ["Boots for every hill 🥾"] }, /emoji/],
    [{ bodyText: ["Boots for every #hill"] }, /hashtags/],
    [{ callsToAction: ["Smash That"] }, /not among Google's calls to action/],
  ])("refuses %j", (change, message) => {
    expect(() => accept(change)).toThrow(message);
  });

  test.each<[Partial<CopyDraft>, RegExp]>([
    [{ headlines: ["Meet us", "Mud season is here", "Walk further"] }, /No headline names Tarnwick/],
    [
      { bodyText: ["Boots for long days outside.", "Boots for long days outside.", "Lace up and pick a hill."] },
      /share half/,
    ],
    [{ callsToAction: ["Download"] }, /does not ask for conversions/],
    [{ headlines: ["Tarnwick: the best boots", "Now 50% less", "Walk further"] }, /“best” and “50”/],
  ])("warns of %j", (change, message) => {
    expect(accept(change).warnings).toMatchObject([{ severity: "warning", message: expect.stringMatching(message) }]);
  });
});
