import * as z from "zod";
import { db } from "@/lib/platform/database";
import { Cursor, NextCursor, pageQuery, toPage } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { listingOf } from "../runs/run";
import { RunListing } from "../schemas";

const PAGE_SIZE = 25;

export const listFactoryRuns = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/factory/runs", summary: "List factory runs, newest first" })
  .input(z.object({ project: ProjectRef, cursor: Cursor }))
  .output(z.object({ runs: z.array(RunListing), nextCursor: NextCursor }))
  .handler(async ({ input, context }) => {
    const page = pageQuery(input.cursor, PAGE_SIZE);
    const found = await db().factoryRun.findMany({
      ...page,
      where: { ...page.where, projectId: context.project.id },
      select: { id: true, status: true, documentName: true, summary: true, origin: true, createdAt: true },
    });
    const { rows, nextCursor } = toPage(found, PAGE_SIZE);
    return { runs: rows.map(listingOf), nextCursor };
  });
