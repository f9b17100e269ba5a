import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { commandName, usageOf, type ToolInfo } from "@/lib/chat/core";
import { useSession } from "../session/use-chat";
import { commandFor } from "../tools/known-ids";
import { listTools } from "../tools/mcp";
import { isComposing } from "./keys";

const showOption = (option: HTMLElement | null) => option?.scrollIntoView({ block: "nearest" });

/** Completes a slash command as it is typed. `onKeyDown` gives whether it used the key. */
export function useCommandMenu(message: string) {
  const session = useSession();
  const id = useId();
  const [tools, setTools] = useState<ToolInfo[]>([]);
  const [choice, setChoice] = useState({ message, index: 0, isDismissed: false });
  const isCommand = message.startsWith("/");
  useEffect(() => {
    // Without the list there are no suggestions, and commands work all the same.
    if (isCommand) listTools().then(setTools, () => {});
  }, [isCommand]);

  const { index, isDismissed } = choice.message === message ? choice : { index: 0, isDismissed: false };
  const typed = isDismissed ? undefined : /^\/(\w*)$/.exec(message)?.[1]?.toLowerCase();
  const rank = ({ name }: ToolInfo) => name.toLowerCase().indexOf(typed ?? " ");
  const matches = tools
    .filter((tool) => rank(tool) >= 0)
    .toSorted((a, b) => rank(a) - rank(b) || a.name.length - b.name.length);
  const named = tools.find(({ name }) => name === commandName(message));
  const active = matches[index];

  const complete = (tool: ToolInfo) => session.setDraft({ message: commandFor(tool, session.calls) });

  function onKeyDown(event: KeyboardEvent): boolean {
    if (!active || isComposing(event) || event.shiftKey) return false;
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    const isReady = active === named && !named.parameters.some(({ required }) => required);
    if (step !== undefined) setChoice({ message, index: (index + step) % matches.length, isDismissed });
    else if (event.key === "Escape") setChoice({ message, index, isDismissed: true });
    else if (event.key === "Tab" || (event.key === "Enter" && !isReady)) complete(active);
    else return false;
    event.preventDefault();
    return true;
  }

  const menu = active && (
    <div
      id={id}
      role="listbox"
      aria-label="Commands"
      tabIndex={-1}
      className="absolute inset-x-0 bottom-full z-10 mb-2 max-h-64 overflow-y-auto rounded-lg border bg-popover p-1 shadow-lg"
    >
      {matches.map((tool) => (
        <div
          key={tool.name}
          id={`${id}-${tool.name}`}
          ref={tool === active ? showOption : undefined}
          role="option"
          tabIndex={-1}
          aria-selected={tool === active}
          className="flex h-8 cursor-pointer items-center gap-3 rounded-md px-2 hover:bg-selected/60 aria-selected:bg-selected"
          onMouseDown={(event) => {
            // Keeps the caret in the message.
            event.preventDefault();
            complete(tool);
          }}
        >
          <span className="font-medium">/{tool.name}</span>
          <span className="truncate text-muted-foreground">{tool.title}</span>
        </div>
      ))}
    </div>
  );
  const inputProps = active && { "aria-controls": id, "aria-activedescendant": `${id}-${active.name}` };
  return { menu, inputProps, onKeyDown, usage: named && usageOf(named) };
}
