import { randomUUID } from "node:crypto";
import type { ToolCallPart } from "ai";
import { onBehalfOf } from "@/lib/platform/actor";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { chooseModel } from "@/lib/platform/models";
import { toAppError } from "@/lib/platform/operation/failure";
import { settings } from "@/lib/platform/settings";
import { storableText } from "@/lib/platform/text";
import { findProject } from "@/lib/projects";
import { commandName, readCommand } from "../commands";
import type { Attachment, ChatRequest, Stopped, TurnFailure } from "../schemas";
import { beginTurn, findRepeat, fingerprintOf, type TurnPlace } from "../store/begin-turn";
import { findConversation } from "../store/conversations";
import { endTurn, type Ending } from "../store/end-turn";
import { TurnLog } from "../store/turn-log";
import { earlierTurns } from "../store/turns";
import { readAttachment } from "./attachments";
import { ProviderFault } from "./failures";
import { runAgent } from "./loop";
import type { RunningTurn } from "./running-turn";
import { runCall } from "./tool-step";
import type { Toolbox } from "./toolbox";

export interface StartedTurn extends TurnPlace {
  /** Settles once there is something to stream. It gives the failure of a turn that never got that far. */
  underway: Promise<TurnFailure | undefined>;
  /** Never rejects. */
  finished: Promise<void>;
}

interface TurnRequest extends ChatRequest {
  userId: string;
  idempotencyKey?: string;
}

function commandOf(message: string, { tools }: Toolbox, attachments: Attachment[]): ToolCallPart | undefined {
  const name = commandName(message)?.toLowerCase();
  const tool = tools.find((candidate) => candidate.forModel && candidate.name.toLowerCase() === name);
  if (!tool) return undefined;
  const toolCallId = randomUUID().replaceAll("-", "").slice(0, 9);
  return { type: "tool-call", toolCallId, toolName: tool.name, input: readCommand(message, tool, attachments) };
}

function cannotAnswer(message: string): AppError {
  const name = commandName(message);
  if (name) {
    return new AppError("VALIDATION_ERROR", `There is no tool "${name}".`, {
      suggestions: ["Type / to see the tools, or open the tools panel."],
    });
  }
  return new AppError("MODEL_REQUIRED", "No model is configured, so only slash commands work.", {
    suggestions: [
      "Set OPENROUTER_API_KEY, ANTHROPIC_API_KEY, or LLM_BASE_URL with LLM_MODEL, and restart the server.",
      "Or run a tool yourself, as in /roll_dice 2d6+3",
    ],
  });
}

async function runCommand(turn: RunningTurn, command: ToolCallPart): Promise<undefined> {
  turn.messages.push({ role: "assistant", content: [command] });
  turn.log.save(turn.messages);
  await runCall(turn, command);
}

function endingAfter(error: unknown, { signal }: RunningTurn): Ending {
  // Had anything but the time limit stopped it, the turn would be over already and this ending ignored.
  if (signal.aborted) return signal.reason instanceof AppError ? endingOf(signal.reason) : { stopped: "time_limit" };
  if (!(error instanceof ProviderFault)) return endingOf(toAppError(error));
  log().warn(error.failure, "The model failed");
  return { failure: error.failure };
}

function endingOf({ code, message, suggestions = [] }: AppError): Ending {
  return { failure: { code: code.toLowerCase(), message: [message, ...suggestions].join(" ") } };
}

async function runToEnd(turn: RunningTurn, work: () => Promise<Stopped | undefined>): Promise<Ending> {
  const ending = await onBehalfOf(turn.userId, work).then(
    (stopped): Ending => ({ stopped }),
    (error: unknown) => endingAfter(error, turn),
  );
  await turn.log.close();
  // If this fails the lease lapses, and whoever looks next ends the turn.
  await endTurn(turn.id, ending).catch((err: unknown) => log().warn({ err }, "Could not end a turn"));
  return ending;
}

/** Stores the message and sets the turn going. From here on it does not depend on the request. */
export async function startTurn(request: TurnRequest, toolbox: Toolbox): Promise<StartedTurn> {
  const { userId, sessionId, replaces, idempotencyKey } = request;
  const repeated = (place: TurnPlace) => ({
    ...place,
    underway: Promise.resolve(undefined),
    finished: Promise.resolve(),
  });
  const conversation = sessionId ? await findConversation(userId, sessionId) : undefined;
  const project = await findProject(userId, conversation?.projectId ?? request.project);
  const message = storableText(request.message);
  const fingerprint = fingerprintOf(userId, idempotencyKey, [
    message,
    sessionId,
    project.id,
    request.attachments,
    replaces,
  ]);
  const repeat = await findRepeat(fingerprint);
  if (repeat) return repeated(repeat);

  const files = await Promise.all(request.attachments.map((uploadId) => readAttachment(userId, uploadId)));
  const attachments = files.map(({ attachment }) => attachment);
  const command = commandOf(message, toolbox, attachments);
  const choice = command ? undefined : chooseModel();
  if (!command && !choice) throw cannotAnswer(message);

  const { place, opening } = await beginTurn({
    userId,
    projectId: project.id,
    conversationId: conversation?.id,
    message,
    attachments,
    fileNotes: files.map(({ note }) => note),
    model: choice?.modelId,
    replaces,
    fingerprint,
  });
  if (!opening) return repeated(place);

  const turnLog = new TurnLog(place.turnId, place.afterEvent);
  const signal = AbortSignal.any([turnLog.signal, AbortSignal.timeout(settings().CHAT_TURN_SECONDS * 1000)]);
  const messages = [{ role: "user", content: opening.content } as const];
  const turn: RunningTurn = { id: place.turnId, userId, project, toolbox, log: turnLog, signal, messages, attachments };
  const ended = runToEnd(turn, async () => {
    const earlier = await earlierTurns(place);
    turn.attachments = [...earlier.flatMap((one) => one.attachments), ...attachments];
    if (!choice) return command && runCommand(turn, command);
    const signs = { text: [message, ...opening.cardNotes].join("\n"), attachments, called: [] };
    return runAgent(turn, { choice, signs, earlier, images: files.flatMap(({ image }) => image ?? []) });
  });
  const underway = Promise.race([turnLog.underway, ended.then(({ failure }) => failure)]);
  return { ...place, underway, finished: ended.then(() => {}) };
}
