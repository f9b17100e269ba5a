import { db } from "@/lib/platform/database";

const HOUR_MS = 3_600_000;

export async function removeExpiredCredentials(): Promise<void> {
  const expired = { where: { expiresAt: { lt: new Date() } } };
  await db().browserSession.deleteMany(expired);
  await db().signInLink.deleteMany(expired);
  await db().oauthRecord.deleteMany(expired);
  // Past its first minutes, a connection with no refresh token left can never be used again.
  await db().oauthConnection.deleteMany({
    where: { createdAt: { lt: new Date(Date.now() - HOUR_MS) }, records: { none: { kind: "RefreshToken" } } },
  });
}
