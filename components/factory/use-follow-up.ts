import { useRouter } from "next/navigation";
import { useProject } from "@/components/projects/project-context";
import { useAction } from "@/components/ui/use-action";

/** An action that queues a run, and then opens it; with a `route`, at that page of its preview. */
export function useFollowUp(queue: () => Promise<{ runId: string }>, route?: string) {
  const project = useProject();
  const router = useRouter();
  return useAction(async () => {
    const { runId } = await queue();
    router.push(`/p/${project.id}/apps/${runId}${route ? `?${new URLSearchParams({ page: route })}` : ""}`);
  });
}
