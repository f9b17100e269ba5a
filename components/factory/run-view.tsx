"use client";

import Link from "next/link";
import { useState } from "react";
import { useProject } from "@/components/projects/project-context";
import { ErrorNotice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import { isFinished, type Run } from "@/lib/factory/schemas";
import { RunActions } from "./actions/run-actions";
import { RunProblem } from "./actions/run-problem";
import { ComparePanel } from "./compare/compare-panel";
import { FileBrowser } from "./file-browser";
import { HowToRun } from "./how-to-run";
import { OperationsTable } from "./operations-table";
import { PreviewPanel } from "./preview/preview-panel";
import { RunBadge } from "./run-badge";
import { RunFigures } from "./run-figures";
import { Stages } from "./stages";
import { useLiveRun, type LoggedRun } from "./use-live-run";

const ORIGINS = { rerun: "It changes", resume: "It resumes", rollback: "It rolls back" };

function RunOrigin({ run: { createdAt, documentName, brandVersion, origin, engine, projectId } }: { run: Run }) {
  return (
    <>
      Started <RelativeTime date={createdAt} /> from {documentName}, with{" "}
      {brandVersion > 0 ? `version ${brandVersion} of the brand` : "no project brand"}
      {engine === "model" && " and a model's advice"}.{" "}
      {origin && (
        <>
          {ORIGINS[origin.kind]}{" "}
          <Link href={`/p/${projectId}/apps/${origin.runId}`} className="link underline">
            an earlier run
          </Link>
          {origin.kind === "rollback" ? ` to stage ${origin.stage}: ${origin.reason}` : "."}
        </>
      )}
    </>
  );
}

export function RunView({ initial, route }: { initial: LoggedRun; route: string }) {
  const project = useProject();
  const { run, log, pollError } = useLiveRun(initial);
  const [tab, setTab] = useState("overview");
  // An object, so that asking for the same page again goes there again.
  const [shown, setShown] = useState({ route });
  const failed = run.status === "failed";

  function showPage(wanted: string): void {
    setShown({ route: wanted });
    setTab("overview");
  }

  return (
    <Page className="gap-6">
      <PageHeader
        back={{ href: `/p/${project.id}/apps`, label: "Apps" }}
        title={run.name}
        status={
          <span role="status" className="flex">
            <RunBadge status={run.status} />
          </span>
        }
        description={<RunOrigin run={run} />}
        actions={<RunActions run={run} />}
      />
      <ErrorNotice error={pollError} />
      <RunProblem run={run} />
      <Tabs value={tab} onValueChange={setTab}>
        <TabList aria-label="Run">
          <Tab value="overview">Overview</Tab>
          <Tab value="operations" disabled={!run.summary?.pages}>
            Operations
          </Tab>
          <Tab value="files" disabled={!run.downloadUrl}>
            Files
          </Tab>
          <Tab value="compare" disabled={!run.downloadUrl}>
            Compare
          </Tab>
        </TabList>
        {/* It stays mounted, so that the preview keeps its records and the editor its draft. */}
        <TabPanel value="overview" forceMount className="flex flex-col gap-6 data-[state=inactive]:hidden">
          {isFinished(run.status) && !failed && <PreviewPanel run={run} shown={shown} onShow={showPage} />}
          {!failed && <RunFigures summary={run.summary} />}
          <div className="grid grid-cols-1 items-start gap-4 xl:auto-cols-[22rem] xl:grid-flow-col">
            <Stages run={run} log={log} />
            {!failed && <HowToRun ready={run.downloadUrl !== undefined} targets={run.targets} />}
          </div>
        </TabPanel>
        <TabPanel value="operations">
          <OperationsTable runId={run.runId} onShow={run.previewUrl ? showPage : undefined} />
        </TabPanel>
        <TabPanel value="files">
          <FileBrowser runId={run.runId} />
        </TabPanel>
        <TabPanel value="compare">
          <ComparePanel run={run} />
        </TabPanel>
      </Tabs>
    </Page>
  );
}
