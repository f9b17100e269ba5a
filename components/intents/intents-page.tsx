import { serverApi } from "@/lib/surfaces/dashboard/server";
import { LibraryProvider } from "./library-context";
import { Workspace } from "./workspace";

export async function IntentsPage({ projectId }: { projectId: string }) {
  const { total, revision } = await serverApi.intents.tree({ project: projectId, limit: 1 });
  return (
    <LibraryProvider key={projectId} revision={revision}>
      <Workspace total={total} />
    </LibraryProvider>
  );
}
