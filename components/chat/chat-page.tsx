"use client";

import { History, SquarePen, Wrench } from "lucide-react";
import { useEffect, useState } from "react";
import type { Outputs } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { sumUsage } from "@/lib/chat/core";
import { Conversation } from "./conversation";
import { ConversationList } from "./history/conversation-list";
import { ConversationMenu, type ConversationChanges } from "./history/conversation-menu";
import { useConversations } from "./history/use-conversations";
import { describeUsage } from "./messages/describe-usage";
import { SessionContext, useChat, useSession } from "./session/use-chat";
import { Sheet, SidePanel } from "./side-panel";
import { ToolsPanel } from "./tools/tools-panel";
import { useMediaQuery } from "./use-media-query";
import { useOpenConversation } from "./use-open-conversation";

interface ChatPageProps {
  /** The configured model's name, if there is one. */
  model?: string;
  conversations: Outputs["chat"]["list"];
}

interface WorkspaceProps extends ChatPageProps {
  base: string;
  sessionKey: number;
  goTo: (id?: string) => void;
}

function Workspace({ model, conversations, base, sessionKey, goTo }: WorkspaceProps) {
  const session = useSession();
  const list = useConversations(useProject().id, conversations);
  const [panel, setPanel] = useState<"history" | "tools">();
  const isWide = useMediaQuery("(min-width: 80rem)");
  const id = useChat((state) => state.id);
  const loadedTitle = useChat((state) => state.title);
  const lastTurnId = useChat(({ turns }) => turns.at(-1)?.id);
  const usage = useChat(({ turns }) => describeUsage(sumUsage(turns.flatMap(({ reply }) => reply.usage ?? []))));
  const title = list.conversations.find((listed) => listed.id === id)?.title ?? loadedTitle ?? "Chat";
  const close = () => setPanel(undefined);

  const { load } = list;
  useEffect(() => {
    if (lastTurnId) void load();
  }, [lastTurnId, load]);

  const changes: ConversationChanges = {
    onRenamed(renamed) {
      if (renamed.id === id) session.setTitle(renamed.title);
      void load();
    },
    onDeleted(deleted) {
      if (deleted === id) goTo();
      void load();
    },
  };
  function openConversation(chosen: string): void {
    goTo(chosen);
    if (panel === "history") close();
  }
  const history = <ConversationList list={list} base={base} openId={id} onOpen={openConversation} {...changes} />;
  const hasToolsColumn = panel === "tools" && isWide;

  return (
    <div className="flex h-[calc(100dvh-3.5rem)] lg:h-dvh">
      <SidePanel
        title="Conversations"
        className={cn("w-64 border-r max-xl:hidden", hasToolsColumn && "max-2xl:hidden")}
      >
        {history}
      </SidePanel>
      <div className="flex min-w-0 flex-1 flex-col">
        <div className="flex h-13 shrink-0 items-center gap-1 border-b pr-3 pl-4 sm:pl-6">
          <h1 className="truncate font-semibold">{title}</h1>
          {id && <ConversationMenu key={id} conversation={{ id, title }} label="Conversation actions" {...changes} />}
          <span className="flex-1" />
          <p
            className="px-2 text-xs whitespace-nowrap text-muted-foreground max-md:hidden"
            title="In this conversation"
          >
            {usage}
          </p>
          <Button
            variant="ghost"
            size="icon"
            aria-label="Conversations"
            title="Conversations"
            className={hasToolsColumn ? "2xl:hidden" : "xl:hidden"}
            onClick={() => setPanel("history")}
          >
            <History />
          </Button>
          <Button variant="ghost" size="sm" onClick={() => goTo()}>
            <SquarePen />
            <span className="max-sm:sr-only">New chat</span>
          </Button>
          <Button
            variant="ghost"
            size="sm"
            aria-expanded={panel === "tools"}
            className="aria-expanded:bg-selected aria-expanded:text-foreground"
            onClick={() => setPanel(panel === "tools" ? undefined : "tools")}
          >
            <Wrench />
            <span className="max-sm:sr-only">Tools</span>
          </Button>
        </div>
        <Conversation key={sessionKey} model={model} onNew={() => goTo()} />
      </div>
      {hasToolsColumn && (
        <SidePanel title="Available tools" className="w-84 border-l">
          <ToolsPanel onRun={() => {}} />
        </SidePanel>
      )}
      {panel === "tools" && !isWide && (
        <Sheet title="Available tools" className="right-0 border-l" onClose={close}>
          <ToolsPanel onRun={close} />
        </Sheet>
      )}
      {panel === "history" && !isWide && (
        <Sheet title="Conversations" className="left-0 border-r" onClose={close}>
          {history}
        </Sheet>
      )}
    </div>
  );
}

export function ChatPage(props: ChatPageProps) {
  const { session, key, base, goTo } = useOpenConversation(useProject().id, props.model !== undefined);
  return (
    <SessionContext value={session}>
      <Workspace {...props} base={base} sessionKey={key} goTo={goTo} />
    </SessionContext>
  );
}
