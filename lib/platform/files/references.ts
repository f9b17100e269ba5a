import pg from "pg";

// These list files, or remember results for a day; none keeps a file in use.
const NOT_REFERRERS = ["stored_files", "file_charges", "file_blobs", "idempotency_keys"];

/**
 * A query for the hashes that rows refer to. It reads every text and JSON column of every table, so that a new kind of
 * row needs no listing here, and a mistake can only keep a file for too long.
 */
export async function referencedFilesSql(client: pg.ClientBase): Promise<string> {
  const { rows } = await client.query<{ table: string; columns: string[] }>(
    `SELECT table_name::text AS "table", array_agg(column_name::text) AS columns FROM information_schema.columns
     WHERE table_schema = current_schema() AND udt_name IN ('text', '_text', 'json', 'jsonb') AND table_name <> ALL($1)
     GROUP BY table_name`,
    [NOT_REFERRERS],
  );
  const selects = rows.map(({ table, columns }) => {
    const text = `concat_ws(' ', ${columns.map(pg.escapeIdentifier).join(", ")})`;
    return `SELECT found[1] AS sha256 FROM ${pg.escapeIdentifier(table)}, regexp_matches(${text}, '[0-9a-f]{64}', 'g') AS found`;
  });
  return selects.join(" UNION ");
}
