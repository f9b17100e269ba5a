"use client";

import {
  ChevronRight,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CircleX,
  LoaderCircle,
  TriangleAlert,
} from "lucide-react";
import { useState } from "react";
import type { Outputs } from "@/components/api/client";
import { Badge } from "@/components/ui/badge";
import { cn } from "@/components/ui/cn";
import { formatCount, formatDuration } from "@/components/ui/format";
import type { Run } from "@/lib/factory/schemas";

export type StageLog = Outputs["factory"]["log"]["stages"][number];

const STATUSES = {
  waiting: { label: "Waiting", Icon: CircleDashed, classes: "text-muted-foreground" },
  running: { label: "Running", Icon: LoaderCircle, classes: "animate-spin text-accent" },
  success: { label: "Done", Icon: CircleCheck, classes: "text-success" },
  warning: { label: "Done", Icon: TriangleAlert, classes: "text-warning" },
  error: { label: "Failed", Icon: CircleX, classes: "text-danger" },
  skipped: { label: "Skipped", Icon: CircleMinus, classes: "text-muted-foreground" },
};

const KINDS = [
  { kind: "errors", noun: "error", classes: "text-danger" },
  { kind: "warnings", noun: "warning", classes: "text-warning" },
  { kind: "decisions", noun: "decision", classes: "text-muted-foreground" },
] as const;

const LINES_AT_FIRST = 12;

/** `log` has an entry for each time that the stage has run. */
export function Stage({ stage, log }: { stage: Run["stages"][number]; log: StageLog[] }) {
  const { label, Icon, classes } = STATUSES[stage.status];
  const groups = KINDS.map((group) => ({
    ...group,
    lines: [...new Set(log.flatMap((entry) => entry[group.kind]))],
  })).filter(({ lines }) => lines.length > 0);
  const counts = groups.map(({ lines, noun }) => formatCount(lines.length, noun));
  const reruns = stage.retries ? [formatCount(stage.retries, "re-run")] : [];

  const row = (
    <span className="flex h-14 items-center gap-3 px-4">
      <Icon className={classes} />
      <span className="min-w-0 flex-1">
        <span className="block font-medium">{stage.name}</span>
        <span className="block truncate text-xs text-muted-foreground">
          {[label, ...reruns, ...counts].join(" · ")}
        </span>
      </span>
      <Badge className="capitalize">{stage.role}</Badge>
      <span className="w-14 text-right text-xs text-muted-foreground tabular-nums max-sm:hidden">
        {stage.durationMs !== undefined && formatDuration(stage.durationMs)}
      </span>
      <ChevronRight
        className={cn("text-muted-foreground transition-transform group-open:rotate-90", !counts[0] && "invisible")}
      />
    </span>
  );
  if (groups.length === 0) return <li>{row}</li>;

  return (
    <li>
      <details className="group" open={stage.status === "error" || stage.status === "warning"}>
        <summary className="list-none rounded-lg -outline-offset-2 hover:bg-muted/60 [&::-webkit-details-marker]:hidden">
          {row}
        </summary>
        <div className="space-y-3 pt-1 pr-4 pb-4 pl-11">
          {groups.map((group) => (
            <Lines key={group.kind} {...group} />
          ))}
        </div>
      </details>
    </li>
  );
}

function Lines({ kind, classes, lines }: { kind: string; classes: string; lines: string[] }) {
  const [showAll, setShowAll] = useState(false);
  return (
    <div>
      <p className={cn("mb-1 text-xs font-medium capitalize", classes)}>{kind}</p>
      <ul className="list-disc space-y-1 pl-4 wrap-anywhere marker:text-input">
        {(showAll ? lines : lines.slice(0, LINES_AT_FIRST)).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {lines.length > LINES_AT_FIRST && (
        <button type="button" className="link mt-2" onClick={() => setShowAll(!showAll)}>
          {showAll ? "Show fewer" : `Show all ${lines.length.toLocaleString("en")} ${kind}`}
        </button>
      )}
    </div>
  );
}
