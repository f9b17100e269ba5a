import { ActivityPage } from "@/components/activity/activity-page";
import { readQuery, type RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Activity" };

export default async function Page({ searchParams }: RouteProps) {
  return <ActivityPage cursor={(await readQuery(searchParams)).get("cursor") ?? undefined} />;
}
