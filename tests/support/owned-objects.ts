import { readFileSync } from "node:fs";
import sharp from "sharp";
import { db } from "@/lib/platform/database";
import { newUser, type TestUser } from "./users";

const picture = () =>
  sharp({ create: { width: 1200, height: 1200, channels: 3, background: "#468" } })
    .png()
    .toBuffer();

/**
 * One object of each kind that an operation can name, all the user's own, by the input field that names it.
 * An operation on a new kind of object needs a line here, and nothing more.
 */
export async function createObjects({ api, upload, userId }: TestUser) {
  const { id: project } = await api.projects.create({ name: `Owned ${crypto.randomUUID()}` });
  const reference = (hex: string) => ({
    version: "1.0",
    source_url: "https://example.test",
    timestamp: "2026-01-01T00:00:00Z",
    idea_folder: project,
    colors: [{ id: "color-001", hex, role: "primary" }],
  });
  const { referenceId } = await api.references.save({ data: reference("#aa3366") });
  const openapi = readFileSync("public/examples/openapi.yaml", "utf8");
  const input = "Advertise our app Tidewell on LinkedIn to nurses in Canada, $9,000, for clicks";
  const { campaignId } = await api.campaigns.parseCampaignRequest({ project, input });
  await api.campaigns.updateCampaign({ campaignId, confirm: true });
  const { runId } = await api.factory.generate({ project, openapi });
  const uploadId = await upload("picture.png", await picture());
  const member = await newUser();
  await member.join(project, "editor");
  const { invitationId } = await api.team.invite({ project, email: "invited@example.test", role: "viewer" });
  const deleted = await api.projects.delete({ project: (await api.projects.create({ name: "Deleted" })).id });
  return {
    memberId: member.userId,
    invitationId,
    deletedProjectId: deleted.id,
    project,
    data: reference("#aa3366"),
    referenceId,
    runId,
    baseRunId: runId,
    campaignId,
    assetId: (await api.campaigns.generateAdImages({ campaignId })).images[0].id,
    planId: (await api.intents.create({ project, description: "A note", dryRun: true })).planId,
    uploadId,
    uploadIds: [uploadId],
    conversationId: (await db().conversation.create({ data: { userId, projectId: project, title: "Owned" } })).id,
    connectionId: (
      await db().oauthConnection.create({
        data: { userId, clientName: "Owned", redirectHost: "localhost", readOnly: true },
      })
    ).id,
    tokenId: (await api.account.createToken({ name: "Owned" })).id,
  };
}
