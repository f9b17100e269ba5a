"use client";

import { useRouter } from "next/navigation";
import { api } from "@/components/api/client";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { useAction } from "@/components/ui/use-action";
import type { DeletedProject } from "@/lib/projects/schemas";

export function RestoreProject({ project: { id, name, deletedAt } }: { project: DeletedProject }) {
  const router = useRouter();
  const restore = useAction(async () => {
    await api.projects.restore({ deletedProjectId: id });
    router.push(`/p/${id}`);
    router.refresh();
  });
  return (
    <ActionRow
      title={name}
      description={
        <>
          Deleted <RelativeTime date={deletedAt} />
        </>
      }
    >
      <Button aria-label={`Restore ${name}`} pending={restore.pending} onClick={() => restore.run()}>
        Restore
      </Button>
      <ErrorNotice error={restore.error} className="w-full" />
    </ActionRow>
  );
}
