import { redirect } from "next/navigation";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { RunView } from "./run-view";

interface RunPageProps {
  projectId: string;
  runId: string;
  /** The route of the generated app at which the preview opens. */
  route?: string;
}

export async function RunPage({ projectId, runId, route }: RunPageProps) {
  const run = await serverApi.factory.get({ runId });
  if (run.projectId !== projectId) redirect(`/p/${run.projectId}/apps/${runId}`);
  const { stages } = await serverApi.factory.log({ runId });
  return <RunView key={runId} initial={{ run, log: stages }} route={route?.startsWith("/") ? route : "/"} />;
}
