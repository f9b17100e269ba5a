import { UploadPage } from "@/components/projects/upload-page";
import { readQuery, type RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Upload a file" };

export default async function Page({ params, searchParams }: RouteProps<"uploadId">) {
  return <UploadPage {...await params} query={await readQuery(searchParams)} />;
}
