import type { ModelMessage, ToolCallPart, ToolResultPart } from "ai";
import type { ToolOutcome } from "../schemas";

// An image costs about a thousand tokens, however many bytes it has.
const IMAGE_STAND_IN = "x".repeat(3300);

/** Errs on the high side: about four letters of English make a token, and three bytes of most other scripts. */
export function estimateTokens(value: unknown): number {
  const json = JSON.stringify(value, (_key, child) => (child?.type === "file" ? IMAGE_STAND_IN : child));
  return Math.ceil(Buffer.byteLength(json) / 3.3);
}

/** A failure that the chat itself gives a call, in the shape of a tool's own. */
export function refusal(code: string, message: string): ToolOutcome {
  return { isError: true, result: { type: "error", error: { code, message } } };
}

export const CUT_SHORT = refusal(
  "CANCELLED",
  "The turn ended before this call did. If it had started, it may have taken effect: check before repeating it.",
);

type Call = Pick<ToolCallPart, "toolCallId" | "toolName">;

export function resultMessage({ toolCallId, toolName }: Call, { result, isError }: ToolOutcome): ModelMessage {
  const output = { type: isError ? "error-text" : "text", value: JSON.stringify(result) } as const;
  return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
}

export function callsIn({ role, content }: ModelMessage): ToolCallPart[] {
  return role === "assistant" && typeof content !== "string" ? content.filter((part) => part.type === "tool-call") : [];
}

/** Makes a turn fit to replay, however it ended: every call has its result, and the assistant has the last word. */
export function closeMessages(messages: ModelMessage[], unsavedText: string): ModelMessage[] {
  const lastStep = messages.findLastIndex(({ role }) => role !== "tool");
  const unanswered = messages
    .slice(lastStep, lastStep + 1)
    .flatMap(callsIn)
    .slice(messages.length - 1 - lastStep);
  const closed = [...messages, ...unanswered.map((call) => resultMessage(call, CUT_SHORT))];
  if (closed.at(-1)?.role === "assistant") return closed;
  return [...closed, { role: "assistant", content: unsavedText.trim() || "(No reply was written.)" }];
}

const LEFT_OUT = { type: "text", value: "Left out to save room. Call the tool again if you need it." } as const;

function withoutResults(message: ModelMessage): ModelMessage {
  if (message.role !== "tool") return message;
  const empty = (part: ToolResultPart) => (estimateTokens(part.output) > 200 ? { ...part, output: LEFT_OUT } : part);
  return { ...message, content: message.content.map((part) => (part.type === "tool-result" ? empty(part) : part)) };
}

/** Empties a turn's results, the oldest first and never its last message, until it takes no more than `room`. */
function shrink(turn: ModelMessage[], room: number): ModelMessage[] {
  let excess = estimateTokens(turn) - room;
  return turn.map((message, index) => {
    if (excess <= 0 || index === turn.length - 1) return message;
    const shorter = withoutResults(message);
    const saved = estimateTokens(message) - estimateTokens(shorter);
    excess -= saved;
    return saved > 0 ? shorter : message;
  });
}

/**
 * The messages that fit in `budget` tokens. The oldest turns go first, each as a whole. The current turn, and the one
 * that it may be continuing, have their older results emptied instead. Either way no call is parted from its result.
 */
export function fitHistory(
  earlier: ModelMessage[][],
  current: ModelMessage[],
  budget: number,
): { messages: ModelMessage[]; isShortened: boolean } {
  const own = shrink(current, budget);
  const room = budget - estimateTokens(own);
  let used = 0;
  let kept = earlier.slice(earlier.findLastIndex((turn) => (used += estimateTokens(turn)) > room) + 1).flat();
  if (kept.length === 0) {
    const previous = shrink(earlier.at(-1) ?? [], room);
    if (estimateTokens(previous) <= room) kept = previous;
  }
  const messages = [...kept, ...own];
  return { messages, isShortened: [...earlier.flat(), ...current].some((message, at) => message !== messages[at]) };
}
