import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { cleanUps } from "@/lib/jobs";
import { db } from "@/lib/platform/database";
import { pool } from "@/lib/platform/database/pool";
import { sha256 } from "@/lib/platform/hash";
import { spendingAllowance } from "@/lib/platform/models/spending";
import { newChatter, type Chatter } from "../support/chat";
import { PROVIDER_FAULTS } from "../support/chat-faults";
import { listen } from "../support/chat-stream";
import { configureModel } from "../support/mock-model";
import { gate, startStreamingModel, STREAM_KEY, type StreamingModel } from "../support/streaming-model";
import { bearer } from "../support/surfaces";

const MULTIPLY = { operation: "multiply", a: 15, b: 7 };

let model: StreamingModel;
let user: Chatter;
const use = (more: Record<string, string> = {}) =>
  configureModel({ ...model.settings.openrouter, LLM_RETRY_DELAY_MS: "1", ...more });
const answerOf = async (response: Response) => [response.status, await response.json()];

beforeAll(async () => void (model = await startStreamingModel()));
afterAll(() => model.close());
beforeEach(async () => {
  use();
  user = await newChatter();
});

test.for(["openrouter", "anthropic", "openai-compatible"] as const)("%s: the specified conversation", async (name) => {
  configureModel(model.settings[name]);
  model.script({ text: "Let me see.", calls: [["calculate", MULTIPLY]] }, { text: "It is **105**." });
  const first = await user.say("What is 15 * 7?");
  expect(first.events.map(({ type }) => type).join(" ")).toMatch(/^(token )+tool_call tool_result (token )+done$/);
  expect(first.text()).toBe("Let me see.\n\nIt is **105**.");
  expect(first.dataOf("tool_call")).toEqual([{ name: "calculate", args: MULTIPLY }]);
  expect(first.dataOf("tool_result")).toEqual([{ name: "calculate", result: { result: 105, expression: "15 * 7" } }]);
  expect(first.dataOf("done")).toMatchObject([
    { usage: { promptTokens: 300, completionTokens: 90, totalTokens: 390 } },
  ]);
  expect(first.dataOf("done")[0].usage.costUsd).toBe(name === "anthropic" ? undefined : 0.0008);
  for (const { tools, apiKey } of model.asked) {
    expect([apiKey, ...tools]).toEqual([STREAM_KEY, "calculate", "roll_dice", "tell_fortune"]);
  }
  if (name === "openrouter") expect(model.asked[0].model).toBe("google/gemini-2.5-flash-lite");

  model.script({ calls: [["roll_dice", { notation: "2d6+3" }]] }, { text: "Rolled." });
  const second = await user.say("Now roll 2d6+3", { sessionId: first.id });
  expect(second.id).toBe(first.id);
  expect(second.events[0].id).toBe(first.events.length + 1);
  expect(model.asked[0].body).toContain("It is **105**.");
  const { calls } = await user.api.activity.list({});
  expect(calls.map(({ tool, client }) => `${client}: ${tool}`)).toEqual([
    "Chat, Test: roll_dice",
    "Chat, Test: calculate",
  ]);
});

test("refusals have the specified statuses and bodies", async () => {
  for (const body of [{}, { message: " \n" }, { message: 7 }, null]) {
    expect(await answerOf(await user.post(body))).toEqual([400, { error: "Message is required" }]);
  }
  const hello = { message: "Hello" };
  expect(await answerOf(await user.post(hello, {}))).toEqual([401, { error: "Missing authorization" }]);
  expect(await answerOf(await user.post(hello, bearer("nonsense")))).toEqual([401, { error: "Invalid token" }]);
  await db().oauthRecord.create({
    data: { kind: "AccessToken", hash: sha256("old"), payload: {}, expiresAt: new Date(0) },
  });
  expect(await answerOf(await user.post(hello, bearer("old")))).toEqual([401, { error: "Token expired" }]);
  expect((await user.post(hello, bearer(await user.token(true)))).status).toBe(403);
  model.script({ status: 502 });
  expect(await answerOf(await user.post(hello))).toEqual([502, { error: "LLM service unavailable" }]);
  model.script({ status: 429, headers: { "retry-after": "30" } });
  expect(await answerOf(await user.post(hello))).toEqual([429, { error: "Rate limit exceeded", retryAfter: 30 }]);
  model.script({ status: 404 });
  expect(await answerOf(await user.post(hello))).toMatchObject([
    502,
    { message: expect.stringContaining("LLM_MODEL") },
  ]);
  configureModel();
  expect(await answerOf(await user.post(hello))).toMatchObject([503, { code: "MODEL_REQUIRED" }]);
  configureModel({ LAUNCHLOOM_RATE_LIMIT: "1" });
  expect(await answerOf(await user.post(hello))).toEqual([
    429,
    { error: "Rate limit exceeded", retryAfter: expect.any(Number) },
  ]);
});

test.for(PROVIDER_FAULTS)("$name is explained, and the next turn works", async ({ step, code, says, attempts }) => {
  model.script(step);
  const turn = listen(await user.post({ message: "Hello" }, { ...user.auth, prefer: "respond-async" }));
  expect(await turn.until()).toMatchObject({ type: "error", data: { code, message: expect.stringMatching(says) } });
  expect(model.asked).toHaveLength(attempts);
  expect(JSON.stringify(turn.events)).not.toContain(STREAM_KEY);

  model.script({ status: 503 }, { text: "Back." });
  expect((await user.say("Again", { sessionId: turn.id })).text()).toBe("Back.");
  expect(model.asked[1].body.includes("Half a")).toBe("text" in step);
});

test("a user at their spending cap is told so, and the provider is not asked", async () => {
  use({ LAUNCHLOOM_USER_MODEL_USD: "0.0001" });
  model.script({ text: "Hi" });
  await user.say("Hello");
  expect(await answerOf(await user.post({ message: "Again" }))).toMatchObject([403, { code: "QUOTA_EXCEEDED" }]);
  const onPage = listen(await user.post({ message: "Again" }, { ...user.auth, prefer: "respond-async" }));
  expect((await onPage.until("error")).data).toEqual({
    code: "quota_exceeded",
    message: expect.stringMatching(/model allowance.*next month.*LAUNCHLOOM_USER_MODEL_USD/),
  });
  expect(model.asked).toHaveLength(1);
});

test("a model call is charged to its user however it ends, unless the provider refuses it", async () => {
  const spent = async () => (await spendingAllowance(user.userId)).used;
  async function expectCharged(name: string, work: () => Promise<unknown>) {
    const before = await spent();
    await work();
    await expect.poll(spent, { message: name, timeout: 10_000 }).toBeGreaterThan(before);
  }
  model.script({ status: 401 });
  await user.post({ message: "Hello" });
  expect(await spent()).toBe(0);

  for (const ending of [undefined, "drop", "stop"] as const) {
    model.script({ text: "Half a", ending });
    await expectCharged(ending ?? "finished", () => user.say("Hello"));
  }
  for (const isHeard of [true, false]) {
    model.script(isHeard ? { text: "So", ending: "hang" } : () => new Promise<never>(() => {}));
    await expectCharged(`cancelled ${isHeard ? "after" : "before"} the first token`, async () => {
      const turn = listen(await user.post({ message: "Hello" }, { ...user.auth, prefer: "respond-async" }));
      await (isHeard ? turn.until("token") : expect.poll(() => model.asked, { timeout: 10_000 }).toHaveLength(1));
      await user.cancel(turn.id);
      await turn.until("done");
    });
  }
});

test("a provider that falls silent is given up on", async () => {
  use({ CHAT_SILENCE_MS: "1500" });
  model.script({ text: "So", ending: "hang" });
  expect((await user.say("Hello")).dataOf("error")[0].message).toContain("stopped answering");
});

test("reasoning signatures are replayed unchanged, in this turn and the next", async () => {
  const details = [
    { type: "reasoning.encrypted", data: "c2lnbmVk", id: "call_0", format: "google-gemini-v1", index: 0 },
  ];
  model.script({ reasoningDetails: details, calls: [["calculate", MULTIPLY]] }, { text: "105" });
  const { id } = await user.say("15 * 7");
  await user.say("Thanks", { sessionId: id });
  for (const { messages } of model.asked.slice(1)) expect(messages[2]).toMatchObject({ reasoning_details: details });
  expect(model.asked).toHaveLength(3);
});

test("a failed, unknown, hidden or malformed call is a result that the model can act on", async () => {
  const calls: [string, object | string][] = [
    ["calculate", { operation: "divide", a: 1, b: 0 }],
    ["format_disk", {}],
    ["restoreAsset", {}],
    ["calculate", '{"a": '],
    ["list_projects", {}],
  ];
  configureModel(model.settings["openai-compatible"]);
  model.script({ calls }, { text: "Sorry." });
  const turn = await user.say("1 / 0");
  const codes = turn.dataOf("tool_result").map(({ result }) => result.error?.code);
  expect(codes).toEqual(["VALIDATION_ERROR", "NOT_FOUND", "NOT_FOUND", "MALFORMED_JSON", undefined]);
  expect(turn.text()).toBe("Sorry.");
  expect(model.asked[1].tools).toContain("create_project");
});

test.for([
  ["step_limit", { CHAT_MAX_STEPS: "2" }, { calls: [["roll_dice", { notation: "d6" }]] }],
  ["token_limit", { CHAT_TURN_TOKENS: "300" }, { calls: [["roll_dice", { notation: "d6" }]] }],
  ["token_limit", {}, { text: "A long", finishReason: "length" }],
  ["time_limit", { CHAT_TURN_SECONDS: "1" }, { text: "So", ending: "hang" }],
] as const)("a turn stops at its %s", async ([stopped, limit, step]) => {
  use(limit);
  model.script(structuredClone(step) as object);
  const turn = await user.say("Roll for ever");
  expect(turn.dataOf("done")).toMatchObject([{ stopped }]);
  expect(turn.dataOf("tool_result")).toHaveLength("calls" in step ? 2 : 0);
});

test("a long conversation is shortened with a notice, by our count or the provider's", async () => {
  use({ CHAT_CONTEXT_TOKENS: "4000" });
  let turn = await user.say("/roll_dice d6");
  for (let count = 0; count < 5; count++) {
    model.script({ calls: [["calculate", MULTIPLY]] }, { text: [`Reply ${count} ${"word ".repeat(500)}`] });
    turn = await user.say("15 * 7", { sessionId: turn.id });
  }
  expect(turn.dataOf("notice")).toEqual([{ message: expect.stringContaining("oldest parts") }]);
  expect(model.asked[1].body).toContain("Reply 3");
  expect(model.asked[1].body).not.toContain("Reply 0");

  use({ CHAT_CONTEXT_TOKENS: "60000" });
  const tooLong = { status: 400, error: { message: "This endpoint's maximum context length is 4096 tokens" } };
  model.script(({ body }) => (body.includes("Reply 2") ? tooLong : { text: "Fits." }));
  const fitted = await user.say("More", { sessionId: turn.id });
  expect([fitted.text(), fitted.dataOf("notice").length]).toEqual(["Fits.", 1]);
});

describe("a turn outlives its request", () => {
  test("and resumes with no event lost or repeated", async () => {
    const pause = gate();
    model.script({ text: ["One ", pause.wait, "two\0 ", "three"] });
    const first = await user.open("Count");
    const { id: seen } = await first.until("token");
    await first.hangUp();
    expect((await user.post({ message: "Meanwhile", sessionId: first.id })).status).toBe(409);
    const rest = listen(await user.follow(first.id, seen));
    pause.open();
    await rest.until();
    expect(rest.events.map(({ id, type }) => `${id} ${type}`)).toEqual(["2 token", "3 token", "4 done"]);

    model.script({ text: "Four" });
    await user.say("Go on", { sessionId: first.id });
    const all = listen(await user.follow(first.id, 0));
    expect([(await all.until()).id, all.text()]).toEqual([6, "One two\0 threeFour"]);
    expect(await listen(await user.follow(first.id, 99)).until()).toBeUndefined();
    expect((await user.follow(first.id, "soon")).status).toBe(400);
  });

  test("and a repeated request joins the turn that it began", async () => {
    model.script({ text: "Once only" });
    const send = (message: string) => user.post({ message }, { ...user.auth, "idempotency-key": "k" });
    const turns = (await Promise.all([send("Hello"), send("Hello")])).map(listen);
    for (const turn of turns) await turn.until();
    expect(turns.map((turn) => [turn.id, turn.text()])).toEqual(turns.map(() => [turns[0].id, "Once only"]));
    expect(model.asked).toHaveLength(1);
    expect((await send("Other")).status).toBe(422);
  });

  test("and once its events have been cleaned up, no remnant of it is replayed", async () => {
    const send = () => user.post({ message: "/roll_dice d6" }, { ...user.auth, "idempotency-key": "old" });
    const old = listen(await send());
    await old.until();
    const recent = await user.say("/roll_dice d8", { sessionId: old.id });
    await db().chatTurn.update({ where: { id: old.turnId }, data: { createdAt: new Date(0) } });
    for (const cleanUp of cleanUps) await cleanUp();

    const all = listen(await user.follow(old.id, 0));
    await all.until();
    expect(all.events.map(({ id }) => id)).toEqual(recent.events.map(({ id }) => id));
    const again = listen(await send());
    expect((await again.until()).type).toBe("done");
    expect(again.turnId).not.toBe(old.turnId);
  });

  test("cancelling closes the provider's stream, keeps the partial reply and counts what was spent", async () => {
    model.script({ text: ["Once upon"], ending: "hang" }, { text: "a time" });
    const turn = await user.open("A story");
    await turn.until("token");
    expect(await answerOf(await user.cancel(turn.id))).toEqual([200, { cancelled: true }]);
    expect((await turn.until()).data).toMatchObject({ stopped: "cancelled", usage: { estimated: true } });
    await model.asked[0].closed;
    expect(await answerOf(await user.cancel(turn.id))).toEqual([200, { cancelled: false }]);
    await user.say("Go on", { sessionId: turn.id });
    expect(model.asked[1].messages[2]).toMatchObject({ role: "assistant", content: "Once upon" });

    await user.idle();
    await user.api.chat.delete({ conversationId: turn.id });
    const spent = await db().chatModelUsage.findMany({ where: { userId: user.userId }, orderBy: { createdAt: "asc" } });
    expect(spent).toMatchObject([
      { estimated: true, outputTokens: 4 },
      { estimated: false, costUsd: 0.0004 },
    ]);
  });

  test("cancelling stops the running tool, and those queued behind it", async () => {
    // With no worker, the run stays queued and the call waits.
    const { runId } = await user.api.factory.generate({
      openapi: '{"openapi":"3.0.0","info":{"title":"T","version":"1"},"paths":{"/a":{"get":{"responses":{}}}}}',
    });
    const calls: [string, object][] = [
      ["get_factory_run", { runId, waitSeconds: 50 }],
      ["create_project", { name: "Never" }],
    ];
    model.script({ calls }, { text: "Fine." });
    const turn = await user.open("Wait for the run");
    await turn.until("tool_progress");
    await user.cancel(turn.id);
    await turn.until("done");
    expect(turn.dataOf("tool_result")).toMatchObject([{ isError: true, result: { error: { code: "CANCELLED" } } }]);
    await expect
      .poll(() => db().toolCall.findMany({ where: { userId: user.userId } }), { timeout: 20_000 })
      .toMatchObject([{ tool: "get_factory_run", errorCode: "CANCELLED" }]);
    expect((await user.say("Never mind", { sessionId: turn.id })).text()).toBe("Fine.");
  });

  test("one whose process died ends as interrupted, and the next works", async () => {
    model.script({ text: "Hi" });
    const { id, turnId } = await user.say("Hello");
    // What a process leaves when it dies after storing a token.
    await db().chatEvent.deleteMany({ where: { turnId, type: "done" } });
    await pool().query(
      `UPDATE chat_turns SET reply = NULL, last_event = 1, saved_through = 0, lease_until = now() + interval '0.4 seconds',
         model_messages = '[{"role":"user","content":"Hello"}]' WHERE id = $1`,
      [turnId],
    );
    model.script({ text: "Back" });
    expect((await user.say("Still there?", { sessionId: id })).text()).toBe("Back");
    expect(model.asked[0].messages[2]).toMatchObject({ content: "Hi" });
    const { turns } = await user.api.chat.get({ conversationId: id });
    expect(turns[0].reply).toMatchObject({ text: "Hi", failure: { code: "interrupted" } });
  });
});
