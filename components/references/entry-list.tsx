"use client";

import { MessageSquare } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/client";
import { Swatch } from "@/components/brand/swatch";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { EntryKind, Reference } from "@/lib/references/schemas";
import { Crop, Selector } from "./evidence";
import { elementName, sentence } from "./words";

export type Entry = Reference["colors"][number] & Reference["elements"][number] & { kind: EntryKind };

interface EntryProps {
  referenceId: string;
  entry: Entry;
}

function CommentForm({ referenceId, entry, onSaved }: EntryProps & { onSaved: () => void }) {
  const router = useRouter();
  const [comment, setComment] = useState(entry.comment);
  const save = useAction(async () => {
    await api.references.comment({
      referenceId,
      kind: entry.kind,
      entryId: entry.id,
      comment,
      replaces: entry.comment,
    });
    router.refresh();
    onSaved();
  });
  return (
    <Form onSubmit={save.run}>
      <Field label="Comment" hint="Agents read it with the reference.">
        <Textarea maxLength={2000} value={comment} onChange={(event) => setComment(event.target.value)} />
      </Field>
      <ErrorNotice error={save.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={save.pending}>
          Save comment
        </Button>
      </DialogFooter>
    </Form>
  );
}

function EntryRow({ referenceId, entry }: EntryProps) {
  const { canEdit } = useProject();
  const [open, setOpen] = useState(false);
  const label = entry.label && sentence(entry.label);
  const title = entry.kind === "color" ? (entry.hex ?? "No visible colour") : (label ?? elementName(entry));
  const trigger = (
    <Button variant="ghost" size="icon" aria-label={`Comment on ${title}`}>
      <MessageSquare />
    </Button>
  );
  return (
    <li className="flex items-center gap-3 py-2.5 pr-2 pl-4">
      {entry.cropUrl && <Crop url={entry.cropUrl} label={title} />}
      <div className="min-w-0 flex-1 space-y-0.5">
        <p className="flex items-center gap-2">
          {entry.hex && <Swatch color={entry.hex} />}
          <span className={entry.hex ? "font-medium" : "truncate font-medium"}>{title}</span>
          {entry.kind === "color" && <span className="truncate text-muted-foreground">{label}</span>}
        </p>
        {entry.selector && <Selector selector={entry.selector} />}
        {entry.comment && (
          <p className="mt-1.5 border-l-2 border-accent pl-2 wrap-anywhere whitespace-pre-line">{entry.comment}</p>
        )}
      </div>
      {canEdit && (
        <Dialog
          title={`Comment on this ${entry.kind === "color" ? "colour" : "element"}`}
          description={title}
          trigger={trigger}
          open={open}
          onOpenChange={setOpen}
        >
          <CommentForm referenceId={referenceId} entry={entry} onSaved={() => setOpen(false)} />
        </Dialog>
      )}
    </li>
  );
}

export function EntryList({ referenceId, entries }: { referenceId: string; entries: Entry[] }) {
  return (
    <Card>
      <ul className="divide-y">
        {entries.map((entry, index) => (
          <EntryRow key={`${index} ${entry.id}`} entry={entry} referenceId={referenceId} />
        ))}
      </ul>
    </Card>
  );
}
