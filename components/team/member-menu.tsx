"use client";

import { Ellipsis } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { ConfirmAction } from "@/components/ui/confirm";
import { describeError } from "@/components/ui/describe-error";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { Member, SentInvitation } from "@/lib/projects/schemas";

function RowMenu({ name, children }: { name: string; children: ReactNode }) {
  const trigger = (
    <Button variant="ghost" size="icon" aria-label={`Manage ${name}`} className="outline-offset-0">
      <Ellipsis />
    </Button>
  );
  return <Menu trigger={trigger}>{children}</Menu>;
}

function useTeamChange() {
  const router = useRouter();
  async function apply(change: Promise<unknown>, done: string): Promise<void> {
    await change;
    router.refresh();
    toast.success(done);
  }
  /** For a menu item, which has gone by the time of a failure. */
  const applyAtOnce = (change: Promise<unknown>, done: string) =>
    void apply(change, done).catch((error: unknown) => toast.error(describeError(error).message));
  return { apply, applyAtOnce };
}

export function MemberMenu({ member: { userId, name, role } }: { member: Member }) {
  const target = { project: useProject().id, memberId: userId };
  const { apply, applyAtOnce } = useTeamChange();
  const otherRole = role === "editor" ? "viewer" : "editor";
  const questions = {
    handOver: {
      title: `Hand the project over to ${name}?`,
      description: "You become an editor. Only they can then manage its members or hand it back.",
      confirmLabel: "Hand over",
      run: () => apply(api.team.changeRole({ ...target, role: "owner" }), `${name} now owns the project`),
    },
    remove: {
      title: `Remove ${name}?`,
      description: "They and their agents lose access at once. What they made stays.",
      confirmLabel: "Remove member",
      run: () => apply(api.team.remove(target), `${name} was removed`),
    },
  };
  const [asked, setAsked] = useState<keyof typeof questions>();
  const question = asked && questions[asked];
  return (
    <>
      <RowMenu name={name}>
        <MenuItem onSelect={() => applyAtOnce(api.team.changeRole({ ...target, role: otherRole }), "Role changed")}>
          Make {otherRole}
        </MenuItem>
        <MenuItem onSelect={() => setAsked("handOver")}>Hand over ownership</MenuItem>
        <MenuSeparator />
        <MenuItem className="text-danger" onSelect={() => setAsked("remove")}>
          Remove from project
        </MenuItem>
      </RowMenu>
      {question && (
        <Dialog title={question.title} description={question.description} open onOpenChange={() => setAsked(undefined)}>
          <ConfirmAction
            confirmLabel={question.confirmLabel}
            destructive={asked === "remove"}
            onConfirm={() => question.run().then(() => setAsked(undefined))}
          />
        </Dialog>
      )}
    </>
  );
}

export function InvitationMenu({ invitation: { id, email } }: { invitation: SentInvitation }) {
  const target = { project: useProject().id, invitationId: id };
  const { applyAtOnce } = useTeamChange();
  return (
    <RowMenu name={email}>
      <MenuItem onSelect={() => applyAtOnce(api.team.withdrawInvitation(target), "Invitation withdrawn")}>
        Withdraw invitation
      </MenuItem>
    </RowMenu>
  );
}
