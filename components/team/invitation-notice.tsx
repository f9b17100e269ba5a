"use client";

import { useRouter } from "next/navigation";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { describeError } from "@/components/ui/describe-error";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { ReceivedInvitation } from "@/lib/projects/schemas";

export function InvitationNotice({ invitation: { id, projectName, from, role } }: { invitation: ReceivedInvitation }) {
  const router = useRouter();
  const answer = useAction(async (accept: boolean) => {
    const { projectId } = await api.team.answerInvitation({ invitationId: id, accept });
    if (accept) router.push(`/p/${projectId}`);
    router.refresh();
  });
  return (
    <Notice
      tone={answer.error ? "danger" : "neutral"}
      title={`${from} has invited you to “${projectName}” as ${role === "editor" ? "an editor" : "a viewer"}.`}
      className="items-center [&>svg]:mt-0"
      action={
        <>
          <Button size="sm" variant="ghost" disabled={answer.pending} onClick={() => answer.run(false)}>
            Decline
          </Button>
          <Button size="sm" pending={answer.pending} onClick={() => answer.run(true)}>
            Accept
          </Button>
        </>
      }
    >
      {answer.error ? describeError(answer.error).message : undefined}
    </Notice>
  );
}
