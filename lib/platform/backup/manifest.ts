import * as z from "zod";

export const MANIFEST = "manifest.json";
export const tableEntry = (table: string): string => `tables/${table}.tsv`;
export const fileEntry = (sha256: string): string => `files/${sha256}`;

/** A backup is a ZIP of this, of each table in PostgreSQL's COPY format, and of each stored file. */
export const Manifest = z.object({
  format: z.literal("launchloom-backup-1"),
  createdAt: z.string(),
  /** The schema that the rows fit. A later version builds it, loads them, and migrates on from there. */
  migrations: z.array(z.string()),
  /** In an order that satisfies their foreign keys. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.number(), sha256: z.string() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  files: z.array(z.string()),
  /** The work that was waiting or under way. */
  jobs: z.array(z.object({ id: z.string(), queue: z.string(), envelope: z.looseObject({}) })),
});
export type Manifest = z.infer<typeof Manifest>;
