import { db, type PersonalToken } from "@/lib/platform/database";
import { randomSecret, sha256 } from "@/lib/platform/hash";
import { displayName, type TokenSummary } from "./schemas";

// The prefix lets secret scanners, and our own log, recognise a token.
const PREFIX = "lloom_";

export const isPersonalToken = (token: string): boolean => token.startsWith(PREFIX);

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

/** A token has only the name that its owner gave it, so what connects with it is worth noting. */
export async function noteTokenClient(tokenId: string, clientName: string): Promise<void> {
  await db().personalToken.updateMany({
    where: { id: tokenId },
    data: { lastClient: displayName(clientName) || null },
  });
}

export function summariseToken(token: PersonalToken): TokenSummary {
  const { id, name, hint, readOnly, lastClient, createdAt, lastUsedAt } = token;
  return {
    id,
    name,
    hint,
    readOnly,
    lastClient,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
