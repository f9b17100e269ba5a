"use client";

import { Menu, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type MouseEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Logo } from "./logo";

/** The sidebar of a narrow screen. */
export function Drawer({ children }: { children: ReactNode }) {
  const [open, setOpen] = useState(false);

  function closeOnLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("a")) setOpen(false);
  }

  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <Button variant="ghost" size="icon" aria-label="Open navigation" className="size-10">
          <Menu className="size-5" />
        </Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-overlay" />
        <Dialog.Content
          aria-describedby={undefined}
          onClick={closeOnLink}
          className="fixed inset-y-0 right-0 z-40 flex w-72 max-w-full flex-col gap-2 overflow-y-auto border-l bg-sidebar p-2 shadow-xl outline-none"
        >
          <div className="flex items-center justify-between pl-1.5">
            <Dialog.Title>
              <Logo />
            </Dialog.Title>
            <Dialog.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close navigation" className="size-10">
                <X className="size-5" />
              </Button>
            </Dialog.Close>
          </div>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
