"use client";

import { Check, Ellipsis, FileCode, FolderInput, MessageSquareText, Trash2, Undo2, Wrench } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { describeError } from "@/components/ui/describe-error";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { DeleteDialog, GenerateDialog, UpdateDialog } from "./changes/code-dialogs";
import { ModifyDialog, MoveDialog, ToolDialog } from "./changes/word-dialogs";
import { useLibrary } from "./library-context";
import { type OpenIntent, useYamlDraft } from "./use-intent";

const DIALOGS = {
  generate: GenerateDialog,
  update: UpdateDialog,
  modify: ModifyDialog,
  move: MoveDialog,
  tool: ToolDialog,
  delete: DeleteDialog,
};

export function IntentActions({ intent }: { intent: OpenIntent }) {
  const { project, refresh } = useLibrary();
  const { isDirty } = useYamlDraft(intent);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const OpenDialog = open && DIALOGS[open];
  const { path, status, artifacts } = intent;
  // These all work on the saved text, which is not what the editor shows while there is a draft.
  const isBlocked = isDirty || status === "invalid";
  const hasCode = artifacts.some(({ type }) => type === "code");
  const isUpdateNext = hasCode && status === "code_changed";

  function accept() {
    const marked = api.intents.accept({ project, path }).finally(refresh);
    toast.promise(marked, { success: "Marked as in step", error: (error: unknown) => describeError(error).message });
  }

  const more = (
    <Button size="icon" aria-label="More actions" className="size-9">
      <Ellipsis />
    </Button>
  );
  return (
    <div className="flex gap-2">
      <Button
        variant={isBlocked || status === "in_step" ? "secondary" : "primary"}
        disabled={isBlocked}
        onClick={() => setOpen(isUpdateNext ? "update" : "generate")}
      >
        {isUpdateNext ? "Update from code" : "Generate Dart"}
      </Button>
      <Menu trigger={more}>
        <MenuItem disabled={isBlocked} onSelect={() => setOpen("modify")}>
          <MessageSquareText /> Change in words
        </MenuItem>
        <MenuItem disabled={isBlocked} onSelect={() => setOpen("move")}>
          <FolderInput /> Rename or move
        </MenuItem>
        <MenuItem disabled={isBlocked || !hasCode} onSelect={() => setOpen(isUpdateNext ? "generate" : "update")}>
          {isUpdateNext ? <FileCode /> : <Undo2 />}
          {isUpdateNext ? "Generate Dart" : "Update from code"}
        </MenuItem>
        <MenuItem disabled={isBlocked || !status.endsWith("_changed")} onSelect={accept}>
          <Check /> Mark as in step
        </MenuItem>
        <MenuItem disabled={isBlocked} onSelect={() => setOpen("tool")}>
          <Wrench /> Plan a tool
        </MenuItem>
        <MenuSeparator />
        <MenuItem onSelect={() => setOpen("delete")}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      {OpenDialog && <OpenDialog intent={intent} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
