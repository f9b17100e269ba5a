import * as z from "zod";
import { db } from "@/lib/platform/database";
import { Cursor, NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { libraryPath } from "../paths";
import { AtPath, FileVersion } from "../schemas";

const PAGE_SIZE = 25;

interface Row extends Omit<FileVersion, "author" | "createdAt"> {
  author: string | null;
  createdAt: Date;
}

export const listFileVersions = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/intents/versions", summary: "List a file's history", description: "Newest first." })
  .input(
    AtPath.extend({ cursor: Cursor.refine((cursor = "0") => /^\d{1,9}$/.test(cursor), "Pass nextCursor unchanged") }),
  )
  .output(z.object({ versions: z.array(FileVersion), nextCursor: NextCursor }))
  .handler(async ({ input: { path, cursor = "999999999" }, context }) => {
    // In SQL, so that no version's content has to be fetched to learn that it has one.
    const rows = await db().$queryRaw<Row[]>`
      SELECT version, note, content IS NULL AS deleted, users.name AS author, versions.created_at AS "createdAt"
      FROM intent_file_versions versions LEFT JOIN users ON users.id = author_id
      WHERE project_id = ${context.project.id}::uuid AND path = ${libraryPath(path)} AND version <= ${Number(cursor)}
      ORDER BY version DESC LIMIT ${PAGE_SIZE + 1}`;
    return {
      versions: rows
        .slice(0, PAGE_SIZE)
        .map((row) => ({ ...row, author: row.author ?? undefined, createdAt: row.createdAt.toISOString() })),
      nextCursor: rows[PAGE_SIZE]?.version.toString(),
    };
  });
