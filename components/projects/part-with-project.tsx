"use client";

import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { KEPT_DAYS } from "@/lib/projects/schemas";
import { useProject } from "./project-context";

const WORDS = {
  delete: {
    verb: "Delete",
    effect: `Every member loses access. You can restore it from your account page for ${KEPT_DAYS} days.`,
    done: "Project deleted",
  },
  leave: {
    verb: "Leave",
    effect: "You and your agents lose access. What you made stays.",
    done: "You left the project",
  },
};

/** The owner deletes a project, and anyone else leaves it. */
export function PartWithProject() {
  const { id: project, name, role } = useProject();
  const router = useRouter();
  const { verb, effect, done } = WORDS[role === "owner" ? "delete" : "leave"];
  async function part() {
    await (role === "owner" ? api.projects.delete({ project }) : api.team.leave({ project }));
    router.replace("/");
    router.refresh();
    toast.success(done);
  }
  return (
    <ActionRow title={`${verb} this project`} description={effect}>
      <Confirm
        trigger={<Button className="text-danger">{verb}</Button>}
        title={`${verb} “${name}”?`}
        description={effect}
        confirmLabel={`${verb} project`}
        destructive
        onConfirm={part}
      />
    </ActionRow>
  );
}
