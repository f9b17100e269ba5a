"use client";

import { Download } from "lucide-react";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";

export function ExportButton() {
  const project = useProject();
  const { run, pending, error } = useAction(async () => {
    window.location.assign((await api.references.export({ project: project.id })).downloadUrl);
  });
  return (
    <>
      <Button pending={pending} onClick={() => run()}>
        <Download />
        Export ZIP
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
