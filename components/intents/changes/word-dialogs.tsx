"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { Field } from "@/components/ui/field";
import { Input, Textarea } from "@/components/ui/input";
import type { Edit } from "@/lib/intents/schemas";
import { useLibrary } from "../library-context";
import { ChangeDialog } from "./change-dialog";
import { type IntentDialogProps, LeftToWrite } from "./code-dialogs";
import { FoldedList } from "./review";

export function ModifyDialog({ intent: { path, name, version }, onClose }: IntentDialogProps) {
  const { select } = useLibrary();
  const [changes, setChanges] = useState("");
  return (
    <ChangeDialog
      title={`Change ${name}`}
      confirmLabel="Apply"
      done="Intent changed"
      preview={(asked) => api.intents.modify({ ...asked, path, changes, baseVersion: version })}
      onApplied={(result) => result.path !== path && select(result.path)}
      onClose={onClose}
    >
      <Field label="Change" hint="Rules can add, remove, rename or retype a field. Anything else needs a model.">
        <Textarea
          required
          placeholder="Add a field for the delivery date"
          value={changes}
          onChange={(event) => setChanges(event.target.value)}
        />
      </Field>
    </ChangeDialog>
  );
}

export function MoveDialog({ intent, onClose }: IntentDialogProps) {
  const { select } = useLibrary();
  const [name, setName] = useState(intent.name);
  const [path, setPath] = useState(intent.path);
  const rename: Edit = { op: "rename_intent", value: name.trim() };
  const move: Edit = { op: "move_intent", value: path.trim() };
  const edits = move.value === intent.path ? [rename] : rename.value === intent.name ? [move] : [rename, move];
  const changes = edits.map((edit) => `${edit === rename ? "Renamed" : "Moved"} to ${edit.value}`).join(". ");
  return (
    <ChangeDialog
      title={`Rename or move ${intent.name}`}
      description="Every reference to it changes too."
      confirmLabel="Apply"
      done="Intent updated"
      preview={(asked) => api.intents.refactor({ ...asked, paths: [intent.path], changes, edits })}
      onApplied={(result) => select(result.changes.find(({ from }) => from === intent.path)?.path ?? intent.path)}
      onClose={onClose}
    >
      <Field label="Name">
        <Input required value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Path">
        <Input required value={path} onChange={(event) => setPath(event.target.value)} />
      </Field>
    </ChangeDialog>
  );
}

export function ToolDialog({ intent: { path, name }, onClose }: IntentDialogProps) {
  const { select } = useLibrary();
  const [description, setDescription] = useState("");
  return (
    <ChangeDialog
      title={`Plan a tool for ${name}`}
      description="The tool gets an intent and Dart files of its own."
      confirmLabel="Create the tool"
      done="Tool created"
      preview={(asked) => api.intents.developTools({ ...asked, path, tool_description: description })}
      details={({ plan, unimplemented }) => (
        <>
          <FoldedList title={`The plan for ${plan.name}`} items={plan.steps} />
          <LeftToWrite unimplemented={unimplemented} />
        </>
      )}
      onApplied={(result) => select(result.path)}
      onClose={onClose}
    >
      <Field label="What it should do">
        <Textarea required value={description} onChange={(event) => setDescription(event.target.value)} />
      </Field>
    </ChangeDialog>
  );
}
