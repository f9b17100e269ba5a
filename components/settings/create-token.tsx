"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Checkbox, Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { LabelledSnippet } from "@/components/ui/snippet";
import { useAction } from "@/components/ui/use-action";

export function CreateToken({ mcpUrl }: { mcpUrl: string }) {
  const [open, setOpen] = useState(false);
  const [secret, setSecret] = useState<string>();

  function toggle(next: boolean) {
    setOpen(next);
    setSecret(undefined);
  }

  return (
    <Dialog
      trigger={
        <Button variant="primary">
          <Plus />
          New token
        </Button>
      }
      title={secret ? "Copy your token now" : "New token"}
      description={secret ? "It is stored hashed, so it cannot be shown again." : "Name it after what will use it."}
      open={open}
      onOpenChange={toggle}
      className="max-w-lg"
    >
      {secret ? (
        <>
          <LabelledSnippet title="Token" text={secret} label="token" />
          <LabelledSnippet title="MCP URL" text={mcpUrl} label="MCP URL" />
          <Button variant="primary" className="self-end" onClick={() => toggle(false)}>
            Done
          </Button>
        </>
      ) : (
        <TokenForm onCreated={setSecret} />
      )}
    </Dialog>
  );
}

function TokenForm({ onCreated }: { onCreated: (secret: string) => void }) {
  const router = useRouter();
  const [name, setName] = useState("");
  const [readOnly, setReadOnly] = useState(false);
  const create = useAction(async () => {
    const { secret } = await api.account.createToken({ name, readOnly });
    onCreated(secret);
    router.refresh();
  });

  return (
    <Form onSubmit={create.run}>
      <Field label="Name">
        <Input
          required
          autoComplete="off"
          placeholder="Agent on my laptop"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <Checkbox
        label="Read-only"
        hint="It can list and download, but not create or change anything."
        checked={readOnly}
        onChange={(event) => setReadOnly(event.target.checked)}
      />
      <ErrorNotice error={create.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={create.pending}>
          Create token
        </Button>
      </DialogFooter>
    </Form>
  );
}
