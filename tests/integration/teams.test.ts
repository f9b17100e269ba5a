import { unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { ensureGoogleUser } from "@/lib/auth/users";
import { jobs } from "@/lib/jobs";
import { db } from "@/lib/platform/database";
import { startWorker } from "@/lib/platform/queue/worker";
import { removeLapsedProjectsAndInvitations } from "@/lib/projects";
import { exportProject } from "@/lib/surfaces/rest/project-export";
import { createObjects } from "../support/owned-objects";
import { bearer, cookieOf, mcpInProcess, requestTo, rest } from "../support/surfaces";
import { changeSettings, download, failureOf, newUser, type TestUser } from "../support/users";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const emailOf = async (user: TestUser) => (await user.api.account.get()).email;
const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;

async function teamOfTwo() {
  const [owner, member] = await Promise.all([newUser(), newUser()]);
  const { id: project } = await owner.api.projects.create({ name: "Shared" });
  await member.join(project, "editor");
  return { owner, member, project, them: { project, memberId: member.userId } };
}

beforeAll(() => startWorker(jobs));

test("an invitation gives nothing until its own addressee accepts it", async () => {
  const [owner, guest, stranger] = await Promise.all([newUser(), newUser(), newUser()]);
  const project = owner.project.id;
  const email = ` ${(await emailOf(guest)).toUpperCase()} `;
  await owner.api.team.invite({ project, email, role: "editor" });
  const { invitationId } = await owner.api.team.invite({ project, email, role: "viewer" });

  expect(await codeOf(guest.api.brand.get({ project }))).toBe("NOT_FOUND");
  expect((await stranger.api.team.listInvitations()).invitations).toEqual([]);
  expect(await codeOf(stranger.api.team.answerInvitation({ invitationId, accept: true }))).toBe("NOT_FOUND");
  expect((await guest.api.team.listInvitations()).invitations).toEqual([
    { id: invitationId, projectName: "My project", from: await emailOf(owner), role: "viewer" },
  ]);

  await guest.api.team.answerInvitation({ invitationId, accept: true });
  expect(await guest.api.projects.get({ project })).toMatchObject({ role: "viewer", isDefault: false });
  expect((await owner.api.team.list({ project })).invitations).toEqual([]);
  expect(await codeOf(owner.api.team.invite({ project, email, role: "editor" }))).toBe("CONFLICT");
});

test.each(["withdrawn", "declined", "expired"])("an invitation that is %s cannot be accepted", async (fate) => {
  const [owner, guest] = await Promise.all([newUser(), newUser()]);
  const { invitationId } = await owner.api.team.invite({ email: await emailOf(guest), role: "editor" });
  if (fate === "withdrawn") await owner.api.team.withdrawInvitation({ invitationId });
  if (fate === "declined") await guest.api.team.answerInvitation({ invitationId, accept: false });
  if (fate === "expired")
    await db().invitation.update({ where: { id: invitationId }, data: { createdAt: daysAgo(31) } });
  expect(await codeOf(guest.api.team.answerInvitation({ invitationId, accept: true }))).toBe("NOT_FOUND");
  expect((await owner.api.team.list({})).members).toHaveLength(1);
});

test("a project takes no more than 200 members and invitations", async () => {
  const { api, project, userId } = await newUser();
  const invitation = (n: number) => ({
    projectId: project.id,
    inviterId: userId,
    email: `${n}@example.test`,
    role: "viewer" as const,
  });
  await db().invitation.createMany({ data: Array.from({ length: 199 }, (_, n) => invitation(n)) });
  expect((await failureOf(api.team.invite({ email: "more@example.test", role: "viewer" }))).message).toContain("200");
});

test("a changed role, and removal, hold from a connected agent's next call", async () => {
  const { owner, member, project, them } = await teamOfTwo();
  const { attempt } = await mcpInProcess(await member.token());
  const edit = async () => (await attempt("update_brand", { project, name: "Mine" })).body.error?.code;
  expect(await edit()).toBeUndefined();
  expect(await codeOf(member.api.team.invite({ project, email: "a@example.test", role: "editor" }))).toBe("FORBIDDEN");
  await owner.api.team.changeRole({ ...them, role: "viewer" });
  expect(await edit()).toBe("FORBIDDEN");
  await owner.api.team.remove(them);
  expect(await edit()).toBe("NOT_FOUND");
});

test("a project has one owner, however many hand-overs race", async () => {
  const { owner, project, them } = await teamOfTwo();
  const third = await newUser();
  await third.join(project, "viewer");
  expect(await codeOf(owner.api.team.leave({ project }))).toBe("CONFLICT");
  expect(await codeOf(owner.api.team.changeRole({ project, memberId: owner.userId, role: "viewer" }))).toBe("CONFLICT");
  await Promise.allSettled(
    [them.memberId, third.userId].map((memberId) => owner.api.team.changeRole({ project, memberId, role: "owner" })),
  );
  const { members } = await third.api.team.list({ project });
  expect(members.filter(({ role }) => role === "owner")).toHaveLength(1);
  expect(members.find(({ userId }) => userId === owner.userId).role).toBe("editor");
});

test("whoever loses their default project has another", async () => {
  const [giver, taker] = await Promise.all([newUser(), newUser()]);
  await taker.join(giver.project.id, "viewer");
  await giver.api.team.changeRole({ memberId: taker.userId, role: "owner" });
  await giver.api.team.leave({ project: giver.project.id });
  const fresh = await giver.api.projects.get({});
  expect(fresh).toMatchObject({ role: "owner", name: "My project" });
  expect(fresh.id).not.toBe(giver.project.id);

  await taker.api.projects.delete({ project: taker.project.id });
  expect((await taker.api.projects.get({})).id).toBe(giver.project.id);
});

test("whoever becomes a viewer of their default project can still write with no project named", async () => {
  const [giver, taker] = await Promise.all([newUser(), newUser()]);
  const project = giver.project.id;
  await taker.join(project, "editor");
  await giver.api.team.changeRole({ memberId: taker.userId, role: "owner" });
  await taker.api.team.changeRole({ project, memberId: giver.userId, role: "viewer" });
  expect(await giver.api.projects.createUpload({ name: "logo.png" })).toHaveProperty("uploadId");
  expect(await giver.api.projects.get({ project })).toMatchObject({ role: "viewer", isDefault: false });
});

test("a deleted project is hidden, comes back whole with its members, and goes after 30 days", async () => {
  const [owner, member] = await Promise.all([newUser(), newUser()]);
  const { project, campaignId, runId } = await createObjects(owner);
  await member.join(project, "viewer");
  await owner.api.projects.delete({ project });
  for (const { api } of [owner, member]) {
    expect(await codeOf(api.factory.get({ runId }))).toBe("NOT_FOUND");
    expect((await api.campaigns.getCampaignHistory({})).campaigns).toEqual([]);
  }
  expect(await codeOf(member.api.projects.restore({ deletedProjectId: project }))).toBe("NOT_FOUND");

  const age = (days: number) =>
    db().projectDeletion.update({ where: { projectId: project }, data: { createdAt: daysAgo(days) } });
  await age(29);
  await removeLapsedProjectsAndInvitations();
  expect((await owner.api.projects.listDeleted()).projects.map(({ id }) => id)).toContain(project);
  await owner.api.projects.restore({ deletedProjectId: project });
  expect((await member.api.campaigns.getCampaign({ campaignId })).images.length).toBeGreaterThan(0);

  await owner.api.projects.delete({ project });
  await age(31);
  expect(await codeOf(owner.api.projects.restore({ deletedProjectId: project }))).toBe("NOT_FOUND");
  await removeLapsedProjectsAndInvitations();
  expect(await db().campaign.count({ where: { id: campaignId } })).toBe(0);
});

test("deleting an account takes its own projects and tokens, and leaves other people's", async () => {
  const { owner, member, project } = await teamOfTwo();
  expect((await failureOf(owner.api.account.delete({ confirm: true }))).message).toContain('"Shared"');
  const token = bearer(await member.token());
  await member.api.brand.update({ project, name: "Left behind" });
  await member.api.account.delete({ confirm: true });

  expect((await rest("GET", "/account", token)).status).toBe(401);
  expect(await db().project.count({ where: { id: member.project.id } })).toBe(0);
  expect((await owner.api.brand.get({ project })).brand.name).toBe("Left behind");
  await owner.api.projects.delete({ project });
  await owner.api.account.delete({ confirm: true });
  expect(await db().project.count({ where: { id: project } })).toBe(0);
});

test("an export holds each part of the project with its files, for members alone", async () => {
  const [owner, stranger] = await Promise.all([newUser(), newUser()]);
  const { project, campaignId, runId } = await createObjects(owner);
  const run = await owner.api.factory.get({ runId, waitSeconds: 40 });
  const { assets } = await owner.api.campaigns.generateMixedMedia({ campaignId });
  const intent = await owner.api.intents.create({ project, description: "A type called Plant with a name" });
  const exported = async (user: TestUser) =>
    exportProject(requestTo("/", { headers: bearer(await user.token(true)) }), {
      params: Promise.resolve({ projectId: project }),
    });
  expect((await exported(stranger)).status).toBe(404);

  const files = unzipSync(new Uint8Array(await (await exported(owner)).arrayBuffer()));
  const bytes = (name: string) => Buffer.from(files[name]);
  const json = (name: string) => JSON.parse(String(bytes(name)));
  expect(json("brand/brand.json").brand.colors.primary).toBe("#aa3366");
  expect(Object.keys(unzipSync(files["uiux-references.zip"]))).toContain("uiux-references/reference-data.json");
  expect(
    bytes(`apps/${runId}/${json(`apps/${runId}/run.json`).downloadUrl}`).equals(await download(run.downloadUrl)),
  ).toBe(true);
  const ad = json(`campaigns/${campaignId}/campaign.json`).assets.find(({ id }) => id === assets[0].id);
  expect(bytes(`campaigns/${campaignId}/${ad.compositeUrl}`).equals(await download(assets[0].compositeUrl))).toBe(true);
  expect(String(bytes(`intents/${intent.path}`))).toBe(intent.yaml);
});

test("the operator's list goes by Google's own domain claim, and ends access that was already given", async () => {
  const account = async (email: string, hd?: string) =>
    cookieOf((await ensureGoogleUser({ sub: email, email, hd })).id);
  const callers = [
    await account("staff@fernway.example", "fernway.example"),
    await account("lookalike@fernway.example"),
    await account("friend@elsewhere.example"),
    bearer(await (await newUser()).token()),
  ];
  const statuses = () => Promise.all(callers.map(async (headers) => (await rest("GET", "/account", headers)).status));
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  changeSettings({
    GOOGLE_CLIENT_ID: "id",
    GOOGLE_CLIENT_SECRET: "secret",
    LAUNCHLOOM_SIGN_IN_DOMAINS: "Fernway.example",
  });
  expect(await statuses()).toEqual([200, 401, 401, 200]);
  changeSettings({
    LAUNCHLOOM_SIGN_IN_DOMAINS: "",
    LAUNCHLOOM_SIGN_IN_ADDRESSES: "a@b.example, Friend@elsewhere.example",
  });
  expect(await statuses()).toEqual([401, 401, 200, 200]);
});
