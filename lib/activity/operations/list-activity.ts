import * as z from "zod";
import { db, type Prisma } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { Cursor, NextCursor, pageQuery, toPage } from "@/lib/platform/operation/paging";
import { allProjectsOf } from "@/lib/projects";
import { ToolCall } from "../schemas";

const PAGE_SIZE = 50;

export const listActivity = userOperation({ scope: "read" })
  .route({ method: "GET", path: "/activity", summary: "List your tool calls, and those made in your projects" })
  .input(z.object({ cursor: Cursor }))
  .output(z.object({ calls: z.array(ToolCall), nextCursor: NextCursor }))
  .handler(async ({ input, context: { caller } }) => {
    const projects = await allProjectsOf(caller.userId);
    const names = new Map(projects.map(({ id, name }) => [id, name]));
    const page = pageQuery(input.cursor, PAGE_SIZE);
    const visible: Prisma.ToolCallWhereInput[] = [{ userId: caller.userId }, { projectId: { in: [...names.keys()] } }];
    const found = await db().toolCall.findMany({
      ...page,
      where: { ...page.where, OR: visible },
      include: { user: true },
    });
    const { rows, nextCursor } = toPage(found, PAGE_SIZE);
    const calls = rows.map((row) => ({
      ...row,
      who: row.user.name,
      project: names.get(row.projectId ?? ""),
      errorCode: row.errorCode ?? undefined,
      createdAt: row.createdAt.toISOString(),
    }));
    return { calls, nextCursor };
  });
