import { AppWindow, Dices, Megaphone, Palette } from "lucide-react";
import { Notice } from "@/components/ui/notice";
import { useSession } from "./session/use-chat";

const STARTS = [
  {
    Icon: Palette,
    title: "Take a brand from a site",
    words: "Take my brand from https://",
    command: "/capture_reference https://",
  },
  {
    Icon: AppWindow,
    title: "Build an app from an OpenAPI document",
    words: "Build an app from the OpenAPI document that I attach",
    command: "/generate_app ",
  },
  {
    Icon: Megaphone,
    title: "Turn a brief into ads",
    words: "Make ads from this brief: ",
    command: "/parseCampaignRequest ",
  },
  { Icon: Dices, title: "Try a small tool", words: "Roll 2d6+3", command: "/roll_dice 2d6+3" },
];

function NoModelNotice() {
  return (
    <Notice title="No model is configured, so nothing here writes replies.">
      Slash commands and the tools panel run every tool without one. To add a model, set <code>OPENROUTER_API_KEY</code>
      , <code>ANTHROPIC_API_KEY</code>, or <code>LLM_BASE_URL</code> with <code>LLM_MODEL</code> for a server such as
      Ollama, and restart Launchloom.
    </Notice>
  );
}

export function Welcome({ hasModel }: { hasModel: boolean }) {
  const session = useSession();
  function start(message: string): void {
    session.setDraft({ message });
    document.querySelector<HTMLElement>("textarea[aria-label=Message]")?.focus();
  }
  return (
    <div className="space-y-5 sm:pt-[8vh]">
      <div>
        <h2 className="text-xl font-semibold tracking-tight">What shall we make?</h2>
        <p className="mt-1 text-muted-foreground">
          A brand, an app and its ads, each shown as a card that you can edit.
        </p>
      </div>
      {!hasModel && <NoModelNotice />}
      <ul className="grid gap-2 sm:grid-cols-2">
        {STARTS.map(({ Icon, title, words, command }) => (
          <li key={title} className="min-w-0">
            <button
              type="button"
              className="flex h-12 w-full items-center gap-2.5 rounded-lg border bg-card px-3.5 text-left transition-colors hover:bg-muted"
              onClick={() => start(hasModel ? words : command)}
            >
              <Icon className="text-muted-foreground" />
              <span className="truncate">{title}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
