import type { NumberedEvent, Reply, Stopped, ToolCall, TurnUsage } from "./schemas";

export const STOP_REASONS: Record<Stopped, string> = {
  cancelled: "Stopped.",
  step_limit: "Stopped at the limit on steps in one turn. Say “continue” to go on.",
  time_limit: "Stopped at the time limit of one turn. Say “continue” to go on.",
  token_limit: "Stopped at the limit on tokens. Say “continue” to go on.",
};

export function emptyReply(afterEvent: number): Reply {
  return { status: "running", text: "", calls: [], notices: [], lastEvent: afterEvent };
}

function changeOf(reply: Reply, { type, data, number }: NumberedEvent): Partial<Reply> {
  const amendCall = (change: Partial<ToolCall>) => ({
    calls: reply.calls.map((call, index) => (index === reply.calls.length - 1 ? { ...call, ...change } : call)),
  });
  switch (type) {
    case "token":
      return { text: reply.text + data.content };
    case "tool_call":
      return { calls: [...reply.calls, { number, ...data }] };
    case "tool_progress":
      return amendCall({ progress: data.message });
    case "approval_request":
      return amendCall({ approval: "waiting" });
    case "approval":
      return amendCall({ approval: data.approved ? "approved" : "declined" });
    case "tool_result": {
      const { name: _name, ...outcome } = data;
      return amendCall({ outcome, progress: undefined });
    }
    case "notice":
      return { notices: [...reply.notices, data.message] };
    case "done":
      return { status: "done", ...data };
    case "error": {
      const { usage, ...failure } = data;
      return { status: "failed", failure, usage };
    }
  }
}

/** The server and the page both build a reply with this, so a reload shows what the stream did. */
export function applyEvent(reply: Reply, event: NumberedEvent): Reply {
  if (event.number <= reply.lastEvent) return reply;
  return { ...reply, ...changeOf(reply, event), lastEvent: event.number };
}

export function sumUsage(parts: Omit<TurnUsage, "totalTokens">[]): TurnUsage {
  const sum = (field: "promptTokens" | "completionTokens" | "costUsd") =>
    parts.reduce((total, part) => total + (part[field] ?? 0), 0);
  return {
    promptTokens: sum("promptTokens"),
    completionTokens: sum("completionTokens"),
    totalTokens: sum("promptTokens") + sum("completionTokens"),
    ...(parts.some(({ costUsd }) => costUsd !== undefined) && { costUsd: sum("costUsd") }),
    ...(parts.some(({ estimated }) => estimated) && { estimated: true }),
  };
}
