"use client";

import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import type { Outcome } from "@/lib/intents/schemas";
import { useLibrary } from "../library-context";
import { LibraryError } from "../library-error";
import { type Previewed, Review } from "./review";

interface ChangeDialogProps<Result extends Outcome> {
  title: string;
  description?: string;
  confirmLabel: string;
  /** The toast once it is applied. */
  done: string;
  destructive?: boolean;
  /** Fields to fill in first. Without any, the preview begins at once. */
  children?: ReactNode;
  preview: (asked: { project: string; dryRun: true }) => Promise<Result>;
  /** A new value asks for a new preview. */
  variant?: string;
  /** What else to show above the diff. */
  details?: (result: Result) => ReactNode;
  onApplied?: (result: Result) => void;
  onClose: () => void;
}

/** Every change goes through here: a dry run, its diff, and then exactly that diff is applied. */
export function ChangeDialog<Result extends Outcome>(props: ChangeDialogProps<Result>) {
  const { title, description, children: fields, variant = "", onClose } = props;
  const { project, refresh } = useLibrary();
  const [previewed, setPreviewed] = useState<Previewed<Result>>();
  const reviewArea = useRef<HTMLDivElement>(null);
  const planId = previewed?.outcome.planId;

  const previewing = useAction(async () => {
    const outcome = await props.preview({ project, dryRun: true });
    const { files } = outcome.planId ? await api.intents.plan({ planId: outcome.planId }) : { files: [] };
    setPreviewed({ outcome, files });
  });
  const applying = useAction(async () => {
    if (!previewed || !planId) return;
    await api.intents.apply({ planId }).finally(refresh);
    toast.success(props.done);
    props.onApplied?.(previewed.outcome);
    onClose();
  });

  const hasFields = fields !== undefined;
  const previewNow = useEffectEvent(previewing.run);
  const askedVariant = useRef<string>(undefined);
  useEffect(() => {
    if (hasFields || previewing.pending || askedVariant.current === variant) return;
    askedVariant.current = variant;
    previewNow();
  }, [hasFields, variant, previewing.pending]);
  // The button that had the focus has gone with the form.
  useEffect(() => {
    if (hasFields && previewed) reviewArea.current?.focus();
  }, [hasFields, previewed]);

  const retry = (
    <Button size="sm" onClick={() => previewing.run()}>
      Preview again
    </Button>
  );
  const isAsking = hasFields && !previewed;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={title}
      description={description}
      className={isAsking ? "max-w-lg" : "max-w-3xl"}
    >
      {isAsking ? (
        <Form onSubmit={previewing.run}>
          {fields}
          <LibraryError error={previewing.error} />
          <DialogFooter>
            <Button type="submit" variant="primary" pending={previewing.pending}>
              Preview
            </Button>
          </DialogFooter>
        </Form>
      ) : (
        <>
          <div
            ref={reviewArea}
            tabIndex={-1}
            className="-m-1 max-h-[58dvh] overflow-y-auto p-1 outline-none empty:hidden"
          >
            {previewed && <Review {...previewed}>{props.details?.(previewed.outcome)}</Review>}
            {!previewed && !previewing.error && <Skeleton className="h-40 rounded-lg" />}
          </div>
          <LibraryError error={previewing.error ?? applying.error} action={previewed && retry} />
          <DialogFooter>
            {hasFields && <Button onClick={() => setPreviewed(undefined)}>Back</Button>}
            <Button
              variant={props.destructive ? "danger" : "primary"}
              disabled={!planId || previewing.pending || !!previewing.error}
              pending={applying.pending}
              onClick={() => applying.run()}
            >
              {props.confirmLabel}
            </Button>
          </DialogFooter>
        </>
      )}
    </Dialog>
  );
}
