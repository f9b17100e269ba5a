"use client";

import { UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input, Select } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { GuestRole } from "@/lib/projects/schemas";
import { ROLES } from "./roles";

function InviteForm({ onInvited }: { onInvited(): void }) {
  const project = useProject();
  const router = useRouter();
  const [email, setEmail] = useState("");
  const [role, setRole] = useState<GuestRole>("editor");
  const invite = useAction(async () => {
    await api.team.invite({ project: project.id, email, role });
    router.refresh();
    toast.success(`Invited. Tell them to sign in at ${window.location.origin}`);
    onInvited();
  });
  return (
    <Form onSubmit={invite.run}>
      <Field label="Email address">
        <Input
          required
          type="email"
          autoComplete="off"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
      </Field>
      <Field label="Role" hint={`${ROLES[role].rights}.`}>
        <Select value={role} onChange={(event) => setRole(event.target.value as GuestRole)}>
          <option value="editor">{ROLES.editor.label}</option>
          <option value="viewer">{ROLES.viewer.label}</option>
        </Select>
      </Field>
      <ErrorNotice error={invite.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={invite.pending}>
          Invite
        </Button>
      </DialogFooter>
    </Form>
  );
}

export function InviteMember({ hasGoogleSignIn }: { hasGoogleSignIn: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title="Invite someone"
      description={
        hasGoogleSignIn
          ? "No email is sent. They will find the invitation when they sign in with this address."
          : "Only you can sign in to this server. They can answer once its operator turns on Google sign-in."
      }
      trigger={
        <Button variant="primary">
          <UserPlus />
          Invite someone
        </Button>
      }
      open={open}
      onOpenChange={setOpen}
    >
      <InviteForm onInvited={() => setOpen(false)} />
    </Dialog>
  );
}
