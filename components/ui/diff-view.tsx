"use client";

import { diffLines } from "diff";
import { ChevronRight, UnfoldVertical } from "lucide-react";
import { useMemo, useState } from "react";
import { Badge } from "./badge";
import { cn } from "./cn";
import { formatCount } from "./format";

export interface FileChange {
  path: string;
  /** Absent for a new file. */
  before?: string | null;
  /** Absent for a deleted file. */
  after?: string | null;
}

const CONTEXT_LINES = 3;
const DIFF_TIME_LIMIT_MS = 1000;
const FILES_OPEN_AT_FIRST = 6;

const KINDS = {
  added: { sign: "+", Text: "ins", classes: "bg-success-soft" },
  removed: { sign: "−", Text: "del", classes: "bg-danger-soft" },
  kept: { sign: "", Text: "span", classes: "" },
} as const;

/** Consecutive lines of one kind, with the number of the first in the old file and in the new. */
interface Run {
  kind: keyof typeof KINDS;
  lines: string[];
  oldLine: number;
  newLine: number;
}

function runsOf(before: string, after: string): Run[] {
  // Files too different to compare in time are shown as replaced whole.
  const parts = diffLines(before, after, { timeout: DIFF_TIME_LIMIT_MS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  let [oldLine, newLine] = [1, 1];
  return parts
    .filter(({ value }) => value !== "")
    .map(({ value, added, removed }) => {
      const lines = value.replace(/\r?\n$/, "").split(/\r?\n/);
      const run: Run = { kind: added ? "added" : removed ? "removed" : "kept", lines, oldLine, newLine };
      if (!added) oldLine += lines.length;
      if (!removed) newLine += lines.length;
      return run;
    });
}

function Lines({ run, from = 0, to }: { run: Run; from?: number; to?: number }) {
  const { sign, Text, classes } = KINDS[run.kind];
  return run.lines.slice(from, to).map((line, index) => (
    <div key={index} className={cn("flex", classes)}>
      <span aria-hidden className="flex shrink-0 text-right text-muted-foreground select-none">
        <span className="w-10 max-sm:hidden">{run.kind !== "added" && run.oldLine + from + index}</span>
        <span className="w-10">{run.kind !== "removed" && run.newLine + from + index}</span>
        <span className="w-6 text-center">{sign}</span>
      </span>
      <Text className="min-w-0 pr-3 wrap-anywhere whitespace-pre-wrap no-underline">{line}</Text>
    </div>
  ));
}

function KeptLines({ run, first, last }: { run: Run; first: boolean; last: boolean }) {
  const [unfolded, setUnfolded] = useState(false);
  const from = first ? 0 : CONTEXT_LINES;
  const to = run.lines.length - (last ? 0 : CONTEXT_LINES);
  if (unfolded || to - from < CONTEXT_LINES) return <Lines run={run} />;
  return (
    <>
      <Lines run={run} to={from} />
      <button
        type="button"
        onClick={() => setUnfolded(true)}
        className="flex h-7 w-full items-center gap-2 bg-muted/60 px-3 font-sans text-muted-foreground -outline-offset-2 hover:text-foreground"
      >
        <UnfoldVertical className="size-3.5!" />
        Show {formatCount(to - from, "unchanged line")}
      </button>
      <Lines run={run} from={to} />
    </>
  );
}

/** One file's change, line by line, under a heading that folds it. */
export function DiffView({ path, before, after, folded = false }: FileChange & { folded?: boolean }) {
  const [open, setOpen] = useState(!folded);
  const runs = useMemo(() => runsOf(before ?? "", after ?? ""), [before, after]);
  const count = (kind: Run["kind"]) => runs.reduce((sum, run) => sum + (run.kind === kind ? run.lines.length : 0), 0);
  return (
    <section aria-label={`Changes to ${path}`} className="min-w-0 shrink-0 overflow-hidden rounded-lg border bg-card">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex min-h-10 w-full items-center gap-2 px-3 py-1.5 text-left text-xs -outline-offset-2 hover:bg-muted/60"
      >
        <ChevronRight className={cn("text-muted-foreground transition-transform", open && "rotate-90")} />
        <span className="min-w-0 flex-1 font-mono wrap-anywhere">{path}</span>
        {typeof before !== "string" && <Badge tone="success">New</Badge>}
        {typeof after !== "string" && <Badge tone="danger">Deleted</Badge>}
        {count("added") > 0 && <span className="text-success tabular-nums">+{count("added")}</span>}
        {count("removed") > 0 && <span className="text-danger tabular-nums">−{count("removed")}</span>}
      </button>
      {open && (
        <div className="border-t font-mono text-xs/5">
          {runs.map((run, index) =>
            run.kind === "kept" ? (
              <KeptLines key={index} run={run} first={index === 0} last={index === runs.length - 1} />
            ) : (
              <Lines key={index} run={run} />
            ),
          )}
        </div>
      )}
    </section>
  );
}

export function DiffList({ changes }: { changes: readonly FileChange[] }) {
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {changes.map((change, index) => (
        <DiffView key={change.path} {...change} folded={index >= FILES_OPEN_AT_FIRST} />
      ))}
    </div>
  );
}
