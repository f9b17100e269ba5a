import type { ModelMessage } from "ai";
import { db, type Conversation } from "@/lib/platform/database";
import { callsIn } from "../agent/history";
import type { TurnSigns } from "../agent/toolsets";
import { applyEvent, emptyReply } from "../reply";
import type { Transcript, Turn } from "../schemas";
import type { TurnPlace } from "./begin-turn";
import { summarise } from "./conversations";
import { endIfAbandoned, eventsOf, runningTurnOf } from "./end-turn";

export interface EarlierTurn extends TurnSigns {
  messages: ModelMessage[];
}

export async function earlierTurns({ conversationId, afterEvent }: TurnPlace): Promise<EarlierTurn[]> {
  const turns = await db().chatTurn.findMany({
    where: { conversationId, replaced: false, afterEvent: { lt: afterEvent } },
    orderBy: { afterEvent: "asc" },
    select: { message: true, attachments: true, modelMessages: true },
  });
  return turns.map((turn) => {
    const messages: ModelMessage[] = JSON.parse(turn.modelMessages);
    const called = messages.flatMap(callsIn).map(({ toolName }) => toolName);
    return { text: turn.message, attachments: JSON.parse(turn.attachments), called, messages };
  });
}

export async function toolCalledAt(conversationId: string, number: number): Promise<string | undefined> {
  const event = await db().chatEvent.findFirst({ where: { number, type: "tool_call", turn: { conversationId } } });
  return event ? JSON.parse(event.data).name : undefined;
}

export async function readTranscript(conversation: Conversation): Promise<Transcript> {
  const running = await runningTurnOf(conversation.id);
  if (running) await endIfAbandoned(running.id);
  const rows = await db().chatTurn.findMany({
    where: { conversationId: conversation.id, replaced: false },
    orderBy: { afterEvent: "asc" },
    omit: { modelMessages: true, replyText: true },
  });
  const turns = rows.map(async ({ id, message, attachments, model, reply, afterEvent }): Promise<Turn> => ({
    id,
    message,
    attachments: JSON.parse(attachments),
    model: model ?? undefined,
    reply: reply ? JSON.parse(reply) : (await eventsOf(db(), id)).reduce(applyEvent, emptyReply(afterEvent)),
  }));
  return { ...summarise(conversation), projectId: conversation.projectId, turns: await Promise.all(turns) };
}
