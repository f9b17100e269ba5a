import { actingUserId } from "../actor";
import { pool } from "../database/pool";
import { AppError } from "../errors";
import { settings } from "../settings";
import { formatBytes } from "../text";

const MB = 1024 * 1024;

/** The bytes of the files that a user has stored and that something still refers to. */
export async function storageAllowance(userId: string): Promise<{ used: number; cap?: number }> {
  const { rows } = await pool().query<{ used: number }>(
    `SELECT coalesce(sum(size), 0)::float8 AS used FROM file_charges JOIN stored_files USING (sha256)
     WHERE user_id = $1 AND unused_since IS NULL`,
    [userId],
  );
  const megabytes = settings().LAUNCHLOOM_USER_STORAGE_MB;
  return { used: rows[0]?.used ?? 0, cap: megabytes === undefined ? undefined : megabytes * MB };
}

async function assertRoomFor(userId: string, sha256: string, size: number): Promise<void> {
  if (settings().LAUNCHLOOM_USER_STORAGE_MB === undefined) return;
  const { used, cap = Infinity } = await storageAllowance(userId);
  if (used + size <= cap) return;
  const { rowCount: counted } = await pool().query(
    "SELECT FROM file_charges JOIN stored_files USING (sha256) WHERE user_id = $1 AND sha256 = $2 AND unused_since IS NULL",
    [userId, sha256],
  );
  if (counted) return;
  const message = `This needs ${formatBytes(size)}, and you have used ${formatBytes(used)} of your ${formatBytes(cap)} of storage.`;
  throw new AppError("QUOTA_EXCEEDED", message, {
    details: { usedBytes: used, capBytes: cap },
    suggestions: [
      "Delete campaigns or references that you no longer need. Their space comes back within two hours.",
      "Or ask the operator to raise LAUNCHLOOM_USER_STORAGE_MB.",
    ],
  });
}

export async function sizeOfFile(sha256: string): Promise<number> {
  const { rows } = await pool().query<{ size: number }>("SELECT size FROM stored_files WHERE sha256 = $1", [sha256]);
  return rows[0]?.size ?? 0;
}

/** Lists a file as in use, and charges it to the acting user if there is one. */
export async function registerFile(sha256: string, size: number): Promise<void> {
  const userId = actingUserId();
  if (userId) await assertRoomFor(userId, sha256, size);
  await pool().query(
    `WITH listed AS (
       INSERT INTO stored_files (sha256, size) VALUES ($1, $2) ON CONFLICT (sha256) DO UPDATE SET unused_since = NULL
       RETURNING sha256)
     INSERT INTO file_charges (user_id, sha256) SELECT id, sha256 FROM users, listed WHERE id = $3 ON CONFLICT DO NOTHING`,
    [sha256, size, userId],
  );
}
