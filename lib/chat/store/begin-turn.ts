import { setTimeout as sleep } from "node:timers/promises";
import { db, isUuid, lockUntilCommit, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { sha256 } from "@/lib/platform/hash";
import type { Attachment } from "../schemas";
import { untoldCardNotes } from "./card-notes";
import { titleFrom } from "./conversations";
import { endIfAbandoned, runningTurnOf } from "./end-turn";
import { turnsHere } from "./local";
import { LEASE_SECONDS } from "./turn-log";

const POLL_MS = 200;

export interface TurnPlace {
  conversationId: string;
  turnId: string;
  afterEvent: number;
  /** Absent for a slash command. */
  model?: string;
}

interface Fingerprint {
  requestKey: string;
  requestHash: string;
}

interface NewTurn {
  userId: string;
  projectId: string;
  conversationId?: string;
  message: string;
  attachments: Attachment[];
  fileNotes: string[];
  model?: string;
  replaces?: string;
  fingerprint?: Fingerprint;
}

interface BegunTurn {
  place: TurnPlace;
  /** The user's message as the model reads it. Absent when the request repeats one that has a turn already. */
  opening?: { content: string; cardNotes: string[] };
}

export function fingerprintOf(userId: string, key: string | undefined, request: unknown): Fingerprint | undefined {
  return key ? { requestKey: sha256(`${userId} ${key}`), requestHash: sha256(JSON.stringify(request)) } : undefined;
}

/** The turn that an earlier request with the same Idempotency-Key began. */
export async function findRepeat(fingerprint?: Fingerprint, tx: Transaction = db()): Promise<TurnPlace | undefined> {
  if (!fingerprint) return undefined;
  const turn = await tx.chatTurn.findUnique({
    where: { requestKey: fingerprint.requestKey },
    select: { id: true, conversationId: true, afterEvent: true, model: true, requestHash: true },
  });
  if (!turn) return undefined;
  if (turn.requestHash !== fingerprint.requestHash) {
    throw new AppError("IDEMPOTENCY_KEY_REUSED", "This Idempotency-Key was used for a different message.", {
      suggestions: ["Use a new key for each message."],
    });
  }
  return {
    conversationId: turn.conversationId,
    turnId: turn.id,
    afterEvent: turn.afterEvent,
    model: turn.model ?? undefined,
  };
}

/** A turn that looks to be running may have lost its process. Its lease tells: it is soon renewed, or it lapses. */
async function outwaitDeadTurn(conversationId: string): Promise<void> {
  const first = await runningTurnOf(conversationId);
  if (!first || turnsHere().has(first.id)) return;
  while (!(await endIfAbandoned(first.id))) {
    await sleep(POLL_MS);
    if ((await runningTurnOf(conversationId))?.leaseUntil.getTime() !== first.leaseUntil.getTime()) return;
  }
}

async function replaceFrom(tx: Transaction, conversationId: string, turnId: string): Promise<void> {
  const where = { conversationId, replaced: false };
  const turn = isUuid(turnId) && (await tx.chatTurn.findFirst({ where: { ...where, id: turnId } }));
  if (!turn) {
    throw new AppError("CONFLICT", "The message to replace is no longer in this conversation.", {
      suggestions: ["Load the conversation again."],
    });
  }
  await tx.chatTurn.updateMany({ where: { ...where, afterEvent: { gte: turn.afterEvent } }, data: { replaced: true } });
}

/** Takes the conversation's row lock, which makes simultaneous messages take turns. */
async function enterConversation(tx: Transaction, { conversationId: id, userId, projectId, message }: NewTurn) {
  if (id) return tx.conversation.update({ where: { id }, data: { activeAt: new Date() } });
  return tx.conversation.create({ data: { userId, projectId, title: titleFrom(message) } });
}

export async function beginTurn(turn: NewTurn): Promise<BegunTurn> {
  const { message, model, fingerprint } = turn;
  if (turn.conversationId) await outwaitDeadTurn(turn.conversationId);
  return db().$transaction(async (tx) => {
    if (fingerprint) await lockUntilCommit(tx, fingerprint.requestKey);
    const repeat = await findRepeat(fingerprint, tx);
    if (repeat) return { place: repeat };

    const { id: conversationId } = await enterConversation(tx, turn);
    const last = await tx.chatTurn.findFirst({
      where: { conversationId },
      orderBy: { afterEvent: "desc" },
      select: { lastEvent: true, reply: true },
    });
    if (last?.reply === null) {
      throw new AppError("CONFLICT", "A reply is still being written in this conversation.", {
        suggestions: ["Wait for it, or stop it first."],
      });
    }
    if (turn.replaces) await replaceFrom(tx, conversationId, turn.replaces);

    const cardNotes = last ? await untoldCardNotes(tx, conversationId) : [];
    const context = [...cardNotes.map((note) => `Since the last message, in a card: ${note}`), ...turn.fileNotes];
    const content = context.length > 0 ? `<context>\n${context.join("\n")}\n</context>\n\n${message}` : message;
    const afterEvent = last?.lastEvent ?? 0;
    const { id: turnId } = await tx.chatTurn.create({
      select: { id: true },
      data: {
        conversationId,
        message,
        model,
        attachments: JSON.stringify(turn.attachments),
        modelMessages: JSON.stringify([{ role: "user", content }]),
        afterEvent,
        lastEvent: afterEvent,
        savedThrough: afterEvent,
        leaseUntil: new Date(Date.now() + LEASE_SECONDS * 1000),
        ...fingerprint,
      },
    });
    return { place: { conversationId, turnId, afterEvent, model }, opening: { content, cardNotes } };
  });
}
