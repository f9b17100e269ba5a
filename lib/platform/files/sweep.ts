import type pg from "pg";
import { pool } from "../database/pool";
import { referencedFilesSql } from "./references";
import { fileStore } from "./store";

const SWEEP_LOCK = 72_707_370;
// Longer than a signed link lasts, and than any job or backup that may be about to use a file.
const GRACE = "2 days";

async function markUnused(client: pg.ClientBase): Promise<void> {
  await client.query(
    `UPDATE stored_files f SET unused_since = CASE WHEN f.unused_since IS NULL THEN now() END
     FROM stored_files seen LEFT JOIN (${await referencedFilesSql(client)}) used USING (sha256)
     WHERE f.sha256 = seen.sha256 AND (f.unused_since IS NULL) = (used.sha256 IS NULL)`,
  );
}

/** The row stays locked until the bytes are gone, so that storing the same file again waits, and then writes anew. */
async function removeOne(client: pg.ClientBase): Promise<boolean> {
  await client.query("BEGIN");
  const { rows } = await client.query<{ sha256: string }>(
    `DELETE FROM stored_files WHERE sha256 =
       (SELECT sha256 FROM stored_files WHERE unused_since < now() - $1::interval LIMIT 1 FOR UPDATE) RETURNING sha256`,
    [GRACE],
  );
  for (const { sha256 } of rows) {
    await client.query("DELETE FROM file_blobs WHERE sha256 = $1", [sha256]);
    await fileStore().removeOutside?.(sha256);
  }
  await client.query("COMMIT");
  return rows.length > 0;
}

/** Notes which files no row refers to, and removes those that have been so for the whole grace. */
export async function removeUnusedFiles(): Promise<void> {
  const client = await pool().connect();
  try {
    const { rows } = await client.query<{ ours: boolean }>("SELECT pg_try_advisory_lock($1) AS ours", [SWEEP_LOCK]);
    if (!rows[0]?.ours) return;
    await markUnused(client);
    while (await removeOne(client));
    await client.query("SELECT pg_advisory_unlock($1)", [SWEEP_LOCK]);
  } finally {
    // Closing it undoes a transaction, and frees a lock, that a failure left behind.
    client.release(true);
  }
}
