import type { ReactNode } from "react";
import type { Outputs } from "@/components/api/client";
import { DiffList } from "@/components/ui/diff-view";
import { formatCount } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { MOST_PROBLEMS, type Outcome, type Problem } from "@/lib/intents/schemas";

export interface Previewed<Result extends Outcome> {
  outcome: Result;
  files: Outputs["intents"]["plan"]["files"];
}

const MAX_LISTED = 100;

const ENGINES: Record<Outcome["engine"], string> = {
  rules: ", made by rules",
  model: ", written by the model",
  caller: "",
};

/** A list that opens from its heading. Shows nothing if it is empty. */
export function FoldedList({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <details>
      <summary className="w-fit rounded-sm font-medium">{title}</summary>
      <ul className="mt-2 list-disc space-y-0.5 pl-8 wrap-anywhere text-muted-foreground">
        {items.slice(0, MAX_LISTED).map((item, index) => (
          <li key={index}>{item}</li>
        ))}
        {items.length > MAX_LISTED && <li>And {(items.length - MAX_LISTED).toLocaleString("en")} more</li>}
      </ul>
    </details>
  );
}

/** Folded, since a few of them would push the diff out of view. */
function FoldedProblems({ problems, severity }: { problems: Problem[]; severity: Problem["severity"] }) {
  const items = problems
    .filter((problem) => problem.severity === severity)
    .map(({ path, line, message }) => `${path}${line ? `, line ${line}` : ""}: ${message}`);
  const count = formatCount(items.length, severity);
  return <FoldedList title={problems.length < MOST_PROBLEMS ? count : `At least ${count}`} items={items} />;
}

export function Review({ outcome, files, children }: Previewed<Outcome> & { children?: ReactNode }) {
  const changes = files
    .slice(0, MAX_LISTED)
    .map(({ from, path, ...texts }) => ({ ...texts, path: from ? `${from} → ${path}` : path }));
  const summary =
    files.length === 0
      ? "Nothing would change."
      : `Changes to ${formatCount(files.length, "file")}${ENGINES[outcome.engine]}.`;
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <p role="status" className="text-muted-foreground">
        {summary}
        {files.length > MAX_LISTED && ` The first ${MAX_LISTED} are shown.`}
      </p>
      {outcome.notes.map((note) => (
        <Notice key={note} title={note} />
      ))}
      {children}
      <FoldedProblems problems={outcome.problems} severity="error" />
      <FoldedProblems problems={outcome.problems} severity="warning" />
      <DiffList changes={changes} />
    </div>
  );
}
