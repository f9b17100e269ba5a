import { redirect } from "next/navigation";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { RunView } from "./run-view";

export async function RunPage({ projectId, runId }: { projectId: string; runId: string }) {
  const run = await serverApi.factory.get({ runId });
  if (run.projectId !== projectId) redirect(`/p/${run.projectId}/apps/${runId}`);
  const log = run.downloadUrl ? await serverApi.factory.log({ runId }) : undefined;
  return <RunView initial={run} log={log?.stages ?? []} />;
}
