import * as z from "zod";
import { ProjectRef } from "@/lib/projects/schemas";

export const LONGEST_MESSAGE = 100_000;
export const MOST_ATTACHMENTS = 10;

export const ConversationId = z.string().describe("The conversation's id, from the mcp-session-id header");
export const CallNumber = z.int32().min(1).describe("The number of the call's tool_call event");

export const ChatRequest = z.object({
  message: z.string().trim().max(LONGEST_MESSAGE, `Use at most ${LONGEST_MESSAGE} characters, or attach a file`),
  sessionId: z.string().nullish(),
  project: ProjectRef,
  attachments: z
    .array(z.union([z.string(), z.object({ uploadId: z.string() }).transform(({ uploadId }) => uploadId)]))
    .max(MOST_ATTACHMENTS)
    .default([]),
  /** A turn to take the place of, with all that came after it. */
  replaces: z.string().optional(),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

export const Attachment = z.object({
  uploadId: z.string().describe("The upload that holds the file"),
  name: z.string().describe("The file's name"),
  kind: z.enum(["openapi", "tokens", "image", "text"]).describe("What the file appears to be"),
});
export type Attachment = z.infer<typeof Attachment>;

export const TurnUsage = z.object({
  promptTokens: z.number().describe("Tokens sent to the model, over all steps"),
  completionTokens: z.number().describe("Tokens that the model wrote"),
  totalTokens: z.number().describe("Both together"),
  costUsd: z.number().optional().describe("In US dollars, where the provider reports a cost"),
  estimated: z.boolean().optional().describe("True when the provider did not report every figure"),
});
export type TurnUsage = z.infer<typeof TurnUsage>;

export const TurnFailure = z.object({
  code: z.string().describe("The kind of failure, such as rate_limit"),
  message: z.string().describe("What happened and what to do"),
  retryAfter: z.number().optional().describe("Seconds to wait before trying again"),
});
export type TurnFailure = z.infer<typeof TurnFailure>;

const Stopped = z.enum(["cancelled", "step_limit", "time_limit", "token_limit"]);
export type Stopped = z.infer<typeof Stopped>;

const ToolOutcome = z.object({
  result: z.unknown().describe("The tool's result, or its error"),
  isError: z.boolean().optional().describe("True when the call failed"),
  resource: z
    .object({ uri: z.string().describe("Its ui:// address"), mimeType: z.string().describe("Its media type") })
    .optional()
    .describe("The card that shows the result; resources/read on /mcp gives its HTML"),
});
export type ToolOutcome = z.infer<typeof ToolOutcome>;

export type ToolArguments = Record<string, unknown>;

export const ToolCall = z.object({
  number: CallNumber,
  name: z.string().describe("The tool"),
  args: z.record(z.string(), z.unknown()).describe("Its input"),
  approval: z.enum(["waiting", "approved", "declined"]).optional().describe("For a destructive call"),
  progress: z.string().optional().describe("What a running call last reported"),
  outcome: ToolOutcome.optional().describe("Absent while it runs"),
});
export type ToolCall = z.infer<typeof ToolCall>;

export const Reply = z.object({
  status: z.enum(["running", "done", "failed"]).describe("Whether the turn has ended, and how"),
  text: z.string().describe("What the model wrote, as Markdown"),
  calls: z.array(ToolCall).describe("The tool calls, in order"),
  notices: z.array(z.string()).describe("What the server has to say about the turn"),
  stopped: Stopped.optional().describe("Why it ended early"),
  failure: TurnFailure.optional().describe("Why it failed"),
  usage: TurnUsage.optional().describe("Known once it has ended"),
  lastEvent: z.number().describe("The last event included here; follow the conversation's events after it"),
});
export type Reply = z.infer<typeof Reply>;

export const Turn = z.object({
  id: z.string().describe("The turn's id, which `replaces` takes"),
  message: z.string().describe("What the user wrote"),
  attachments: z.array(Attachment).describe("The files sent with it"),
  model: z.string().optional().describe("The model that answered; absent for a slash command"),
  reply: Reply.describe("What followed"),
});
export type Turn = z.infer<typeof Turn>;

export const ConversationSummary = z.object({
  id: ConversationId,
  title: z.string().describe("Its first message, until it is renamed"),
  activeAt: z.iso.datetime().describe("When its latest turn began"),
});
export type ConversationSummary = z.infer<typeof ConversationSummary>;

export const Transcript = ConversationSummary.extend({
  projectId: z.string().describe("The project that its tool calls go to"),
  turns: z.array(Turn).describe("Oldest first"),
});
export type Transcript = z.infer<typeof Transcript>;

/** Calls run one at a time, so whatever follows a `tool_call` is about that call. */
export type ChatEvent =
  | { type: "token"; data: { content: string } }
  | { type: "tool_call"; data: { name: string; args: ToolArguments } }
  | { type: "tool_progress"; data: { message: string } }
  | { type: "approval_request"; data: { call: number; name: string; args: ToolArguments } }
  | { type: "approval"; data: { approved: boolean } }
  | { type: "tool_result"; data: { name: string } & ToolOutcome }
  | { type: "notice"; data: { message: string } }
  | { type: "done"; data: { usage: TurnUsage; stopped?: Stopped } }
  | { type: "error"; data: TurnFailure & { usage?: TurnUsage } };

export type NumberedEvent = ChatEvent & { number: number };
