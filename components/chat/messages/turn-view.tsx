import { Info, RotateCw } from "lucide-react";
import { Fragment, memo, useState } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { CopyButton } from "@/components/ui/copy-button";
import { STOP_REASONS } from "@/lib/chat/core";
import type { ToolCall, Turn, TurnFailure } from "@/lib/chat/schemas";
import { ToolCard } from "../cards/tool-card";
import { ProblemNotice } from "../problem-notice";
import { FAILED, limited, type Problem } from "../session/problems";
import { useSession } from "../session/use-chat";
import { idsIn } from "../tools/known-ids";
import { describeUsage } from "./describe-usage";
import { Markdown } from "./markdown";
import { ToolCallRow } from "./tool-call-row";
import { UserMessage } from "./user-message";

const USUAL_WAIT_SECONDS = 10;
// Otherwise every frame of a streaming reply pays for painting the whole conversation.
const SKIPPED_OFF_SCREEN = "[contain-intrinsic-block-size:auto_20rem] [content-visibility:auto]";

function problemOf({ code, message, retryAfter }: TurnFailure): Problem {
  if (code === "rate_limit") return limited(retryAfter ?? USUAL_WAIT_SECONDS);
  return code === "internal_error" ? FAILED : { kind: "failed", message };
}

function Failure({ failure, onRetry }: { failure: TurnFailure; onRetry?: () => void }) {
  const [problem] = useState(() => problemOf(failure));
  return <ProblemNotice problem={problem} onRetry={onRetry} />;
}

function subjectOf(call: ToolCall): string {
  const [id] = [...idsIn(call), ...Object.entries(call.args).filter(([name]) => /^project$|Id$/.test(name))];
  return `${call.outcome?.resource?.uri} ${id?.[1]}`;
}

/** When a turn shows one thing twice, as by starting a run and then waiting for it, the later card is enough. */
const hasCard = (call: ToolCall, calls: ToolCall[]) =>
  call.outcome?.resource && calls.findLast((other) => subjectOf(other) === subjectOf(call)) === call;

export const TurnView = memo(function TurnView({ turn, isLast }: { turn: Turn; isLast: boolean }) {
  const session = useSession();
  // Decided once: a turn that began to be skipped while on show would make the page jump.
  const [isFromBefore] = useState(!isLast);
  const { id, message, attachments, model } = turn;
  const { status, text, calls, notices, stopped, failure, usage } = turn.reply;
  const isRunning = status === "running";
  const isWriting = isRunning && model !== undefined && calls.every(({ outcome }) => outcome);
  const retry = isLast ? () => void session.send(turn, id) : undefined;
  return (
    <article aria-busy={isRunning} className={cn("-mx-4 space-y-4 px-4 py-1", isFromBefore && SKIPPED_OFF_SCREEN)}>
      <UserMessage id={id} message={message} attachments={attachments} isCommand={!model} />
      <div className="flex flex-col gap-2">
        <h2 className="sr-only">{model ? "The assistant said" : "The command gave"}</h2>
        {(text || isWriting) && <Markdown text={text} isStreaming={isWriting} />}
        {calls.map((call) => (
          <Fragment key={call.number}>
            <ToolCallRow call={call} isCommand={!model} />
            {hasCard(call, calls) && <ToolCard call={call} />}
          </Fragment>
        ))}
        {[...notices, ...(stopped ? [STOP_REASONS[stopped]] : [])].map((notice) => (
          <p key={notice} className="flex gap-1.5 text-xs text-muted-foreground">
            <Info />
            {notice}
          </p>
        ))}
        {failure && <Failure failure={failure} onRetry={retry} />}
        {!isRunning && (
          <div className="-ml-2 flex items-center text-xs text-muted-foreground">
            {text && <CopyButton text={text} label="Copy reply" />}
            {retry && !failure && (
              <Button variant="ghost" size="icon" aria-label="Retry" title="Retry" onClick={retry}>
                <RotateCw />
              </Button>
            )}
            <p
              className="ml-2 truncate"
              title={model && usage && `${usage.promptTokens} tokens in, ${usage.completionTokens} out`}
            >
              {model
                ? [usage && describeUsage(usage), model].filter(Boolean).join(" · ")
                : "Run directly, with no model"}
            </p>
          </div>
        )}
      </div>
    </article>
  );
});
