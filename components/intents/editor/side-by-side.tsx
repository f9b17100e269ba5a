"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { cleanText } from "@/lib/platform/text";
import { ChangeDialog } from "../changes/change-dialog";
import { useLibrary, useLive } from "../library-context";
import { type OpenIntent, useYamlDraft } from "../use-intent";
import { ArtifactPane } from "./artifact-pane";
import type { EditorHandle } from "./code-mirror";
import { Editor, Pane } from "./pane";
import { ProblemList } from "./problem-list";

const CHECK_DELAY_MS = 300;

function useSaveKey(save: () => void) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || document.querySelector("[role=dialog]")) return;
    event.preventDefault();
    save();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}

export function SideBySide({ intent }: { intent: OpenIntent }) {
  const { canEdit } = useLibrary();
  const { path, version } = intent;
  const { text, isDirty, isBehind, edit, discard } = useYamlDraft(intent);
  const editor = useRef<EditorHandle>(null);
  const [isSaving, setSaving] = useState(false);
  const checked = useLive(
    text,
    async (project) => (isDirty ? (await api.intents.validate({ project, path, yaml: text })).problems : undefined),
    CHECK_DELAY_MS,
  );
  const problems = (isDirty && checked.value) || intent.problems;
  useSaveKey(() => setSaving(isDirty));

  const bar = (
    <>
      <span className="min-w-0 flex-1 truncate font-medium">{isDirty ? "Unsaved" : `Version ${version}`}</span>
      {isDirty && (
        <>
          <Button variant="ghost" size="sm" onClick={discard}>
            Discard
          </Button>
          <Button variant="primary" size="sm" aria-keyshortcuts="Control+S Meta+S" onClick={() => setSaving(true)}>
            Review and save
          </Button>
        </>
      )}
    </>
  );
  return (
    <div className="flex flex-col gap-3">
      {isBehind && (
        <Notice tone="warning" title="This intent changed while you were editing it.">
          Your text is kept. Before you save, the review shows what it would replace in version {version}.
        </Notice>
      )}
      <div className="grid gap-3 @2xl:grid-cols-2">
        <Pane label="Intent" bar={bar}>
          <Editor path={path} text={text} onChange={canEdit ? edit : undefined} problems={problems} handle={editor} />
        </Pane>
        <div className="space-y-3 @2xl:order-last @2xl:col-span-2">
          <ErrorNotice error={checked.error} />
          <ProblemList problems={problems} onGoToLine={(line) => editor.current?.goToLine(line)} />
        </div>
        <ArtifactPane artifacts={intent.artifacts} />
      </div>
      {isSaving && (
        <ChangeDialog
          title={`Save ${intent.name}`}
          confirmLabel="Save"
          done="Saved"
          preview={(asked) => api.intents.save({ ...asked, path, yaml: text, baseVersion: version })}
          onApplied={(saved) => edit(cleanText(saved.yaml))}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}
