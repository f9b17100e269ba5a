"use client";

import { useRouter } from "next/navigation";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";

export function DeleteButton({ referenceId, number }: { referenceId: string; number: number }) {
  const project = useProject();
  const router = useRouter();
  async function remove() {
    await api.references.delete({ referenceId });
    router.replace(`/p/${project.id}/references`);
  }
  return (
    <Confirm
      destructive
      trigger={<Button>Delete</Button>}
      title={`Delete session ${number}?`}
      description="Its screenshots and comments go with it, for good. The brand stays as it is."
      confirmLabel="Delete session"
      onConfirm={remove}
    />
  );
}
