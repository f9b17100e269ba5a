import { Download, ExternalLink } from "lucide-react";
import { useState } from "react";
import * as z from "zod";
import { RunBadge } from "@/components/factory/run-badge";
import { RunFigures } from "@/components/factory/run-figures";
import { Stages } from "@/components/factory/stages";
import { usePolling } from "@/components/ui/use-polling";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { useAction } from "@/components/ui/use-action";
import { isFinished, Run } from "@/lib/factory/schemas";
import { CardLayout, type CardDefinition } from "./card";
import type { Host } from "./host";

const POLL_MS = 700;

/** A whole run, or the little that is known of one which has just been queued. */
const Result = z.union([Run, Run.pick({ runId: true, status: true })]);
type Result = z.infer<typeof Result>;

function LiveRun({ result, host }: { result: Result; host: Host }) {
  const [run, setRun] = useState("stages" in result ? result : undefined);
  const [pollError, setPollError] = useState<unknown>();
  const { runId, status } = run ?? result;
  const load = async () => Run.parse(await host.call("get_factory_run", { runId }));
  usePolling(host.canCall && !pollError && !(run && isFinished(status)), POLL_MS, () =>
    load().then(setRun, setPollError),
  );

  // The link in an old result will have expired, so a new one is asked for where that is possible.
  async function openLink(name: "downloadUrl" | "previewUrl"): Promise<void> {
    const url = (host.canCall ? await load() : run)?.[name];
    if (url) host.openLink(url);
  }
  const download = useAction(() => openLink("downloadUrl"));
  const preview = useAction(() => openLink("previewUrl"));
  const failed = status === "failed";
  const action = run?.downloadUrl && (
    <Button variant={failed ? "secondary" : "primary"} pending={download.pending} onClick={() => download.run()}>
      <Download />
      {failed ? "Download log" : "Download ZIP"}
    </Button>
  );

  return (
    <CardLayout title={run?.name ?? "App"} status={<RunBadge status={status} />} action={action}>
      <ErrorNotice error={download.error ?? preview.error} />
      <ErrorNotice
        error={pollError}
        action={
          <Button size="sm" onClick={() => setPollError(undefined)}>
            Try again
          </Button>
        }
      />
      {!host.canCall && !isFinished(status) && (
        <Notice title="The run goes on by itself. Ask for it again to see how far it is." />
      )}
      {run?.error && (
        <Notice tone={failed ? "danger" : "warning"} title={run.error.message} suggestions={run.error.suggestions} />
      )}
      {run && !failed && <RunFigures summary={run.summary} />}
      {run?.previewUrl && (
        <Button pending={preview.pending} onClick={() => preview.run()}>
          <ExternalLink />
          Open preview
        </Button>
      )}
      {run && <Stages run={run} log={[]} />}
      {!run && host.canCall && !pollError && <Progress label="Waiting for the run" />}
      {run?.summary?.warnings[0] && <Notice tone="warning" title="Warnings" suggestions={run.summary.warnings} />}
    </CardLayout>
  );
}

export const runCard: CardDefinition<Result> = {
  working: "Generating the app",
  schema: Result,
  render: (result, host) => <LiveRun result={result} host={host} />,
};
