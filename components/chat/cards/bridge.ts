import { AppBridge, type AppFrameProps } from "@mcp-ui/client";
import { api } from "@/components/api/client";
import { fetchOrThrow } from "@/components/api/failure";
import type { ToolCall, ToolOutcome } from "@/lib/chat/schemas";
import { AppError } from "@/lib/platform/errors";
import type { ChatSession } from "../session/chat-session";
import { commandFor } from "../tools/known-ids";
import { listTools } from "../tools/mcp";
import type { HostStyles } from "./host-styles";

export type Theme = "light" | "dark";

export function toToolResult({ result, isError }: ToolOutcome): NonNullable<AppFrameProps["toolResult"]> {
  const content = [{ type: "text" as const, text: JSON.stringify(result) }];
  return isError ? { content, isError } : { content, structuredContent: result as Record<string, unknown> };
}

const textOf = (content: { type: string; text?: string }[] = []) =>
  content.flatMap(({ text }) => text ?? []).join("\n");

/** With no model to read it, a card's message that names a tool becomes that command, on the card's own subject. */
async function asCommand(message: string, call: ToolCall): Promise<string> {
  const tool = (await listTools()).find(({ name }) => message.split(/\W+/).includes(name));
  return tool ? commandFor(tool, [call]) : message;
}

/** The host's side of one card. The server, not this, decides which tools the card may call. */
export function createBridge(
  session: ChatSession,
  call: ToolCall,
  hostContext: { theme: Theme; styles: HostStyles },
): AppBridge {
  const conversationId = session.getState().id ?? "";
  const capabilities = { serverTools: {}, openLinks: {}, message: { text: {} }, updateModelContext: { text: {} } };
  const bridge = new AppBridge(null, { name: "Launchloom", version: "1" }, capabilities, { hostContext });

  bridge.oncalltool = async ({ name, arguments: args }) => {
    const init = { method: "POST", body: JSON.stringify({ call: call.number, name, args }) };
    try {
      return toToolResult(await (await fetchOrThrow(`/api/chat/${conversationId}/card-calls`, init)).json());
    } catch (error) {
      if (error instanceof AppError) return toToolResult({ isError: true, result: error.toBody() });
      throw error;
    }
  };
  bridge.onmessage = async ({ content }) => {
    const message = session.hasModel ? textOf(content) : await asCommand(textOf(content), call);
    return { isError: !(await session.send({ message, attachments: [] })) };
  };
  bridge.onupdatemodelcontext = ({ content, structuredContent }) =>
    api.chat.noteCardContext({
      conversationId,
      call: call.number,
      text: textOf(content) || JSON.stringify(structuredContent ?? {}),
    });
  bridge.onopenlink = async ({ url }) => {
    const isWeb = /^https?:$/.test(URL.parse(url)?.protocol ?? "");
    if (isWeb) window.open(url, "_blank", "noopener,noreferrer");
    return { isError: !isWeb };
  };
  return bridge;
}
