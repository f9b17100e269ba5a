import { AppsPage } from "@/components/factory/apps-page";
import { readQuery, type RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Apps" };

export default async function Page({ params, searchParams }: RouteProps<"projectId">) {
  const query = await readQuery(searchParams);
  return <AppsPage {...await params} cursor={query.get("cursor") ?? undefined} />;
}
