import type { ToolCallPart } from "ai";
import { AppError } from "@/lib/platform/errors";
import { toAppError } from "@/lib/platform/operation/failure";
import type { ToolArguments, ToolOutcome } from "../schemas";
import { askApproval } from "../store/approvals";
import { fillInAttachments } from "./attachments";
import { refusal, resultMessage } from "./history";
import type { RunningTurn } from "./running-turn";

const DECLINED = refusal("DECLINED", "The user declined this call, and nothing was changed. Do not try it again.");
const MALFORMED = refusal("MALFORMED_JSON", "The input was not a JSON object. Call again with one.");

async function outcomeOf(turn: RunningTurn, call: number, name: string, args: ToolArguments): Promise<ToolOutcome> {
  const { toolbox, log, signal } = turn;
  // Any tool will do, offered or not: the offer is there to spare the model, and guards nothing.
  const tool = toolbox.tools.find((candidate) => candidate.name === name && candidate.forModel);
  if (!tool) return refusal("NOT_FOUND", `There is no tool "${name}". Use one of those offered.`);
  if (tool.destructive && !(await askApproval(turn, { call, name, args }))) return DECLINED;
  const input = await fillInAttachments(args, turn.userId, turn.attachments).catch(toAppError);
  // An old conversation may name a file that is no longer kept.
  if (input instanceof AppError) return { isError: true, result: input.toBody() };
  // The write fails if the turn has been cancelled elsewhere, so no tool starts after a cancellation.
  await log.flush();
  signal.throwIfAborted();
  const onProgress = (message: string) => void log.emit({ type: "tool_progress", data: { message } });
  return toolbox.call(tool, input as ToolArguments, { projectId: turn.project.id, signal, onProgress });
}

/** Runs one call, and records it for the page and for the model. */
export async function runCall(turn: RunningTurn, part: ToolCallPart, isMalformed = false): Promise<void> {
  const name = part.toolName;
  const args = isMalformed ? {} : (part.input as ToolArguments);
  const call = turn.log.emit({ type: "tool_call", data: { name, args } });
  const outcome = isMalformed ? MALFORMED : await outcomeOf(turn, call, name, args);
  turn.log.emit({ type: "tool_result", data: { name, ...outcome } });
  turn.messages.push(resultMessage(part, outcome));
  turn.log.save(turn.messages);
}
