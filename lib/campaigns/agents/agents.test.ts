import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PROPERTY_RUNS, TODAY, campaignWith, read } from "@/tests/support/briefs";
import { MOCK_USAGE, configureModel, startMockModel } from "@/tests/support/mock-model";
import { readBrief, writeCopy } from ".";

const BRIEF = "A monkey's worth ($500) on the bird app for Tarnwick, to win over ramblers. tarnwick.example";
const ANSWER = {
  language: "en",
  budget: { amount: 500, currency: "USD", quote: "$500" },
  platforms: [{ id: "x", quote: "the bird app" }],
  groups: ["ramblers"],
  productName: "Tarnwick",
};

test("Property 2: every request goes to the parser sub-agent, with its skill", async () => {
  const requests = await startMockModel([{ json: { language: "en" } }]);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), async (input) => {
      const before = requests.length;
      expect(await readBrief(input, { today: TODAY })).toMatchObject({ engine: "model" });
      expect(requests).toHaveLength(before + 1);
      const [system, user] = JSON.parse(requests[before]?.body ?? "").messages;
      expect(system.content).toMatch(/parser sub-agent[^]*# Reading a brief/);
      expect(JSON.parse(/<message>\n(.*)\n<\/message>$/s.exec(user.content)?.[1] ?? "")).toBe(input);
    }),
    PROPERTY_RUNS,
  );
});

describe("the parser", () => {
  test("takes a model's reading, with its quotes and usage", async () => {
    await startMockModel([{ json: ANSWER }], { provider: "openrouter" });
    const { output, ...result } = await readBrief(BRIEF, { today: TODAY });
    expect(result).toMatchObject({ engine: "model", notices: [], usage: MOCK_USAGE });
    expect(output.parameters).toMatchObject({
      platforms: ["x"],
      budget: { amount: 500, period: "total" },
      productUrl: "https://tarnwick.example/",
    });
    expect(output.evidence).toContainEqual({ field: "platform", text: "the bird app" });
  });

  test("merges a model's reading of an answer", async () => {
    await startMockModel([{ json: { language: "en", platforms: [{ id: "x", quote: "bird app" }], lists: "add" } }]);
    const { output } = await readBrief("and the bird app", { today: TODAY, earlier: read("$900 on Reddit") });
    expect(output.parameters).toMatchObject({ platforms: ["reddit", "x"], budget: { amount: 900 } });
  });

  test.each([
    ["a value that the brief lacks", { ages: { youngest: 25, oldest: 40, quote: "25-40" } }, "is not in the message"],
    [
      "a sum that differs from its quote",
      { budget: { amount: 5000, currency: "USD", quote: "$500" } },
      "says 500, not 5000",
    ],
  ])("sends back %s, then falls back to the rules and says so", async (_, invention, complaint) => {
    const requests = await startMockModel([{ json: { ...ANSWER, ...invention } }]);
    const result = await readBrief(BRIEF, { today: TODAY });
    expect(requests[1]?.body).toContain(complaint);
    expect(result).toMatchObject({ engine: "rules", output: read(BRIEF), usage: { inputTokens: 240 } });
    expect(result.notices[0]).toMatch(/failed the checks.*rules engine/);
  });

  test("uses the rules quietly with no model", async () => {
    configureModel();
    expect(await readBrief(BRIEF, { today: TODAY })).toEqual({
      engine: "rules",
      output: read(BRIEF),
      notices: [],
      usage: null,
    });
  });
});

describe("the copywriter", () => {
  const { parameters } = campaignWith({ productName: "Tarnwick", platforms: ["google"], kpis: ["conversions"] });
  const COPY = {
    headlines: ["Tarnwick for the hills", "Rain again?", "Go the long way"],
    bodyText: ["Shop for your next walk.", "Head out anyway.", "Pick a path and order today."],
    callsToAction: ["Shop Now", "Shop Now", "Buy Now"],
  };

  test.each(["openrouter", "anthropic", "openai-compatible"] as const)(
    "can measure text with its plugin on %s",
    async (provider) => {
      const toolCall = { name: "measure_text", input: { platforms: ["google"], field: "headline", texts: ["抹茶"] } };
      const requests = await startMockModel([{ toolCall }, { json: COPY }], { provider });
      expect(await writeCopy({ parameters })).toMatchObject({
        engine: "model",
        output: COPY,
        usage: { inputTokens: 240 },
      });
      expect(requests[1]?.body.replaceAll("\\", "")).toContain('"length":4,"max":30');
    },
  );

  test("has a broken limit and an invented claim repaired", async () => {
    const boastful = {
      ...COPY,
      headlines: ["Tarnwick, the award-winning walking boot", "Rain again?", "Go the long way"],
    };
    const requests = await startMockModel([{ json: boastful }, { json: COPY }]);
    expect(await writeCopy({ parameters })).toMatchObject({ engine: "model", output: COPY });
    expect(requests[1]?.body).toMatch(/on Google is 30.*“award-winning”/);
  });

  test("falls back to the rules when the provider is down, and says so", async () => {
    await startMockModel([{ status: 500 }]);
    const { engine, output, notices } = await writeCopy({ parameters, variations: 1 });
    expect([engine, output.variations]).toEqual(["rules", 3]);
    expect(notices).toEqual([expect.stringContaining("(500)"), expect.stringContaining("3 were written")]);
  });
});
