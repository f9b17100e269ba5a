import { RunPage } from "@/components/factory/run-page";
import type { RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "App" };

export default async function Page({ params }: RouteProps<"projectId" | "runId">) {
  return <RunPage {...await params} />;
}
