"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { describeError } from "@/components/ui/describe-error";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useAction } from "@/components/ui/use-action";
import { useProject } from "./project-context";

export function RenameProjectForm() {
  const project = useProject();
  const router = useRouter();
  const [name, setName] = useState(project.name);
  const rename = useAction(async () => {
    await api.projects.rename({ project: project.id, name });
    router.refresh();
    toast.success("Project renamed");
  });
  const isOwner = project.role === "owner";

  return (
    <Form onSubmit={rename.run} className="flex-row items-start gap-2">
      <Field
        label="Name"
        className="flex-1"
        hint={isOwner ? "Agents and the command line find the project by this name." : "Only the owner can rename it."}
        error={rename.error ? describeError(rename.error).message : undefined}
      >
        <Input required readOnly={!isOwner} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      {isOwner && (
        <Button type="submit" pending={rename.pending} className="mt-6.5">
          Rename
        </Button>
      )}
    </Form>
  );
}
