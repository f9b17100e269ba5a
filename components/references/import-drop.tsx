"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import { useProject } from "@/components/projects/project-context";
import { FileDrop } from "@/components/ui/file-drop";
import { formatCount } from "@/components/ui/format";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useAnnounce } from "./use-announce";

interface Problem {
  name: string;
  error?: unknown;
  warnings?: string[];
}

export function ImportDrop() {
  const { id: project } = useProject();
  const router = useRouter();
  const announce = useAnnounce();
  const [problems, setProblems] = useState<Problem[]>([]);
  const { run, pending } = useAction(async (files: File[]) => {
    const found: Problem[] = [];
    // In order of name, so that session files keep theirs. One bad file does not stop the rest.
    for (const file of files.toSorted((first, second) => first.name.localeCompare(second.name))) {
      try {
        const { sessions, brandChange, warnings } = await api.references.import({
          project,
          uploadId: await uploadFile(project, file),
        });
        announce(`Imported ${formatCount(sessions.length, "reference")}`, brandChange);
        if (warnings.length > 0) found.push({ name: file.name, warnings });
      } catch (error) {
        found.push({ name: file.name, error });
      }
    }
    setProblems(found);
    router.refresh();
  });
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <FileDrop
        multiple
        label="Import references"
        hint="JSON files, or a ZIP of a uiux-references folder"
        className="flex-1 py-4"
        pending={pending}
        onFiles={run}
      />
      {problems.map(({ name, error, warnings }) =>
        warnings ? (
          <Notice key={name} tone="warning" title={`${name} was imported, with notes`} suggestions={warnings} />
        ) : (
          <ErrorNotice key={name} error={error} />
        ),
      )}
    </div>
  );
}
