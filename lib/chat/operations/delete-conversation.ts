import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { ConversationId } from "../schemas";
import { findConversation } from "../store/conversations";
import { cancelTurn } from "../store/end-turn";

export const deleteConversation = userOperation({ scope: "write" })
  .route({
    method: "DELETE",
    path: "/conversations/{conversationId}",
    summary: "Delete a conversation",
    description: "Stops any reply and removes the messages. What its tools made stays in the project.",
  })
  .input(z.object({ conversationId: ConversationId }))
  .output(z.object({ deleted: ConversationId }))
  .handler(async ({ input, context }) => {
    const { id } = await findConversation(context.caller.userId, input.conversationId);
    await cancelTurn(id);
    await db().conversation.deleteMany({ where: { id } });
    return { deleted: id };
  });
