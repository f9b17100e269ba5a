import { AppFrame } from "@mcp-ui/client";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { cn } from "@/components/ui/cn";
import type { ToolCall } from "@/lib/chat/schemas";
import { useSession } from "../session/use-chat";
import { useMediaQuery } from "../use-media-query";
import { createBridge, toToolResult, type Theme } from "./bridge";
import type { HostStyles } from "./host-styles";

function onThemeChosen(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => observer.disconnect();
}

function useTheme(): Theme {
  const chosen = useSyncExternalStore(onThemeChosen, () => document.documentElement.dataset.theme);
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  return chosen === "dark" || chosen === "light" ? chosen : system;
}

export function CardFrame({ call, html, styles }: { call: ToolCall; html: string; styles: HostStyles }) {
  const session = useSession();
  const theme = useTheme();
  const box = useRef<HTMLDivElement>(null);
  const [isReady, setReady] = useState(false);
  // Made once: a new value would send the result again, and the card would lose what is being typed in it.
  const [frame] = useState(() => ({
    appBridge: createBridge(session, call, { theme, styles }),
    sandbox: { url: new URL("/api/chat/sandbox", window.location.origin) },
    toolInput: call.args,
    toolResult: call.outcome && toToolResult(call.outcome),
  }));

  useEffect(() => () => void frame.appBridge.close(), [frame]);
  useEffect(() => {
    if (isReady) frame.appBridge.setHostContext({ theme, styles });
  }, [frame, isReady, theme, styles]);

  function onInitialized(): void {
    box.current?.querySelector("iframe")?.setAttribute("title", `Card of ${call.name}`);
    setReady(true);
  }

  return (
    // The frame takes its height from the card, and its width from the page.
    <div
      ref={box}
      className={cn(
        "overflow-hidden rounded-lg border max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0 [&_iframe]:w-full!",
        !isReady && "h-40 *:invisible",
      )}
    >
      <AppFrame html={html} {...frame} onInitialized={onInitialized} />
    </div>
  );
}
