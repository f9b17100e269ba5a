import { useState } from "react";
import { STOP_REASONS } from "@/lib/chat/core";
import type { Reply } from "@/lib/chat/schemas";
import { useChat } from "../session/use-chat";

const LONGEST_READ = 1200;

function announcementOf({ status, text, calls, stopped }: Reply): string {
  const call = calls.at(-1);
  if (status === "running") {
    if (!call || call.outcome) return "Replying.";
    return call.approval === "waiting" ? `${call.name} needs your approval.` : `Running ${call.name}.`;
  }
  // A failure has a notice of its own, which is announced.
  if (status === "failed") return "";
  if (stopped) return STOP_REASONS[stopped];
  if (!text) return call ? `${call.name} ${call.outcome?.isError ? "failed" : "finished"}.` : "Finished.";
  const words = text.replace(/```[^]*?```/g, "(code)").replace(/\]\([^)]*\)|[*`#[]/g, "");
  return `Reply: ${words.length > LONGEST_READ ? `${words.slice(0, LONGEST_READ)}… The rest is on the page.` : words}`;
}

/** Tells a screen reader of each step, and reads a reply once it is whole rather than token by token. */
export function Announcer() {
  const isReplying = useChat(({ phase }) => phase === "replying");
  const announcement = useChat(({ turns }) =>
    turns
      .slice(-1)
      .map(({ reply }) => announcementOf(reply))
      .join(),
  );
  // What was said before the page opened is not news.
  const [hasNews, setHasNews] = useState(false);
  if (isReplying && !hasNews) setHasNews(true);
  return (
    <p role="status" aria-label="Chat activity" className="sr-only">
      {hasNews && announcement}
    </p>
  );
}
