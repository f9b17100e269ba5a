"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { signOut } from "@/components/api/session";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";

const WORD = "delete";

function DeleteAccountForm() {
  const [typed, setTyped] = useState("");
  const remove = useAction(() => api.account.delete({ confirm: true }).then(signOut));
  return (
    <Form onSubmit={remove.run}>
      <Field label={`Type “${WORD}” to confirm`}>
        <Input autoComplete="off" value={typed} onChange={(event) => setTyped(event.target.value)} />
      </Field>
      <ErrorNotice error={remove.error} />
      <DialogFooter>
        <Button type="submit" variant="danger" disabled={typed.trim().toLowerCase() !== WORD} pending={remove.pending}>
          Delete account
        </Button>
      </DialogFooter>
    </Form>
  );
}

export function DeleteAccount() {
  return (
    <Dialog
      title="Delete your account?"
      description="Your projects, conversations and tokens go with it. This cannot be undone."
      trigger={<Button className="text-danger">Delete</Button>}
    >
      <DeleteAccountForm />
    </Dialog>
  );
}
