import { ProjectSettings } from "@/components/projects/project-settings";
import type { RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Settings" };

export default async function Page({ params }: RouteProps<"projectId">) {
  return <ProjectSettings {...await params} />;
}
