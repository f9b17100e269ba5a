import { db, isUuid, type Conversation } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { ConversationSummary } from "../schemas";

const TITLE_LENGTH = 60;

/** Somebody else's gets the same answer as one that does not exist, and so does one in a project that the user has left. */
export async function findConversation(userId: string, id: string): Promise<Conversation> {
  const where = { id, userId, project: { memberships: { some: { userId } } } };
  const conversation = isUuid(id) && (await db().conversation.findFirst({ where }));
  if (conversation) return conversation;
  throw new AppError("NOT_FOUND", `There is no conversation with the id ${JSON.stringify(id.slice(0, 80))}.`, {
    suggestions: ["Choose one from the list of conversations, or start a new one."],
  });
}

export function titleFrom(message: string): string {
  const line = message.replace(/^(\/\S+)\s+\{[^]*/, "$1").replace(/[\s\p{Cc}]+/gu, " ");
  const letters = Array.from(new Intl.Segmenter().segment(line.slice(0, 300)), ({ segment }) => segment);
  if (letters.length <= TITLE_LENGTH) return letters.join("").toWellFormed();
  const start = letters.slice(0, TITLE_LENGTH).join("");
  return `${start.replace(/ \S{0,15}$/, "")}…`;
}

export function summarise({ id, title, activeAt }: Conversation): ConversationSummary {
  return { id, title, activeAt: activeAt.toISOString() };
}
