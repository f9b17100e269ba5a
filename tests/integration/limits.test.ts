import { zipSync } from "fflate";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { handleOauth } from "@/lib/surfaces/rest/oauth";
import { commit } from "@/lib/intents/store/commit";
import { loadLibrary } from "@/lib/intents/store/snapshot";
import { db } from "@/lib/platform/database";
import { enqueue, waitForJob } from "@/lib/platform/queue";
import { inspectImage } from "@/lib/references/images";
import { readImport } from "@/lib/references/session/archive";
import { confirmedCampaign } from "../support/campaigns";
import { newChatter } from "../support/chat";
import { intentYaml } from "../support/intents";
import { configureModel } from "../support/mock-model";
import { register } from "../support/oauth";
import { crud, fileOf, openapi, ORCHARD, planFile, TREE } from "../support/openapi";
import { startStreamingModel } from "../support/streaming-model";
import { requestTo, rest } from "../support/surfaces";
import { failureOf } from "../support/users";

// The refusals in docs/limits.md that no other file tests. Each input is just past its limit.

const MB = 1024 ** 2;
const user = await newChatter();
const { brand, campaigns, factory, intents, references } = user.api;
const campaignId = await confirmedCampaign(user, "Facebook");
const { runId } = await factory.generate({ openapi: JSON.stringify(ORCHARD) });

const letters = (count: number) => "x".repeat(count);
const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, n) => make(n));
const names = (count: number) => many(count, (index) => `a${index}`);
const files = (count: number) => names(count).map((name) => ({ name, path: `lib/${name}.dart`, content: "" }));
const keyed = <T>(keys: string[], value: T) => Object.fromEntries(keys.map((key) => [key, value]));
const zipOf = (count: number) =>
  zipSync(
    keyed(
      names(count).map((name) => `${name}.json`),
      new Uint8Array(),
    ),
    { level: 0 },
  );
const logo = async (content: string | Uint8Array) => brand.setLogo({ uploadId: await user.upload("logo", content) });
const change = (parameters: object) => campaigns.updateCampaign({ campaignId, parameters });
const path = "lib/a.intent.yaml";

/** A library that says it is full, since filling one would take minutes. */
async function addToLibrary(fullness: object) {
  const library = { ...(await loadLibrary(user.project.id)), ...fullness };
  return commit(library, { userId: user.userId, note: "", writes: [{ path, content: "a", baseRevision: 0 }] });
}

/** A ZIP whose directory says that its one file unpacks to `size` bytes. */
function zipClaiming(size: number): Buffer {
  const zip = Buffer.from(zipSync({ "a.json": Buffer.from("{}") }, { level: 0 }));
  zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return zip;
}

test.for<[string, RegExp, () => Promise<unknown>]>([
  ["a brand's name", /name.*200/, () => brand.update({ name: letters(201) })],
  ["a brand's description", /description.*1,?000/, () => brand.update({ description: letters(1001) })],
  ["steps in a scale", /at most 64 steps/, () => brand.update({ radii: keyed(names(65), 4) })],
  ["a logo's bytes", /may be 5 MB/, () => logo(letters(5 * MB + 1))],
  [
    "a logo's pixels",
    /40 megapixels/,
    async () =>
      logo(
        await sharp({ create: { width: 8000, height: 5001, channels: 3, background: "red" } })
          .png()
          .toBuffer(),
      ),
  ],
  [
    "a font's bytes",
    /may be 20 MB/,
    async () => brand.addFonts({ uploadIds: [await user.upload("font", letters(20 * MB + 1))] }),
  ],
  ["fonts in a call", /uploadIds.*20/, () => brand.addFonts({ uploadIds: names(21) })],
  ["token files in a call", /files.*200/, () => brand.importTokens({ files: files(201) })],
  ["a capture's address", /url.*2048/, () => references.capture({ url: `data:${letters(2044)}` })],
  ["files in a references ZIP", /20000 files/, async () => readImport({ name: "a.zip", bytes: zipOf(20_001) })],
  ["a references ZIP, unpacked", /200 MB/, async () => readImport({ name: "a.zip", bytes: zipClaiming(200 * MB + 1) })],
  ["files in a document's ZIP", /more than 5000 files/, () => planFile({ name: "a.zip", bytes: zipOf(5001) })],
  [
    "files that a document refers to",
    /more than 5000 files/,
    () =>
      planFile(
        fileOf(
          openapi(
            crud("/trees", TREE),
            Object.fromEntries(names(5001).map((name) => [name, { $ref: `${name}.json` }])),
          ),
        ),
      ),
  ],
  [
    "an app's name",
    /over 200 characters/,
    () => factory.generate({ openapi: JSON.stringify(ORCHARD), name: letters(201) }),
  ],
  ["a wait for a run", /waitSeconds.*50/, () => factory.get({ runId, waitSeconds: 51 })],
  ["a rollback's reason", /reason.*2000/, () => factory.rollback({ runId, target_stage: 2, reason: letters(2001) })],
  [
    "preserved paths",
    /preserve_artifacts.*5000/,
    () => factory.rollback({ runId, target_stage: 2, reason: "a", preserve_artifacts: names(5001) }),
  ],
  ["a budget", /amount.*10000000000000/, () => change({ budget: { amount: 1e13 + 1 } })],
  ["a campaign's days", /durationDays.*3650/, () => change({ durationDays: 3651 })],
  ["KPIs", /kpis.*20/, () => change({ kpis: names(21) })],
  ["places", /location.*100/, () => change({ targetAudience: { location: names(101) } })],
  ["demographics", /demographics.*30/, () => change({ targetAudience: { demographics: names(31) } })],
  [
    "parameters in all",
    /limit is 7000/,
    () => change({ targetAudience: { location: names(50).map((name) => name + letters(150)) } }),
  ],
  [
    "copy in all",
    /limit is 8000/,
    () =>
      campaigns.generateAdCopy({
        campaignId,
        draft: {
          headlines: names(5),
          bodyText: names(5).map((name) => `${name} ${"word ".repeat(330)}`),
          callsToAction: ["Install Now"],
        },
      }),
  ],
  ["pictures in a call", /uploadIds.*10/, () => campaigns.generateAdImages({ campaignId, uploadIds: names(11) })],
  ["keywords", /keywords.*500/, () => campaigns.exportCampaign({ campaignId, keywords: names(501) })],
  [
    "an intent's file",
    /larger than 1 MB/,
    () => intents.create({ description: "A", path, yaml: intentYaml("A", `#${letters(MB)}\n`) }),
  ],
  [
    "an intent's path",
    /is not the path of/,
    () => intents.create({ description: "A type for a book", path: `lib/${"a/".repeat(195)}ab.yaml` }),
  ],
  [
    "values that an intent's aliases add",
    /aliases/,
    () =>
      intents.create({
        description: "A",
        path,
        yaml: intentYaml("A", `  a: &a [${names(500).join()}]\n  b: [${many(400, () => "*a").join(", ")}]\n`),
      }),
  ],
  ["a request in words", /description.*20000/, () => intents.create({ description: letters(20_001) })],
  [
    "files in a library",
    /at most 50000 files/,
    () => addToLibrary({ files: new Map(names(50_000).map((name) => [name, { content: "" }])) }),
  ],
  ["characters in a library", /200 million/, () => addToLibrary({ characters: 200_000_000 })],
  ["intents in a refactoring", /paths.*200/, () => intents.refactor({ paths: names(201), changes: "a" })],
  ["files in an import", /files.*20000/, () => intents.import({ files: files(20_001) })],
  ["files in a pull", /paths.*5000/, () => intents.pull({ paths: names(5001) })],
  [
    "files in a push",
    /files.*5000/,
    () => intents.push({ files: files(5001).map((file) => ({ ...file, baseVersion: 0 })) }),
  ],
  [
    "a name in a path",
    /is not the path of/,
    () => intents.create({ description: "A type for a book", path: `lib/${"é".repeat(126)}.yaml` }),
  ],
  ["a search", /query.*200/, () => campaigns.getCampaignHistory({ query: letters(201) })],
])("%s: refused past the limit, with a next step", async ([, cause, call]) => {
  const { code, message, suggestions = [] } = await failureOf(call());
  expect([code, suggestions.length > 0]).toEqual([expect.stringMatching(/TOO_LARGE|VALIDATION|INVALID/), true]);
  expect([message, ...suggestions].join(" ")).toMatch(cause);
});

test.for<[string, number, RegExp, () => Promise<Response>]>([
  ["a chat message", 400, /at most 100000 characters/, () => user.post({ message: letters(100_001) })],
  ["attachments", 400, /attachments.*10/, () => user.post({ message: "a", attachments: names(11) })],
  ["a chat request's body", 413, /1 MB/, () => user.post({ message: "a", padding: letters(MB) })],
])("%s: answered %i", async ([, status, cause, call]) => {
  const response = await call();
  expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(cause)]);
});

test("an Idempotency-Key may have 255 characters, and no more", async () => {
  const create = (length: number) =>
    rest("POST", "/uploads", { ...user.auth, "idempotency-key": letters(length) }, { name: "a" });
  expect([(await create(255)).status, (await create(256)).status]).toEqual([200, 400]);
});

test.for([
  ["authorization requests from flood", 120],
  ["authorization requests", 1200],
] as const)("%s: %i a minute", async ([key, most]) => {
  await db().rateWindow.deleteMany({ where: { key: { startsWith: "authorization" } } });
  await db().rateWindow.create({ data: { key, calls: most - 1, endsAt: new Date(Date.now() + 60_000) } });
  const headers = { "x-forwarded-for": "flood" };
  const ask = async () => (await handleOauth(requestTo("/oauth/authorize", { headers }))).status;
  expect([await ask(), await ask()]).toEqual([400, 429]);
});

test("a reference's screenshot of over 100 megapixels is not read", async () => {
  const picture = (height: number) =>
    sharp({ create: { width: 10_000, height, channels: 3, background: "red" } })
      .png({ compressionLevel: 1 })
      .toBuffer();
  expect([await inspectImage(await picture(10)), await inspectImage(await picture(10_001))]).toEqual([
    expect.objectContaining({ height: 10 }),
    undefined,
  ]);
});

test("a client may register 20 redirects, in 16 kB", async () => {
  const redirects = (count: number) => ({ redirect_uris: names(count).map((name) => `http://localhost/${name}`) });
  const statuses = [];
  for (const metadata of [redirects(20), redirects(21), { padding: letters(16 * 1024) }])
    statuses.push((await register(metadata)).status);
  expect(statuses).toEqual([201, 400, 413]);
});

test("more than five variations are not written, and the result says so", async () => {
  const { copy, notices } = await campaigns.generateAdCopy({ campaignId, variations: 6 });
  expect([copy.headlines.length, notices]).toEqual([
    5,
    expect.arrayContaining([expect.stringMatching(/to 5 variations/)]),
  ]);
});

test("a model's step runs 20 tool calls, and a 21st ends the turn", async () => {
  const model = await startStreamingModel();
  onTestFinished(() => model.close());
  configureModel(model.settings.openrouter);
  model.script({ calls: many(21, (): [string, object] => ["roll_dice", { notation: "d6" }]) });
  const turn = await user.say("Roll them all");
  expect(turn.dataOf("tool_result").filter(({ result }) => result.total)).toHaveLength(20);
  expect(turn.dataOf("done")).toMatchObject([{ stopped: "step_limit" }]);
});

test("a call stops waiting for a job that no worker takes in its time", async () => {
  const queue = { name: "unattended", timeLimitSeconds: 1 };
  const jobId = await db().$transaction((tx) => enqueue(tx, queue, {}));
  expect((await failureOf(waitForJob(queue, jobId))).code).toBe("BACKEND_TIMEOUT");
});

test("a dry run removes the project's plans of over 24 hours, and no others", async () => {
  const plan = async () => (await intents.create({ description: "A type for a book", dryRun: true })).planId;
  const [stale, recent] = [await plan(), await plan()];
  const age = (id: string, hours: number) =>
    db().intentPlan.update({ where: { id }, data: { createdAt: new Date(Date.now() - hours * 3.6e6) } });
  await Promise.all([age(stale, 24.1), age(recent, 23.9)]);
  await plan();
  expect((await failureOf(intents.apply({ planId: stale }))).code).toBe("NOT_FOUND");
  expect(await intents.apply({ planId: recent })).toMatchObject({ saved: true });
});
