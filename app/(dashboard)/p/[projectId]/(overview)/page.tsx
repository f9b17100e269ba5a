import { Overview } from "@/components/projects/overview/overview";
import type { RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Overview" };

export default async function Page({ params }: RouteProps<"projectId">) {
  return <Overview {...await params} />;
}
