"use client";

import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button";
import { cn } from "./cn";

export interface DialogProps {
  title: string;
  description?: ReactNode;
  /** The button that opens it. Without one, pass `open`. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  className?: string;
  children: ReactNode;
}

export function Dialog({ title, description, trigger, open, onOpenChange, className, children }: DialogProps) {
  const opener = useRef<Element>(null);

  // Radix returns focus only to its own trigger, which a dialog opened from a menu or a table row lacks.
  function rememberOpener() {
    const menuId = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
    opener.current = menuId ? document.getElementById(menuId) : document.activeElement;
  }
  function focusOpener() {
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 flex items-start justify-center overflow-y-auto bg-overlay p-4 sm:pt-[12vh]">
          <Primitive.Content
            onOpenAutoFocus={rememberOpener}
            onCloseAutoFocus={focusOpener}
            {...(description ? {} : { "aria-describedby": undefined })}
            className={cn(
              "relative flex w-full max-w-md min-w-0 animate-appear flex-col gap-5 rounded-xl border bg-popover p-6 shadow-xl outline-none",
              className,
            )}
          >
            <div className="space-y-1 pr-8 wrap-anywhere">
              <Primitive.Title className="text-base font-semibold">{title}</Primitive.Title>
              {description && (
                <Primitive.Description className="text-muted-foreground">{description}</Primitive.Description>
              )}
            </div>
            {children}
            <Primitive.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close" className="absolute top-5 right-4">
                <X />
              </Button>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/** A Cancel button, followed by the dialog's own action. */
export function DialogFooter({ className, children, ...props }: ComponentProps<"div">) {
  return (
    <div className={cn("flex justify-end gap-2", className)} {...props}>
      <Primitive.Close asChild>
        <Button>Cancel</Button>
      </Primitive.Close>
      {children}
    </div>
  );
}
