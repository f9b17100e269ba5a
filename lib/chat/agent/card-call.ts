import { randomUUID } from "node:crypto";
import { AppError } from "@/lib/platform/errors";
import type { ToolArguments, ToolOutcome } from "../schemas";
import { addCardNote } from "../store/card-notes";
import { findConversation } from "../store/conversations";
import { toolCalledAt } from "../store/turns";
import type { Toolbox } from "./toolbox";

interface CardCall {
  userId: string;
  conversationId: string;
  /** The call whose card is asking. */
  call: number;
  name: string;
  args: ToolArguments;
}

/** Runs a tool for a card. What it changes is noted for the model, whether or not the card says so itself. */
export async function callFromCard(request: CardCall, toolbox: Toolbox): Promise<ToolOutcome> {
  const { name, args } = request;
  const { id, projectId } = await findConversation(request.userId, request.conversationId);
  const find = (wanted?: string) => toolbox.tools.find((tool) => tool.name === wanted);
  const [owner, tool] = [find(await toolCalledAt(id, request.call)), find(name)];
  if (!owner?.cardUri || tool?.toolset !== owner.toolset || tool.destructive) {
    throw new AppError("FORBIDDEN", `This card may not call ${name}.`, {
      suggestions: ["A card calls only its own toolset, and destroys nothing. Ask for it in the chat."],
    });
  }
  const outcome = await toolbox.call(tool, args, { projectId });
  if (!tool.readOnly && !outcome.isError) {
    await addCardNote(id, randomUUID(), `The user ran ${name} with ${JSON.stringify(args)}.`);
  }
  return outcome;
}
