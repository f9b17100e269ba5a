import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { MOCK_KEY, MOCK_USAGE, startMockModel, type Reply } from "@/tests/support/mock-model";
import { readSettings } from "../settings";
import { askForJson, type Ask } from "./ask";
import { chooseModel } from "./provider";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async () => undefined) }));
beforeEach(() => void vi.mocked(sleep).mockClear());

const Colour = z.object({ colour: z.string() });
const GOOD: Reply = { json: { colour: "teal" } };
const waits = () => vi.mocked(sleep).mock.calls.map(([ms]) => ms);

function ask(more: Partial<Ask<z.infer<typeof Colour>>> = {}) {
  const choice = chooseModel();
  if (!choice) throw new Error("The mock is not the configured model");
  return askForJson(choice, { instructions: "Pick a colour.", prompt: "Any", schema: Colour, ...more });
}

test("chooses a named server, then OpenRouter, then Anthropic", () => {
  const provider = (env: Record<string, string>) => chooseModel(undefined, readSettings(env))?.provider;
  const keys = { OPENROUTER_API_KEY: "a", ANTHROPIC_API_KEY: "b" };
  expect(provider({ ...keys, LLM_BASE_URL: "http://localhost:11434/v1" })).toBe("openai-compatible");
  expect(provider(keys)).toBe("openrouter");
  expect(provider({ ANTHROPIC_API_KEY: "b" })).toBe("anthropic");
  expect(provider({})).toBeUndefined();
  expect(chooseModel("own", readSettings({ ...keys, LLM_MODEL: "general" }))?.modelId).toBe("own");
});

describe.each([
  ["openrouter", "/v1/chat/completions", MOCK_USAGE.costUsd],
  ["anthropic", "/v1/messages", null],
  ["openai-compatible", "/v1/chat/completions", null],
] as const)("%s", (provider, path, costUsd) => {
  test("answers, with tokens and cost", async () => {
    const requests = await startMockModel([GOOD], { provider });
    expect(await ask()).toMatchObject({ ok: true, output: { colour: "teal" }, usage: { ...MOCK_USAGE, costUsd } });
    expect(requests).toMatchObject([{ path, apiKey: MOCK_KEY, body: expect.stringContaining("Pick a colour.") }]);
  });

  test("asks for an answer of at most 4,000 tokens", async () => {
    const requests = await startMockModel([GOOD], { provider });
    await ask();
    expect(JSON.parse(requests[0].body).max_tokens).toBe(4000);
  });

  test("retries a 429 and a 500 after 1 s and 2 s", async () => {
    await startMockModel([{ status: 429 }, { status: 500 }, GOOD], { provider, env: { LLM_RETRY_DELAY_MS: "" } });
    expect(await ask()).toMatchObject({ ok: true });
    expect(waits()).toEqual([1000, 2000]);
  });

  test.each<[string, Reply, number, RegExp]>([
    ["a lasting 429", { status: 429 }, 3, /429/],
    ["a lasting 500", { status: 500 }, 3, /500/],
    ["a rejected key", { status: 401 }, 1, /API key/],
    ["an error inside a 200", { status: 200 }, 3, /could not be read/],
    ["a page that is not JSON", { status: 200, body: "<html>" }, 3, /could not be read/],
    ["a dropped connection", "hang-up", 3, /could not be reached/],
    ["nonsense", { text: "I like turtles" }, 2, /after one repair/],
    ["an empty answer", { text: "" }, 2, /after one repair/],
  ])("gives up on %s, without quoting the provider", async (_, reply, calls, reason) => {
    const requests = await startMockModel([reply], { provider });
    const answer = await ask();
    expect(answer).toMatchObject({ ok: false, reason: expect.stringMatching(reason) });
    expect(JSON.stringify(answer)).not.toContain(MOCK_KEY);
    expect(requests).toHaveLength(calls);
  });
});

test("gives up on a server that never answers", async () => {
  await startMockModel(["silence"], { env: { LLM_TIMEOUT_MS: "40" } });
  expect(await ask()).toMatchObject({ ok: false, reason: "it did not answer in time", usage: null });
  expect(waits()).toHaveLength(2);
});

test("waits as long as Retry-After asks, unless that is too long", async () => {
  const after = (seconds: string): Reply => ({ status: 429, headers: { "retry-after": seconds } });
  const requests = await startMockModel([after("3"), after("600"), GOOD]);
  expect(await ask()).toMatchObject({ ok: false });
  expect([waits(), requests.length]).toEqual([[3000], 2]);
});

test("sends a faulty answer back once, with its faults, and counts both calls", async () => {
  const fenced = { text: '<think>{hm}</think>Sure!\n```json\n{"colour": "teal"}\n```' };
  const requests = await startMockModel([{ json: { colour: "red" } }, fenced], { provider: "openrouter" });
  const answer = await ask({ check: ({ colour }) => (colour === "red" ? ["Red is taken."] : []) });
  expect(answer).toMatchObject({ ok: true, usage: { inputTokens: 240, outputTokens: 60, costUsd: 0.0008 } });
  expect(requests[1]?.body).toContain("Red is taken.");
});

test("does without tools on a server that refuses them", async () => {
  const requests = await startMockModel([{ status: 400 }, GOOD]);
  expect(await ask({ tools: { mix: { inputSchema: Colour, execute: () => "grey" } } })).toMatchObject({ ok: true });
  expect(requests.map(({ body }) => body.includes('"tools"'))).toEqual([true, false]);
});

test("an abort by the caller is thrown, not retried", async () => {
  const requests = await startMockModel(["silence"]);
  const controller = new AbortController();
  const answer = ask({ signal: controller.signal });
  await vi.waitFor(() => expect(requests).toHaveLength(1));
  controller.abort();
  await expect(answer).rejects.toMatchObject({ name: "AbortError" });
  expect(waits()).toEqual([]);
});
