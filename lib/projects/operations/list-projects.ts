import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { Cursor, NextCursor, pageQuery, toPage } from "@/lib/platform/operation/paging";
import { Project } from "../schemas";

const PAGE_SIZE = 50;

export const listProjects = userOperation({ scope: "read", tool: { name: "list_projects", toolset: "projects" } })
  .route({
    method: "GET",
    path: "/projects",
    summary: "List projects",
    description:
      "Lists your projects, newest first. Use it to find the name or id of one, then pass that as `project`.",
  })
  .input(
    z.object({ cursor: Cursor, limit: z.int().min(1).max(PAGE_SIZE).default(PAGE_SIZE).describe("How many at most") }),
  )
  .output(z.object({ projects: z.array(Project), nextCursor: NextCursor }))
  .handler(async ({ input, context: { caller } }) => {
    const page = pageQuery(input.cursor, input.limit);
    const mine = { userId: caller.userId };
    const found = await db().project.findMany({
      ...page,
      where: { ...page.where, memberships: { some: mine } },
      include: { memberships: { where: mine } },
    });
    const { rows, nextCursor } = toPage(found, input.limit);
    const projects = rows.flatMap(({ id, name, memberships }) =>
      memberships.map(({ role, isDefault }) => ({ id, name, role, isDefault })),
    );
    return { projects, nextCursor };
  });
