import { expect, test } from "vitest";
import { createSignInLink, redeemSignInLink } from "@/lib/auth/sign-in-links";
import { ensureGoogleUser, ensureUser } from "@/lib/auth/users";
import { db } from "@/lib/platform/database";
import { bearer, cookieOf, rest } from "../support/surfaces";
import { newUser } from "../support/users";

const newLinkToken = async () => new URL(await createSignInLink("http://localhost")).searchParams.get("token");

test("a sign-in link is stored hashed and works once, even in a race", async () => {
  const token = await newLinkToken();
  expect(JSON.stringify(await db().signInLink.findMany())).not.toContain(token);
  const outcomes = await Promise.all(Array.from({ length: 5 }, () => redeemSignInLink(token)));
  expect(outcomes.filter(Boolean)).toHaveLength(1);
});

test("an expired link is refused", async () => {
  const token = await newLinkToken();
  await db().signInLink.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
  expect(await redeemSignInLink(token)).toBe(false);
});

test("a personal token is stored hashed, shown once, and dead as soon as it is revoked", async () => {
  const { api } = await newUser();
  const { id, secret } = await api.account.createToken({ name: "Laptop" });
  expect((await rest("GET", "/projects", bearer(secret))).status).toBe(200);
  const listed = await api.account.listTokens();
  expect(listed.tokens).toMatchObject([{ name: "Laptop", lastUsedAt: expect.any(String) }]);
  expect(JSON.stringify([listed, await db().personalToken.findMany()])).not.toContain(secret.slice(6, -4));
  await api.account.revokeToken({ tokenId: id });
  expect((await rest("GET", "/projects", bearer(secret))).status).toBe(401);
});

test("an idempotency key never causes a token to be stored", async () => {
  const { api, userId } = await newUser({ idempotencyKey: "key" });
  await api.account.createToken({ name: "Laptop" });
  expect(await db().idempotencyKey.count({ where: { userId } })).toBe(0);
});

test("a cookie works on REST until its session ends, and lends a token no rights", async () => {
  const { userId, token } = await newUser();
  const cookie = await cookieOf(userId);
  expect((await rest("POST", "/projects", cookie, { name: "A" })).status).toBe(200);
  expect((await rest("POST", "/projects", { ...cookie, ...bearer(await token(true)) }, { name: "B" })).status).toBe(
    403,
  );
  expect((await rest("GET", "/projects", { cookie: `${cookie.cookie}x` })).status).toBe(401);
  await db().browserSession.deleteMany({ where: { userId } });
  expect((await rest("GET", "/projects", cookie)).status).toBe(401);
});

test("a user made twice at once is one user with one project", async () => {
  const [a, b] = await Promise.all([ensureUser("Twice@Example.test"), ensureUser("twice@example.test ")]);
  expect(a.id).toBe(b.id);
  expect(await db().membership.count({ where: { userId: a.id } })).toBe(1);
});

test("Google accounts are keyed by sub: an address can change, and can pass to someone else", async () => {
  const made = await ensureUser("first@example.test");
  expect((await ensureGoogleUser({ sub: "1", email: "first@example.test" })).id).toBe(made.id);
  expect((await ensureGoogleUser({ sub: "1", email: "second@example.test" })).id).toBe(made.id);
  const successor = await ensureGoogleUser({ sub: "2", email: "second@example.test" });
  expect(successor.id).not.toBe(made.id);
  expect((await ensureGoogleUser({ sub: "1", email: "third@example.test" })).id).toBe(made.id);
});
