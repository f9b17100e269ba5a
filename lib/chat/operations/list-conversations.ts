import * as z from "zod";
import { db, type Prisma } from "@/lib/platform/database";
import { Cursor, NextCursor, pageQuery, toPage } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { ConversationSummary } from "../schemas";
import { summarise } from "../store/conversations";

const PAGE_SIZE = 40;

function mentioning(word: string): Prisma.ConversationWhereInput {
  const has = { contains: word.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return { OR: [{ title: has }, { turns: { some: { replaced: false, OR: [{ message: has }, { replyText: has }] } } }] };
}

export const listConversations = projectOperation({ role: "viewer" })
  .route({ method: "GET", path: "/conversations", summary: "List or search your conversations in a project" })
  .input(
    z.object({
      project: ProjectRef,
      query: z.string().max(200).optional().describe("Words that must all be in the title, a message or a reply"),
      cursor: Cursor,
    }),
  )
  .output(
    z.object({
      conversations: z.array(ConversationSummary).describe("The most recently used first"),
      nextCursor: NextCursor,
    }),
  )
  .handler(async ({ input: { query = "", cursor }, context: { project, caller } }) => {
    // Paged as other lists are, but by last use.
    const { where: position, take } = pageQuery(cursor, PAGE_SIZE);
    const found = await db().conversation.findMany({
      where: {
        userId: caller.userId,
        projectId: project.id,
        AND: query.split(/\s+/).filter(Boolean).map(mentioning),
        activeAt: position.createdAt,
        NOT: position.NOT && { activeAt: position.NOT.createdAt, id: position.NOT.id },
      },
      orderBy: [{ activeAt: "desc" }, { id: "desc" }],
      take,
    });
    const byUse = found.map((conversation) => ({ ...conversation, createdAt: conversation.activeAt }));
    const { rows, nextCursor } = toPage(byUse, PAGE_SIZE);
    return { conversations: rows.map(summarise), nextCursor };
  });
