import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { Label } from "@/lib/projects/schemas";
import { ConversationId, ConversationSummary } from "../schemas";
import { findConversation, summarise } from "../store/conversations";

export const renameConversation = userOperation({ scope: "write" })
  .route({ method: "PATCH", path: "/conversations/{conversationId}", summary: "Rename a conversation" })
  .input(z.object({ conversationId: ConversationId, title: Label(200).describe("The new title") }))
  .output(ConversationSummary)
  .handler(async ({ input: { conversationId, title }, context }) => {
    const { id } = await findConversation(context.caller.userId, conversationId);
    return summarise(await db().conversation.update({ where: { id }, data: { title } }));
  });
