import * as z from "zod";
import { db } from "@/lib/platform/database";
import { NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { Reference } from "../schemas";
import { describeSession } from "../store/sessions";

const PAGE_SIZE = 24;

export const listReferences = projectOperation({ role: "viewer" })
  .route({
    method: "GET",
    path: "/references",
    summary: "List references",
    description: "Every session of a project, highest number first, including entries that the merged file replaces.",
  })
  .input(
    z.object({
      project: ProjectRef,
      cursor: z
        .string()
        .regex(/^\d{1,9}$/, "Pass nextCursor unchanged")
        .optional()
        .describe("The previous page's nextCursor"),
    }),
  )
  .output(z.object({ references: z.array(Reference), nextCursor: NextCursor }))
  .handler(async ({ input, context }) => {
    const found = await db().referenceSession.findMany({
      where: { projectId: context.project.id, number: input.cursor ? { lt: Number(input.cursor) } : undefined },
      orderBy: { number: "desc" },
      take: PAGE_SIZE + 1,
      omit: { outline: true },
      include: { screenshots: true },
    });
    const references = await Promise.all(found.slice(0, PAGE_SIZE).map(describeSession));
    return { references, nextCursor: found.length > PAGE_SIZE ? String(references.at(-1)?.number) : undefined };
  });
