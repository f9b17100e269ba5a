import type { Hash } from "node:crypto";
import pg from "pg";

export interface Table {
  name: string;
  columns: string[];
}

export const copyTarget = ({ name, columns }: Table): string =>
  `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(", ")})`;

/** Every table of ours, each after those that it refers to. */
export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table & { parents: string[] }>(`
    SELECT relname::text AS name,
      ARRAY(SELECT attname::text FROM pg_attribute
            WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns,
      ARRAY(SELECT p.relname::text FROM pg_constraint JOIN pg_class p ON p.oid = confrelid WHERE conrelid = c.oid) AS parents
    FROM pg_class c WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY relname`);
  const seen = new Set<string>();
  function withParents(name: string): Table[] {
    const table = rows.find((row) => row.name === name);
    if (!table || seen.has(name)) return [];
    seen.add(name);
    return [...table.parents.flatMap(withParents), { name, columns: table.columns }];
  }
  return rows.flatMap(({ name }) => withParents(name));
}

export async function* hashed(chunks: AsyncIterable<Buffer>, hash: Hash): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
}
