import { ChevronRight, Wrench } from "lucide-react";
import { memo, useState } from "react";
import { api } from "@/components/api/client";
import { Status, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { describeError } from "@/components/ui/describe-error";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { ToolCall } from "@/lib/chat/schemas";
import { useSession } from "../session/use-chat";
import { CodeBlock } from "./code-block";

const Json = ({ title, value }: { title: string; value: unknown }) => (
  <CodeBlock title={title} language="json" text={JSON.stringify(value, null, 2)} />
);

function statusOf({ approval, outcome }: ToolCall): [word: string, tone: Tone] {
  if (approval === "declined") return ["Declined", "neutral"];
  if (!outcome) return approval === "waiting" ? ["Needs approval", "warning"] : ["Running", "accent"];
  if (!outcome.isError) return ["Done", "success"];
  return JSON.stringify(outcome.result).includes('"code":"CANCELLED"') ? ["Stopped", "neutral"] : ["Failed", "danger"];
}

function Approval({ call }: { call: ToolCall }) {
  const session = useSession();
  const { run, pending, error } = useAction((approved: boolean) =>
    api.chat.answerApproval({ conversationId: session.getState().id ?? "", call: call.number, approved }),
  );
  return (
    <div role="group" aria-label={`Approve ${call.name}`} className="flex flex-col gap-3 border-t p-3">
      <p>This call can destroy something for good. It runs only if you approve it, with exactly this input.</p>
      <Json title="Input" value={call.args} />
      <ErrorNotice error={error} />
      <div className="flex gap-2">
        <Button size="sm" disabled={pending} onClick={() => run(false)}>
          Decline
        </Button>
        <Button size="sm" variant="danger" disabled={pending} onClick={() => run(true)}>
          Approve
        </Button>
      </div>
    </div>
  );
}

/** With no model to put a result in words, it is shown without being asked for. */
function PlainResult({ call }: { call: ToolCall }) {
  const { outcome } = call;
  if (!outcome || outcome.resource) return null;
  if (!outcome.isError) return <Json title="Result" value={outcome.result} />;
  const { message, suggestions } = describeError(outcome.result);
  return statusOf(call)[1] === "danger" && <Notice tone="danger" title={message} suggestions={suggestions} />;
}

export const ToolCallRow = memo(function ToolCallRow({ call, isCommand }: { call: ToolCall; isCommand: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const [word, tone] = statusOf(call);
  return (
    <>
      <div className="rounded-lg border bg-card">
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex h-10 w-full items-center gap-2 rounded-lg px-3 text-left outline-offset-0"
          onClick={() => setOpen(!isOpen)}
        >
          <Wrench className="text-muted-foreground" />
          <span className="truncate">
            <span className="text-muted-foreground">Tool: </span>
            <span className="font-medium">{call.name}</span>
          </span>
          <span className="min-w-0 flex-1 truncate text-xs text-muted-foreground">{call.progress}</span>
          <Status tone={tone} live={!call.outcome}>
            {word}
          </Status>
          <ChevronRight className={cn("text-muted-foreground transition-transform", isOpen && "rotate-90")} />
        </button>
        {isOpen && (
          <div className="flex flex-col gap-2 px-3 pb-3">
            <Json title="Input" value={call.args} />
            {call.outcome && <Json title="Output" value={call.outcome.result} />}
          </div>
        )}
        {call.approval === "waiting" && !call.outcome && <Approval call={call} />}
      </div>
      {isCommand && !isOpen && <PlainResult call={call} />}
    </>
  );
});
