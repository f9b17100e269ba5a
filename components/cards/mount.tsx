import { App } from "@modelcontextprotocol/ext-apps";
import { Fragment, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { CardDefinition } from "./card";
import { contentOf, followHostLook, hostOf, type ToolResult } from "./host";

/** Connects the page to its host, and shows each result that the host sends. */
export async function mountCard<Result>(card: CardDefinition<Result>): Promise<void> {
  const root = createRoot(document.querySelector("main") ?? document.body);
  const show = (content: ReactNode) => root.render(<div className="p-4">{content}</div>);
  const app = new App({ name: document.title, version: "1" });
  let results = 0;

  function showResult(toolResult: ToolResult) {
    try {
      const { data } = card.schema.safeParse(contentOf(toolResult));
      if (!data) throw new Error("This card cannot show the result. The chat has it as text.");
      show(<Fragment key={++results}>{card.render(data, hostOf(app))}</Fragment>);
    } catch (error) {
      show(<ErrorNotice error={error} />);
    }
  }

  app.addEventListener("toolresult", showResult);
  app.addEventListener("toolcancelled", () => show(<Notice title="This was cancelled." />));
  app.addEventListener("hostcontextchanged", followHostLook);
  show(
    <>
      <p className="mb-3 text-muted-foreground">{card.working}…</p>
      <Progress label={card.working} />
    </>,
  );
  await app.connect();
  followHostLook(app.getHostContext());
}
