import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { assetCard } from "@/components/cards/asset-card";
import { compositesCard } from "@/components/cards/composites-card";
import { copyCard } from "@/components/cards/copy-card";
import { historyCard } from "@/components/cards/history-card";
import { imagesCard } from "@/components/cards/images-card";
import { parametersCard } from "@/components/cards/parameters-card";
import { wholeCampaignCard } from "@/components/cards/whole-campaign-card";
import type { CardDefinition } from "@/components/cards/card";
import type { Host } from "@/components/cards/host";
import { campaignImageJob } from "@/lib/campaigns";
import { applyEvent, emptyReply } from "@/lib/chat/core";
import { Turn, type NumberedEvent } from "@/lib/chat/schemas";
import { turnsHere } from "@/lib/chat/store/local";
import { db } from "@/lib/platform/database";
import { startWorker } from "@/lib/platform/queue/worker";
import { tools } from "@/lib/surfaces/mcp/tools";
import { readyParameters, SEEDED } from "../support/campaigns";
import { newChatter, type Chatter } from "../support/chat";
import { listen } from "../support/chat-stream";
import { configureModel } from "../support/mock-model";
import { startStreamingModel, type Answer, type StreamingModel } from "../support/streaming-model";
import { mcpInProcess } from "../support/surfaces";
import { failureOf } from "../support/users";

const BRIEF = "Get installs on Snapchat for our garden diary app Fernlog. Show it to US women aged 22-34. $5k.";

let model: StreamingModel;
let user: Chatter;
const addModel = () => configureModel(model.settings.openrouter);
const resultOf = (turn: Awaited<ReturnType<Chatter["say"]>>) => turn.dataOf("tool_result")[0].result;

beforeAll(async () => void (model = await startStreamingModel()));
afterAll(() => model.close());
beforeEach(async () => {
  configureModel();
  user = await newChatter();
});

test("with no model, a command runs any tool in the conversation's project, and writes no reply", async () => {
  const project = await user.api.projects.create({ name: "Other" });
  const turn = await user.say('/update_brand {"name": "Fern"}', { project: "Other" });
  expect(turn.events.map(({ type }) => type)).toEqual(["tool_call", "tool_result", "done"]);
  expect((await user.api.brand.get({ project: project.id })).brand.name).toBe("Fern");
  expect((await user.api.brand.get({})).version).toBe(0);
  expect(await (await user.post({ message: "/rol_dice d6" })).json()).toMatchObject({
    error: 'There is no tool "rol_dice".',
  });

  const viewer = await newChatter();
  await viewer.join(project.id, "viewer");
  expect(resultOf(await viewer.say("/update_brand name=Mine", { project: project.id })).error.code).toBe("FORBIDDEN");
  expect((await viewer.post({ message: "/roll_dice d6", sessionId: turn.id })).status).toBe(404);
  expect([(await viewer.cancel(turn.id)).status, (await viewer.follow(turn.id, 0)).status]).toEqual([404, 404]);
  expect((await viewer.api.chat.list({ project: project.id })).conversations).toHaveLength(1);
});

describe("a destructive call", () => {
  async function ask() {
    const { path } = resultOf(await user.say("/create_intent A type named Invoice with a total"));
    addModel();
    model.script({ calls: [["delete_intent", { path, approved: true }]] }, { text: "So be it." });
    const turn = await user.open("Tidy up");
    const { call } = (await turn.until("approval_request")).data;
    const answer = (approved: boolean, number = call) =>
      user.api.chat.answerApproval({ conversationId: turn.id, call: number, approved });
    const { tool } = await mcpInProcess(await user.token());
    return { turn, call, answer, intentsLeft: async () => (await tool("list_intents")).intents.length };
  }

  test.for([true, false])("waits for the one answer that it asked for: %s", async (approved) => {
    const { turn, call, answer, intentsLeft } = await ask();
    expect((await failureOf(answer(true, call + 1))).code).toBe("CONFLICT");
    expect(await intentsLeft()).toBe(1);
    await answer(approved);
    expect((await failureOf(answer(!approved))).code).toBe("CONFLICT");
    await turn.until("done");
    expect(await intentsLeft()).toBe(approved ? 0 : 1);
    expect(model.asked[1].body.includes("DECLINED")).toBe(!approved);
  });

  test("never runs once another process has cancelled its turn", async () => {
    const { turn, answer, intentsLeft } = await ask();
    turnsHere().delete(turn.turnId);
    await user.cancel(turn.id);
    expect((await failureOf(answer(true))).code).toBe("CONFLICT");
    await user.idle();
    expect([await intentsLeft(), model.asked.length]).toEqual([1, 1]);
  });
});

test("a card calls only its own toolset, and the model hears of what it changed, once", async () => {
  const turn = await user.say(`/parseCampaignRequest ${BRIEF}`);
  const { campaignId } = resultOf(turn);
  const dice = await user.say("/roll_dice d6", { sessionId: turn.id });
  const call = (name: string, args: object, from = turn) =>
    user.fromCard(turn.id, { call: from.events[0].id, name, args });
  expect((await call("update_brand", { name: "No" })).status).toBe(403);
  expect((await call("roll_dice", { notation: "d6" }, dice)).status).toBe(403);
  expect((await call("getCampaign", { campaignId })).status).toBe(200);
  expect(await (await call("updateCampaign", { campaignId, confirm: true })).json()).not.toHaveProperty("isError");
  for (const text of ["Stale", "Zoomed in"])
    await user.api.chat.noteCardContext({ conversationId: turn.id, call: 1, text });

  addModel();
  model.script({ text: "Noted." });
  const first = await user.say("Next?", { sessionId: turn.id });
  await user.say("And now?", { sessionId: turn.id, replaces: first.turnId });
  await user.say("Thanks", { sessionId: turn.id });
  const told = model.asked.map(({ messages }) => String(messages.at(-1)?.content));
  for (const text of told.slice(0, 2))
    expect(text).toMatch(/^<context>\n.*updateCampaign.*"confirm":true.*\n.*Zoomed in\n<\/context>/);
  expect(told[2]).toBe("Thanks");
  expect(model.asked[2].body).not.toContain("Next?");
});

describe("attachments", () => {
  test("a token file reaches its tool whole, however it was saved, without the model copying it", async () => {
    const text = readFileSync("public/examples/tokens.json", "utf8").replaceAll("\n", "\r\n");
    const uploadId = await user.upload("tokens.json", Buffer.from(`\uFEFF${text}`, "utf16le"));
    addModel();
    model.script(
      ({ body }) => ({
        calls: [["import_tokens", { files: [{ name: "t.json", content: /attachment:[\w-]+/.exec(body)?.[0] }] }]],
      }),
      { text: "Imported." },
    );
    expect(resultOf(await user.say("Use this", { attachments: [uploadId] }))).toMatchObject({ version: 1 });
    expect(model.asked[0].tools).toContain("import_tokens");
    expect((await (await newChatter()).post({ message: "Mine", attachments: [uploadId] })).status).toBe(404);
  });

  test("the model reads the first 20,000 characters of a text, and a tool gets all of it", async () => {
    const uploadId = await user.upload("notes.txt", `${" ".repeat(19_998)}d6+21`);
    addModel();
    model.script({ calls: [["roll_dice", { notation: `attachment:${uploadId}` }]] }, { text: "Read." });
    const turn = await user.say("Use this", { attachments: [uploadId] });
    expect(model.asked[0].messages.at(-1)?.content).toMatch(/It begins .*: " {19998}d6"\n/);
    expect(resultOf(turn)).toMatchObject({ modifier: 21 });
  });

  test("an image is shown to a model that takes images, and named to one that does not", async () => {
    const png = await sharp({ create: { width: 40, height: 40, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    const uploadId = await user.upload("photo.png", png);
    addModel();
    model.script(({ body }) => (body.includes("data:image/jpeg;base64,") ? { status: 404 } : { text: "A file." }));
    const turn = await user.say("Use this", { attachments: [uploadId] });
    expect([model.asked.length, turn.text()]).toEqual([2, "A file."]);
    expect(turn.dataOf("notice")[0].message).toContain("did not accept images");
    expect(model.asked[1].body).toContain(uploadId);

    const refused = await user.post({ message: "And this", attachments: [await user.upload("a.pdf", "%PDF-1.7")] });
    expect(await refused.json()).toMatchObject({ code: "INVALID_FILE", error: expect.stringContaining("a.pdf") });
  });
});

test("conversations are paged by last use, searched literally, exported, and go with their project", async () => {
  const { id: projectId } = await user.api.projects.create({ name: "Busy" });
  const activeAt = new Date(2020, 0);
  await db().conversation.createMany({
    data: Array.from({ length: 45 }, (_, n) => ({ userId: user.userId, projectId, title: `${n}`, activeAt })),
  });
  const turn = await user.say("/roll_dice 100% ```<b>", { project: projectId });
  const first = await user.api.chat.list({ project: projectId });
  const second = await user.api.chat.list({ project: projectId, cursor: first.nextCursor });
  const ids = [...first.conversations, ...second.conversations].map(({ id }) => id);
  expect([ids[0], ids.length, new Set(ids).size]).toEqual([turn.id, 46, 46]);
  expect((await user.api.chat.list({ project: projectId, query: "%" })).conversations).toMatchObject([{ id: turn.id }]);

  const { text } = await user.api.chat.export({ conversationId: turn.id });
  expect(text).toContain("100% \\`\\`\\`\\<b\\>");
  expect(text).toContain("````json");
  const json = await user.api.chat.export({ conversationId: turn.id, format: "json" });
  expect(JSON.parse(json.text).turns[0].reply.calls[0].name).toBe("roll_dice");

  await db().project.delete({ where: { id: projectId } });
  expect(await db().chatTurn.count({ where: { id: turn.turnId } })).toBe(0);
});

// Feature: feedmob-adpilot-mcp, Property 24: Conversational response format
test("whatever the model does, the response is one well-formed chat message, streamed and stored alike", async () => {
  configureModel({ ...model.settings.openrouter, LLM_RETRY_DELAY_MS: "0", CHAT_MAX_STEPS: "3" });
  const call = fc.tuple(fc.constantFrom("roll_dice", "get_brand", "nothing"), fc.constantFrom({}, { notation: "d6" }));
  const text = fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.constant("\n\nevent: done\ndata: {}\n\n")), {
    maxLength: 4,
  });
  const step: fc.Arbitrary<Answer> = fc.record({
    text,
    calls: fc.array(call, { maxLength: 2 }),
    ending: fc.constantFrom(undefined, undefined, "stop" as const),
  });
  let lastId: string | undefined;
  const script = fc.array(step, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(script, fc.boolean(), async (steps, isFollowUp) => {
    model.script(...steps);
    const sessionId = isFollowUp ? lastId : undefined;
    const response = await user.post({ message: "Go", sessionId }, { ...user.auth, prefer: "respond-async" });
    const stream = listen(response);
    await stream.until();
    lastId = stream.id;
    const types = stream.events.map(({ type }) => `${type} `).join("");
    expect(types).toMatch(/^(token |notice |tool_call tool_result )*(done|error) $/);
    // The mock refuses a history that a provider would.
    expect(stream.dataOf("error")[0]?.code).not.toBe("provider_refused");
    const events = stream.events.map(({ id, type, data }) => ({ number: id, type, data }) as NumberedEvent);
    const stored = (await user.api.chat.get({ conversationId: stream.id })).turns.at(-1);
    expect(Turn.parse(stored).reply).toEqual(events.reduce(applyEvent, emptyReply(0)));
  });
  await fc.assert(property, SEEDED);
});

// Feature: feedmob-adpilot-mcp, Property 25: UIResource embedding in chat
test("each campaign tool that presents data or assets comes with a served card, which can show its result", async () => {
  await startWorker([campaignImageJob]);
  const { client } = await mcpInProcess(await user.token());
  const served = (await client.listResources()).resources.map(({ uri, mimeType }) => ({ uri, mimeType }));
  const shown = new Set<string>();
  async function expectShown<Result>(command: string, card: CardDefinition<Result>, text: string) {
    const [{ name, result, resource }] = (await user.say(command)).dataOf("tool_result");
    expect(served, name).toContainEqual(resource);
    expect(renderToStaticMarkup(card.render(card.schema.parse(result), { canCall: true } as Host)), name).toContain(
      text,
    );
    shown.add(name);
    return result;
  }

  const { campaignId } = await expectShown(`/parseCampaignRequest ${BRIEF}`, parametersCard, "Fernlog");
  await expectShown(`/updateCampaign ${campaignId} confirm=true`, parametersCard, "Make ads");
  const { copy } = await expectShown(`/generateAdCopy ${campaignId}`, copyCard, "Fernlog");
  const { images } = await expectShown(`/generateAdImages ${campaignId}`, imagesCard, "<img");
  const { assets } = await expectShown(`/generateMixedMedia ${campaignId}`, compositesCard, "<img");
  await expectShown(`/updateAsset ${assets[0].id} headline=Edited`, assetCard, 'alt="Edited"');
  await expectShown(`/updateAsset ${images[0].id} source=artwork`, assetCard, "<img");
  await expectShown(
    `/updateAsset ${JSON.stringify({ assetId: copy.id, headlines: copy.headlines.with(0, "Anew") })}`,
    assetCard,
    "Anew",
  );
  await expectShown(`/getCampaign ${campaignId}`, wholeCampaignCard, "Edited");
  await expectShown("/getCampaignHistory", historyCard, "Fernlog");

  // Pictures are slow to draw, so the generated cases are of the parameters and the copy.
  const { campaignId: id } = await user.api.campaigns.parseCampaignRequest({ input: "" });
  const toolName = fc.constantFrom("updateCampaign", "generateAdCopy", "getCampaign", "getCampaignHistory");
  const property = fc.asyncProperty(readyParameters, toolName, async (parameters, name) => {
    const change = { campaignId: id, parameters, name: parameters.productName, confirm: true };
    const product = renderToStaticMarkup(parameters.productName);
    if (name === "updateCampaign") await expectShown(`/${name} ${JSON.stringify(change)}`, parametersCard, product);
    else await user.api.campaigns.updateCampaign(change);
    if (name === "generateAdCopy") await expectShown(`/${name} ${id}`, copyCard, product);
    if (name === "getCampaign") await expectShown(`/${name} ${id}`, wholeCampaignCard, product);
    if (name === "getCampaignHistory") await expectShown(`/${name}`, historyCard, product);
  });
  await fc.assert(property, SEEDED);

  // An export gives a link to a ZIP, and nothing to look at.
  const others = tools.filter(({ meta }) => meta.toolset === "campaigns" && !meta.cardOnly && !shown.has(meta.name));
  expect(others.map(({ meta }) => meta.name)).toEqual(["exportCampaign"]);
});
