import { ReferencesPage } from "@/components/references/references-page";
import { readQuery, type RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "References" };

export default async function Page({ params, searchParams }: RouteProps<"projectId">) {
  const query = await readQuery(searchParams);
  return <ReferencesPage {...await params} cursor={query.get("cursor") ?? undefined} />;
}
