"use client";

import { useRouter } from "next/navigation";
import { startTransition, useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";

export function CreateProjectForm({ onCreated }: { onCreated: () => void }) {
  const router = useRouter();
  const [name, setName] = useState("");
  const create = useAction(async () => {
    const { id } = await api.projects.create({ name });
    router.push(`/p/${id}`);
    // The switcher is in a layout, which a navigation alone does not read again.
    router.refresh();
    startTransition(onCreated);
  });

  return (
    <Form onSubmit={create.run}>
      <Field label="Name">
        <Input required autoComplete="off" value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <ErrorNotice error={create.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={create.pending}>
          Create project
        </Button>
      </DialogFooter>
    </Form>
  );
}
