import { db, type PersonalToken } from "@/lib/platform/database";
import { randomSecret, sha256 } from "@/lib/platform/hash";
import type { Caller } from "@/lib/platform/operation";
import type { TokenSummary } from "./schemas";

// The prefix lets secret scanners, and our own log, recognise a token.
const PREFIX = "lloom_";
const LAST_USE_PRECISION_MS = 60_000;

/** The secret is returned here and nowhere else: only its hash is stored. */
export async function createPersonalToken(
  userId: string,
  options: { name: string; readOnly: boolean },
): Promise<{ secret: string; token: PersonalToken }> {
  const secret = PREFIX + randomSecret();
  const token = await db().personalToken.create({
    data: { userId, ...options, hash: sha256(secret), hint: secret.slice(-4) },
  });
  return { secret, token };
}

export async function callerOfPersonalToken(secret: string): Promise<Caller | undefined> {
  const token = await db().personalToken.findUnique({ where: { hash: sha256(secret) } });
  if (!token) return undefined;
  if (Date.now() - (token.lastUsedAt?.getTime() ?? 0) > LAST_USE_PRECISION_MS) {
    await db().personalToken.updateMany({ where: { id: token.id }, data: { lastUsedAt: new Date() } });
  }
  return { userId: token.userId, scopes: token.readOnly ? ["read"] : ["read", "write"], credential: "token" };
}

export function summariseToken({ id, name, hint, readOnly, createdAt, lastUsedAt }: PersonalToken): TokenSummary {
  return {
    id,
    name,
    hint,
    readOnly,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
