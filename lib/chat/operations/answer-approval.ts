import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { userOperation } from "@/lib/platform/operation";
import { CallNumber, ConversationId } from "../schemas";
import { recordApproval } from "../store/approvals";
import { findConversation } from "../store/conversations";

const Approved = z.boolean().describe("Whether the call may run");

// Never a tool, or a model could approve its own calls.
export const answerApproval = userOperation({ scope: "write" })
  .route({
    method: "POST",
    path: "/conversations/{conversationId}/approval",
    summary: "Approve or decline a destructive call",
    description: "Answers an approval_request event. The turn then goes on, on the same stream.",
  })
  .input(z.object({ conversationId: ConversationId, call: CallNumber, approved: Approved }))
  .output(z.object({ approved: Approved }))
  .handler(async ({ input: { conversationId, call, approved }, context }) => {
    const { id } = await findConversation(context.caller.userId, conversationId);
    if (await recordApproval(id, call, approved)) return { approved };
    throw new AppError("CONFLICT", "This call is not waiting for approval: it was answered, or its turn has ended.", {
      suggestions: ["Ask for it again in the chat."],
    });
  });
