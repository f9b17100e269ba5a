import { GitCompare } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/input";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import { type Comparison, type Difference, type Run, type RunListing } from "@/lib/factory/schemas";
import { useLoaded } from "../use-loaded";
import { Differences } from "./differences";
import { FileChanges } from "./file-changes";

const MOMENT = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "medium" });

function asDifference({ path, before, after }: Comparison["overrides"][number]): Difference {
  const change = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return { change, subject: path, details: [[before, after].filter(Boolean).join(" → ")] };
}

function Changes({ runId, baseRunId }: { runId: string; baseRunId: string }) {
  const { value: comparison, error } = useLoaded(() => api.factory.compare({ runId, baseRunId }));
  if (error) return <ErrorNotice error={error} />;
  if (!comparison) return <Skeleton className="h-72 rounded-lg" />;
  return (
    <>
      {comparison.files.length === 0 && <Notice title="The two runs made the same files." />}
      <Differences title="Overrides" differences={comparison.overrides.map(asDifference)} />
      <Differences title="API" differences={comparison.api} />
      <Differences title="Pages" differences={comparison.pages} />
      <FileChanges runId={runId} baseRunId={baseRunId} files={comparison.files} />
    </>
  );
}

function Chooser({ run, first }: { run: Run; first: { runs: RunListing[]; nextCursor?: string } }) {
  const [{ runs, nextCursor }, setListed] = useState(first);
  const [chosen, setChosen] = useState<string>();
  const loadOlder = useAction(async () => {
    const older = await api.factory.list({ project: run.projectId, cursor: nextCursor });
    setListed({ ...older, runs: [...runs, ...older.runs] });
  });
  const others = runs.filter(({ runId, pages }) => runId !== run.runId && pages);
  const base =
    others.find(({ runId }) => runId === (chosen ?? run.origin?.runId)) ??
    others.find(({ createdAt }) => createdAt < run.createdAt) ??
    others.at(-1);
  if (!base) {
    return (
      <EmptyState
        icon={GitCompare}
        title="No other run yet"
        description="Once this project has a second run, what differs is shown here."
      />
    );
  }
  return (
    <div className="flex flex-col gap-6">
      <div className="flex flex-wrap items-end gap-2">
        <Field label="Changes since" className="w-96 max-w-full">
          <Select value={base.runId} onChange={(event) => setChosen(event.target.value)}>
            {others.map(({ runId, name, status, createdAt }) => (
              <option key={runId} value={runId}>
                {name}, {MOMENT.format(new Date(createdAt))}
                {status !== "success" && ` (${status})`}
              </option>
            ))}
          </Select>
        </Field>
        {nextCursor && (
          <Button pending={loadOlder.pending} onClick={() => loadOlder.run()}>
            List older runs
          </Button>
        )}
      </div>
      <ErrorNotice error={loadOlder.error} />
      <Changes key={base.runId} runId={run.runId} baseRunId={base.runId} />
    </div>
  );
}

/** What differs between this run and another of its project, at first the one that it follows. */
export function ComparePanel({ run }: { run: Run }) {
  const { value: first, error } = useLoaded(() => api.factory.list({ project: run.projectId }));
  if (error) return <ErrorNotice error={error} />;
  return first ? <Chooser run={run} first={first} /> : <Skeleton className="h-72 rounded-lg" />;
}
