import { db, type Transaction } from "@/lib/platform/database";
import { storableText } from "@/lib/platform/text";

const LONGEST_NOTE = 1500;
const MOST_NOTES = 20;

/** A note takes the place of an earlier one with its key. */
export async function addCardNote(conversationId: string, key: string, text: string): Promise<void> {
  const note = { text: storableText(text.slice(0, LONGEST_NOTE)), notedAt: new Date() };
  await db().cardNote.upsert({
    where: { conversationId_key: { conversationId, key } },
    create: { conversationId, key, ...note },
    update: note,
  });
}

/** Those made since the last message that still stands, so that a retry or an edit tells them again. */
export async function untoldCardNotes(tx: Transaction, conversationId: string): Promise<string[]> {
  const { _max: last } = await tx.chatTurn.aggregate({
    where: { conversationId, replaced: false },
    _max: { createdAt: true },
  });
  const notes = await tx.cardNote.findMany({
    where: { conversationId, notedAt: { gte: last.createdAt ?? undefined } },
    orderBy: { notedAt: "desc" },
    take: MOST_NOTES,
  });
  return notes.map(({ text }) => text).toReversed();
}
