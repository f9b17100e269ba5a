"use client";

import { Download } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import { isFinished, type Run } from "@/lib/factory/schemas";
import { FileBrowser } from "./file-browser";
import { HowToRun } from "./how-to-run";
import { RunBadge } from "./run-badge";
import { RunFigures } from "./run-figures";
import type { StageLog } from "./stage";
import { Stages } from "./stages";
import { usePolling } from "./use-polling";

const POLL_MS = 300;

function useLiveRun(initial: Run): { run: Run; pollError: unknown } {
  const router = useRouter();
  const [run, setRun] = useState(initial);
  const [pollError, setPollError] = useState<unknown>();
  usePolling(!isFinished(run.status), POLL_MS, async () => {
    try {
      const latest = await api.factory.get({ runId: run.runId });
      setRun(latest);
      setPollError(undefined);
      // The server's page then brings the log.
      if (isFinished(latest.status)) router.refresh();
    } catch (error) {
      setPollError(error);
    }
  });
  return { run, pollError };
}

export function RunView({ initial, log }: { initial: Run; log: StageLog[] }) {
  const project = useProject();
  const { run, pollError } = useLiveRun(initial);
  const appsHref = `/p/${project.id}/apps`;
  const failed = run.status === "failed";

  return (
    <Page>
      <PageHeader
        back={{ href: appsHref, label: "Apps" }}
        title={run.name}
        status={
          <span role="status" className="flex">
            <RunBadge status={run.status} />
          </span>
        }
        description={
          <>
            Started <RelativeTime date={run.createdAt} /> from {run.documentName}, with{" "}
            {run.brandVersion > 0 ? `version ${run.brandVersion} of the brand` : "no project brand"}.
          </>
        }
        actions={
          run.downloadUrl && (
            <Button asChild variant={failed ? "secondary" : "primary"}>
              <a href={run.downloadUrl} download>
                <Download />
                {failed ? "Download log" : "Download ZIP"}
              </a>
            </Button>
          )
        }
      />
      <ErrorNotice error={pollError} />
      {run.error && (
        <Notice
          tone={failed ? "danger" : "warning"}
          title={run.error.message}
          suggestions={run.error.suggestions}
          action={
            project.canEdit && (
              <Button asChild size="sm">
                <Link href={appsHref}>Start a new run</Link>
              </Button>
            )
          }
        />
      )}
      {!failed && <RunFigures summary={run.summary} />}
      <Tabs defaultValue="stages">
        <TabList aria-label="Run">
          <Tab value="stages">Stages</Tab>
          <Tab value="files" disabled={!run.downloadUrl}>
            Files
          </Tab>
        </TabList>
        <TabPanel value="stages">
          <div className="grid grid-cols-1 items-start gap-4 xl:grid-flow-col xl:auto-cols-[22rem]">
            <Stages run={run} log={log} />
            {!failed && <HowToRun ready={run.downloadUrl !== undefined} />}
          </div>
        </TabPanel>
        <TabPanel value="files">
          <FileBrowser runId={run.runId} />
        </TabPanel>
      </Tabs>
    </Page>
  );
}
