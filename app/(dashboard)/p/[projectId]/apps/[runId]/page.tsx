import { RunPage } from "@/components/factory/run-page";
import { readQuery, type RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "App" };

export default async function Page({ params, searchParams }: RouteProps<"projectId" | "runId">) {
  const query = await readQuery(searchParams);
  return <RunPage {...await params} route={query.get("page") ?? undefined} />;
}
