import * as z from "zod";
import { db } from "@/lib/platform/database";
import { Cursor, NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { isSame } from "../objects";
import { BrandPath, BrandResult, ChangeKind } from "../schemas";
import { toResult } from "../versions/read";
import { DEFAULT_STATE, differs } from "../versions/state";
import { parseState } from "../versions/store";

const PAGE_SIZE = 10;

const VersionCursor = Cursor.refine((cursor = "0") => /^\d{1,9}$/.test(cursor), "Pass nextCursor unchanged");

const HistoryEntry = BrandResult.extend({
  kind: ChangeKind.describe("How it came about"),
  source: z.string().optional().describe("The site, files or version that it was taken from"),
  changed: z.array(z.enum([...BrandPath.options, "fontFiles"])).describe("What differs from the version before"),
  author: z.string().optional().describe("Who made it"),
  createdAt: z.iso.datetime(),
});

export const listBrandVersions = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/brand/versions", summary: "List the brand's history", description: "Newest first." })
  .input(z.object({ project: ProjectRef, cursor: VersionCursor }))
  .output(z.object({ versions: z.array(HistoryEntry), nextCursor: NextCursor }))
  .handler(async ({ input: { cursor }, context }) => {
    const rows = await db().brandVersion.findMany({
      where: { projectId: context.project.id, version: cursor ? { lte: Number(cursor) } : undefined },
      orderBy: { version: "desc" },
      take: PAGE_SIZE + 1,
      include: { author: { select: { name: true } } },
    });
    const versions = rows.slice(0, PAGE_SIZE).map(async (row, index) => {
      const older = rows[index + 1];
      const [state, before] = [parseState(row), older ? parseState(older) : DEFAULT_STATE];
      const changed = BrandPath.options.filter((path) => differs(state, before, path));
      return {
        ...(await toResult({ state, version: row.version })),
        kind: row.kind,
        source: row.source ?? undefined,
        changed: isSame(state.fontFiles, before.fontFiles) ? changed : [...changed, "fontFiles" as const],
        author: row.author?.name,
        createdAt: row.createdAt.toISOString(),
      };
    });
    return { versions: await Promise.all(versions), nextCursor: rows[PAGE_SIZE]?.version.toString() };
  });
