import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { CallNumber, ConversationId } from "../schemas";
import { addCardNote } from "../store/card-notes";
import { findConversation } from "../store/conversations";

/** The host's side of ui/update-model-context, by which each of a card's updates replaces its last. */
export const noteCardContext = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Pass on what a card wants the model to know" })
  .input(z.object({ conversationId: ConversationId, call: CallNumber, text: z.string().describe("What to tell it") }))
  .output(z.object({}))
  .handler(async ({ input: { conversationId, call, text }, context }) => {
    const { id } = await findConversation(context.caller.userId, conversationId);
    await addCardNote(id, `card ${call}`, text);
    return {};
  });
