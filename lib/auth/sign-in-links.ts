import { pool } from "@/lib/platform/database/pool";
import { randomSecret, sha256 } from "@/lib/platform/hash";

// Plain SQL, since the launcher uses this and stays small by not loading Prisma.

export async function createSignInLink(baseUrl: string): Promise<string> {
  const token = randomSecret();
  await pool().query("INSERT INTO sign_in_links VALUES ($1, now() + interval '24 hours')", [sha256(token)]);
  return `${baseUrl}/sign-in/link?token=${token}`;
}

/** True once for each link, however many requests race for it. */
export async function redeemSignInLink(token: string): Promise<boolean> {
  const { rowCount } = await pool().query("DELETE FROM sign_in_links WHERE hash = $1 AND expires_at > now()", [
    sha256(token),
  ]);
  return rowCount === 1;
}
