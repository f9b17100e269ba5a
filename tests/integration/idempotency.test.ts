import { expect, test } from "vitest";
import { db } from "@/lib/platform/database";
import { bearer, rest } from "../support/surfaces";
import { newUser } from "../support/users";

async function writer() {
  const user = await newUser();
  const headers = { ...bearer(await user.token()), "idempotency-key": "key-1" };
  const post = (path: string, body: object) => rest("POST", path, headers, body);
  const names = async () => (await user.api.projects.list({})).projects.map(({ name }) => name);
  return { ...user, post, names };
}

test("repeats of a write, even at the same moment, do it once and share its result", async () => {
  const { post, names } = await writer();
  const answers = await Promise.all(Array.from({ length: 8 }, () => post("/projects", { name: "Once" })));
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(200));
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect(await names()).toEqual(["Once", "My project"]);
});

test("the order of fields does not make a different call", async () => {
  const { post, project } = await writer();
  const first = await post("/uploads", { name: "a", project: project.id });
  expect((await post("/uploads", { project: project.id, name: "a" })).body.uploadId).toBe(first.body.uploadId);
});

test("a key used for a different call is refused", async () => {
  const { post, names } = await writer();
  await post("/projects", { name: "First" });
  for (const path of ["/projects", "/uploads"]) {
    const { status, body } = await post(path, { name: path === "/uploads" ? "First" : "Second" });
    expect([status, body.error.code]).toEqual([422, "IDEMPOTENCY_KEY_REUSED"]);
  }
  expect(await names()).toEqual(["First", "My project"]);
});

test("a failed call frees its key", async () => {
  const { post } = await writer();
  expect((await post("/projects", { name: "" })).status).toBe(400);
  expect((await post("/projects", { name: "Mended" })).status).toBe(200);
});

test("keys belong to one user", async () => {
  const [first, second] = [await writer(), await writer()];
  const [a, b] = [await first.post("/projects", { name: "Same" }), await second.post("/projects", { name: "Same" })];
  expect(a.body.id).not.toBe(b.body.id);
});

test("the key of a call whose process died can be used again", async () => {
  const { post, userId } = await writer();
  const touchedAt = new Date(Date.now() - 60_000);
  await db().idempotencyKey.create({ data: { userId, key: "key-1", fingerprint: "", touchedAt } });
  expect((await post("/projects", { name: "After a crash" })).status).toBe(200);
});

test("a result is not replayed to someone who has lost access", async () => {
  const [owner, member] = [await newUser(), await writer()];
  await member.join(owner.project.id, "editor");
  const input = { name: "a", project: owner.project.id };
  expect((await member.post("/uploads", input)).status).toBe(200);
  await db().membership.deleteMany({ where: { userId: member.userId, projectId: owner.project.id } });
  expect((await member.post("/uploads", input)).status).toBe(404);
});
