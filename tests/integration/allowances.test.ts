import { randomBytes } from "node:crypto";
import { afterEach, beforeAll, expect, test } from "vitest";
import { jobs } from "@/lib/jobs";
import { db } from "@/lib/platform/database";
import { readFile } from "@/lib/platform/files";
import { removeUnusedFiles } from "@/lib/platform/files/sweep";
import { sha256 } from "@/lib/platform/hash";
import { startWorker } from "@/lib/platform/queue/worker";
import { removeOldUploads } from "@/lib/projects";
import { MOCK_USAGE, startMockModel } from "../support/mock-model";
import { createObjects } from "../support/owned-objects";
import { changeSettings, download, failureOf, newUser } from "../support/users";

const BRIEF = "Advertise our app Tidewell on LinkedIn to nurses in Canada, $9,000, for clicks";
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

beforeAll(() => startWorker(jobs));
afterEach(() => changeSettings({ LAUNCHLOOM_USER_STORAGE_MB: "" }));

test("a user's storage is capped, in calls and in jobs, and comes back when files fall out of use", async () => {
  changeSettings({ LAUNCHLOOM_USER_STORAGE_MB: "1" });
  const [user, other] = await Promise.all([newUser(), newUser()]);
  const large = randomBytes(1024 * 1024 - 100);
  const uploadId = await user.upload("large.bin", large);
  await user.upload("again.bin", large);
  expect((await user.api.account.usage()).storageBytes).toEqual({ used: large.length, cap: 1024 * 1024 });

  const refusal = await failureOf(user.upload("more.bin", randomBytes(2000)));
  expect([refusal.code, refusal.suggestions.join()]).toEqual([
    "QUOTA_EXCEEDED",
    expect.stringContaining("LAUNCHLOOM_USER_STORAGE_MB"),
  ]);
  const { campaignId } = await user.api.campaigns.parseCampaignRequest({ input: BRIEF });
  await user.api.campaigns.updateCampaign({ campaignId, confirm: true });
  expect((await failureOf(user.api.campaigns.generateAdImages({ campaignId }))).code).toBe("QUOTA_EXCEEDED");
  await user.api.references.export({});
  await other.upload("theirs.bin", randomBytes(2000));

  await db().upload.updateMany({ where: { fileSha256: sha256(large) }, data: { createdAt: daysAgo(8) } });
  await removeOldUploads();
  await removeUnusedFiles();
  expect(await db().upload.count({ where: { id: uploadId } })).toBe(0);
  await user.upload("more.bin", randomBytes(2000));
});

test("a sweep removes only what nothing has referred to for two days", async () => {
  const user = await newUser();
  const { project, campaignId, runId } = await createObjects(user);
  const logoUrl = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>')}`;
  const kept = [
    (await user.api.brand.update({ project, logoUrl })).brand.logoUrl,
    (await user.api.factory.get({ runId, waitSeconds: 40 })).downloadUrl,
    (await user.api.campaigns.generateMixedMedia({ campaignId })).assets[0].compositeUrl,
  ];
  const { downloadUrl: passing } = await user.api.references.export({ project });
  const returning = randomBytes(50);
  await db().upload.delete({ where: { id: await user.upload("returning.bin", returning) } });

  await removeUnusedFiles();
  await download(passing);
  await db().storedFile.updateMany({ where: { unusedSince: { not: null } }, data: { unusedSince: daysAgo(3) } });
  await db().upload.create({ data: { projectId: project, name: "Copied", fileSha256: sha256(returning) } });
  await removeUnusedFiles();

  expect((await failureOf(download(passing))).code).toBe("NOT_FOUND");
  for (const url of kept) expect((await download(url)).length).toBeGreaterThan(0);
  expect(Buffer.from(await readFile(sha256(returning)))).toEqual(returning);
});

test.each([
  ["openrouter", MOCK_USAGE.costUsd],
  ["anthropic", (MOCK_USAGE.inputTokens * 2 + MOCK_USAGE.outputTokens * 10) / 1e6],
] as const)("model spending on %s is counted, and at the cap rules serve and say so", async (provider, costOfCall) => {
  const env = { LAUNCHLOOM_USER_MODEL_USD: "0.0001", LLM_INPUT_PRICE: "2", LLM_OUTPUT_PRICE: "10" };
  const requests = await startMockModel([{ text: "Not an answer" }], { provider, env });
  const [user, other] = await Promise.all([newUser(), newUser()]);
  await user.api.campaigns.parseCampaignRequest({ input: BRIEF });
  const capped = await user.api.campaigns.parseCampaignRequest({ input: BRIEF });

  expect(requests).toHaveLength(1);
  expect((await user.api.account.usage()).modelUsd.used).toBeCloseTo(costOfCall, 8);
  expect(capped).toMatchObject({ engine: "rules", parameters: { platforms: ["linkedin"] } });
  expect(JSON.stringify(capped)).toContain("allowance");
  await other.api.campaigns.parseCampaignRequest({ input: BRIEF });
  expect(requests).toHaveLength(2);
});
