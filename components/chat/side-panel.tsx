import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";

interface PanelProps {
  title: string;
  className?: string;
  children: ReactNode;
}

const HEADER = "flex h-13 shrink-0 items-center justify-between border-b pr-3 pl-5.5 font-semibold";

/** A column beside the conversation, for a wide screen. */
export function SidePanel({ title, className, children }: PanelProps) {
  return (
    <aside aria-label={title} className={cn("flex shrink-0 flex-col", className)}>
      <h2 className={HEADER}>{title}</h2>
      {children}
    </aside>
  );
}

/** The same, laid over the conversation where there is no room beside it. */
export function Sheet({ title, className, onClose, children }: PanelProps & { onClose: () => void }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-overlay" />
        <Dialog.Content
          aria-describedby={undefined}
          className={cn(
            "fixed inset-y-0 z-40 flex w-88 max-w-[90vw] flex-col bg-background shadow-xl outline-none",
            className,
          )}
        >
          <div className={HEADER}>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close">
                <X />
              </Button>
            </Dialog.Close>
          </div>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
