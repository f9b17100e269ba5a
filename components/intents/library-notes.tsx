"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { Snippet } from "@/components/ui/snippet";
import { RestoreDialog } from "./changes/code-dialogs";
import { useLibrary, useLive } from "./library-context";

const FILES_SHOWN = 8;

export function SyncHint() {
  const { project } = useLibrary();
  return (
    <Section
      title="Keep a Dart project in step"
      description="Run this in the folder that holds lib. It syncs both ways."
    >
      <Snippet text={`launchloom intents sync . --project ${project} --watch`} label="the sync command" />
    </Section>
  );
}

export function DeletedFiles() {
  const { canEdit } = useLibrary();
  const [limit, setLimit] = useState(FILES_SHOWN);
  const [restoring, setRestoring] = useState<{ path: string; version: number }>();
  const { value: files = [] } = useLive(`${limit}`, async (project) => {
    let page = await api.intents.deleted({ project });
    const found = [...page.files];
    while (page.nextCursor && found.length <= limit) {
      page = await api.intents.deleted({ project, cursor: page.nextCursor });
      found.push(...page.files);
    }
    return found;
  });
  // The list beside this one reports an outage.
  if (files.length === 0 && !restoring) return null;
  return (
    <Section title="Deleted files">
      <ul className="divide-y rounded-lg border bg-card">
        {files.slice(0, limit).map((file) => (
          <li key={file.path} className="flex h-12 items-center gap-3 pr-2 pl-3">
            <span title={file.path} className="min-w-0 flex-1 truncate font-mono text-xs">
              {file.path}
            </span>
            {canEdit && (
              <Button size="sm" aria-label={`Restore ${file.path}`} onClick={() => setRestoring(file)}>
                Restore
              </Button>
            )}
          </li>
        ))}
      </ul>
      {files.length > limit && (
        <Button className="self-center" onClick={() => setLimit(limit * 5)}>
          Show more
        </Button>
      )}
      {restoring && <RestoreDialog {...restoring} onClose={() => setRestoring(undefined)} />}
    </Section>
  );
}
