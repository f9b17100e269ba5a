"use client";

import { useState } from "react";
import { Button } from "./button";
import { Dialog, DialogFooter, type DialogProps } from "./dialog";
import { ErrorNotice } from "./notice";
import { useAction } from "./use-action";

interface ConfirmActionProps {
  confirmLabel: string;
  destructive?: boolean;
  /** The dialog closes when this resolves, and shows the error when it rejects. */
  onConfirm: () => Promise<unknown>;
}

type ConfirmProps = ConfirmActionProps & Pick<DialogProps, "title" | "description" | "trigger">;

export function Confirm({ title, description, trigger, onConfirm, ...action }: ConfirmProps) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog title={title} description={description} trigger={trigger} open={open} onOpenChange={setOpen}>
      <ConfirmAction {...action} onConfirm={() => onConfirm().then(() => setOpen(false))} />
    </Dialog>
  );
}

/** The question's buttons alone, for a dialog that a menu opens. */
export function ConfirmAction({ confirmLabel, destructive, onConfirm }: ConfirmActionProps) {
  const { run, pending, error } = useAction(onConfirm);
  return (
    <>
      <ErrorNotice error={error} />
      <DialogFooter>
        <Button variant={destructive ? "danger" : "primary"} pending={pending} onClick={() => run()}>
          {confirmLabel}
        </Button>
      </DialogFooter>
    </>
  );
}
