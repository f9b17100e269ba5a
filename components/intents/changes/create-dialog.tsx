"use client";

import { useState } from "react";
import { api } from "@/components/api/client";
import { Field } from "@/components/ui/field";
import { Input, Textarea } from "@/components/ui/input";
import { useLibrary } from "../library-context";
import { ChangeDialog } from "./change-dialog";

export function CreateDialog({ onClose }: { onClose: () => void }) {
  const { select } = useLibrary();
  const [description, setDescription] = useState("");
  const [path, setPath] = useState("");
  return (
    <ChangeDialog
      title="New intent"
      confirmLabel="Create"
      done="Intent created"
      preview={(asked) => api.intents.create({ ...asked, description, path: path.trim() || undefined })}
      onApplied={(result) => select(result.path)}
      onClose={onClose}
    >
      <Field label="Description" hint="Say what it is (a type, command, API, widget or theme) and list any fields.">
        <Textarea
          required
          placeholder="A type for a plant, with a name, a price and an optional photo URL"
          value={description}
          onChange={(event) => setDescription(event.target.value)}
        />
      </Field>
      <Field label="Path" aside="Optional">
        <Input
          placeholder="lib/shop/plant.intent.yaml"
          value={path}
          onChange={(event) => setPath(event.target.value)}
        />
      </Field>
    </ChangeDialog>
  );
}
