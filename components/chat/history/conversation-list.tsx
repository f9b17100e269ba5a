import type { MouseEvent } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { ConversationMenu, type ConversationChanges } from "./conversation-menu";
import type { Conversations } from "./use-conversations";

interface ConversationListProps extends ConversationChanges {
  list: Conversations;
  base: string;
  openId?: string;
  onOpen: (id: string) => void;
}

export function ConversationList({ list, base, openId, onOpen, ...changes }: ConversationListProps) {
  const { conversations, nextCursor, query, setQuery, error, load } = list;

  function openHere(event: MouseEvent, id: string): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(id);
  }

  return (
    <>
      <div className="p-3">
        <Input
          type="search"
          aria-label="Search conversations"
          placeholder="Search"
          maxLength={200}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      <div className="relative flex-1 space-y-2 overflow-y-auto px-3 pb-3">
        <ErrorNotice error={error} />
        {conversations.length === 0 && (
          <p className="px-2.5 text-muted-foreground">
            {query ? "No conversation matches." : "Your conversations will be kept here."}
          </p>
        )}
        <ul className="space-y-0.5">
          {conversations.map((conversation) => (
            <li
              key={conversation.id}
              className="group flex items-center rounded-md pr-1 hover:bg-selected/60 has-aria-[current]:bg-selected"
            >
              <a
                href={`${base}/${conversation.id}`}
                aria-current={conversation.id === openId ? "page" : undefined}
                className="min-w-0 flex-1 rounded-md py-1.5 pl-2.5 -outline-offset-2"
                onClick={(event) => openHere(event, conversation.id)}
              >
                <span className="block truncate">{conversation.title}</span>
                <RelativeTime date={conversation.activeAt} className="block text-xs text-muted-foreground" />
              </a>
              <span className="flex group-focus-within:opacity-100 group-hover:opacity-100 has-aria-expanded:opacity-100 pointer-fine:opacity-0">
                <ConversationMenu
                  conversation={conversation}
                  label={`Actions for ${conversation.title}`}
                  {...changes}
                />
              </span>
            </li>
          ))}
        </ul>
        {nextCursor && (
          <Button variant="ghost" size="sm" className="w-full" onClick={() => load(nextCursor)}>
            Show older
          </Button>
        )}
      </div>
    </>
  );
}
