import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { toMarkdown } from "../markdown-export";
import { ConversationId } from "../schemas";
import { findConversation } from "../store/conversations";
import { readTranscript } from "../store/turns";

export const exportConversation = userOperation({ scope: "read" })
  .route({ method: "GET", path: "/conversations/{conversationId}/export", summary: "Export a conversation" })
  .input(
    z.object({
      conversationId: ConversationId,
      format: z.enum(["markdown", "json"]).default("markdown").describe("Both hold every tool call"),
    }),
  )
  .output(z.object({ name: z.string().describe("A name for the file"), text: z.string().describe("Its content") }))
  .handler(async ({ input: { conversationId, format }, context }) => {
    const transcript = await readTranscript(await findConversation(context.caller.userId, conversationId));
    const stem =
      transcript.title
        .toLowerCase()
        .match(/[\p{L}\p{N}\p{M}]+/gu)
        ?.slice(0, 8)
        .join("-") ?? "conversation";
    if (format === "json") return { name: `${stem}.json`, text: `${JSON.stringify(transcript, null, 2)}\n` };
    return { name: `${stem}.md`, text: toMarkdown(transcript) };
  });
