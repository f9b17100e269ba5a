import { readdirSync } from "node:fs";
import path from "node:path";
import { createRouterClient } from "@orpc/server";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { openBackup } from "@/lib/platform/backup/archive";
import { restoreBackup } from "@/lib/platform/backup/restore";
import { db } from "@/lib/platform/database";
import { closePool } from "@/lib/platform/database/pool";
import { router } from "@/lib/router";
import { createEmptyDatabase } from "../support/database";
import { download } from "../support/users";

// Each was written by a released version, and is never made again. Every later version must open all that is in it.
const FOLDER = path.join(import.meta.dirname, "fixtures", "backups");

test.each(readdirSync(FOLDER))("the backup %s restores, and everything in it opens", async (name) => {
  await closePool();
  process.env.DATABASE_URL = await createEmptyDatabase();
  const archive = await openBackup(path.join(FOLDER, name));
  await restoreBackup(process.env.DATABASE_URL, archive, []).finally(archive.close);

  const { id: userId } = await db().user.findUniqueOrThrow({ where: { email: "owner@example.test" } });
  const caller = { userId, scopes: ["read" as const], credential: "cookie" as const, credentialId: "", client: "Test" };
  const api = createRouterClient(router, { context: { caller } });
  const project = "Kept";

  const { members, invitations } = await api.team.list({ project });
  expect([...members, ...invitations].map(({ role }) => role)).toEqual(["owner", "editor", "viewer"]);
  expect((await api.projects.listDeleted()).projects).toHaveLength(1);
  expect((await api.account.listTokens()).tokens.length).toBeGreaterThan(0);

  const { brand } = await api.brand.get({ project });
  expect(brand).toMatchObject({ name: "Fernway 植物", colors: { primary: "#aa3366" } });
  expect(await sharp(await download(brand.logoUrl)).metadata()).toHaveProperty("width");
  expect((await api.brand.listVersions({ project })).versions).toHaveLength(2);
  expect((await api.references.merged({ project })).colors).toMatchObject([{ hex: "#aa3366" }]);

  const [{ runId }] = (await api.factory.list({ project })).runs;
  const run = await api.factory.get({ runId });
  expect(Object.keys(unzipSync(await download(run.downloadUrl)))).toContain("react/package.json");
  expect(JSON.stringify(await api.factory.outline({ runId }))).toContain("/trees");

  const [{ id: campaignId }] = (await api.campaigns.getCampaignHistory({ project, query: "nurses" })).campaigns;
  const { parameters, copy, assets } = await api.campaigns.getCampaign({ campaignId });
  expect([parameters.budget.amount, copy.headlines.join()]).toEqual([9000, expect.stringContaining("Tidewell")]);
  expect(await sharp(await download(assets[0].compositeUrl)).metadata()).toMatchObject({ width: 1080, height: 1920 });

  const [{ path: intent }] = (await api.intents.list({ project })).intents;
  expect(await api.intents.get({ project, path: intent })).toMatchObject({
    status: "in_step",
    yaml: expect.stringContaining("Plant"),
  });

  const [{ id: conversationId }] = (await api.chat.list({ project })).conversations;
  expect(JSON.stringify(await api.chat.get({ conversationId }))).toContain("105");
});
