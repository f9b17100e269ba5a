import { ReferencePage } from "@/components/references/reference-page";
import type { RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Reference" };

export default async function Page({ params }: RouteProps<"projectId" | "referenceId">) {
  return <ReferencePage {...await params} />;
}
