import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { ConversationId, Transcript } from "../schemas";
import { findConversation } from "../store/conversations";
import { readTranscript } from "../store/turns";

export const getConversation = userOperation({ scope: "read" })
  .route({ method: "GET", path: "/conversations/{conversationId}", summary: "Read a conversation" })
  .input(z.object({ conversationId: ConversationId }))
  .output(Transcript)
  .handler(async ({ input, context }) =>
    readTranscript(await findConversation(context.caller.userId, input.conversationId)),
  );
