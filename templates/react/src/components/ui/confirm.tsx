import { useMutation } from "@tanstack/react-query";
import { AlertDialog } from "radix-ui";
import { createContext, type ReactNode, use, useState } from "react";
import { Button } from "./button";
import { ErrorNotice } from "./states";

interface Question {
  title: string;
  label: string;
  /** Runs once the user agrees. If it fails, the dialog stays open and says why. */
  action: () => unknown;
}

const ConfirmContext = createContext<(question: Question) => void>(() => {});

/** Asks before something that cannot be undone. */
export function useConfirm() {
  return use(ConfirmContext);
}

function ConfirmDialog({ title, label, action, onClose }: Question & { onClose: () => void }) {
  const mutation = useMutation({ mutationFn: async () => action(), onSuccess: onClose });
  const [opener] = useState(() => document.activeElement);
  return (
    <AlertDialog.Root open onOpenChange={onClose}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="fixed inset-0 z-50 grid animate-fade-in place-items-center bg-black/50 p-4">
          <AlertDialog.Content
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className="grid w-full max-w-md animate-pop-in grid-cols-1 gap-2 rounded-card border bg-surface p-6 shadow-overlay"
          >
            <AlertDialog.Title className="line-clamp-3 text-heading font-semibold wrap-anywhere">
              {title}
            </AlertDialog.Title>
            <AlertDialog.Description className="text-muted-foreground">This cannot be undone.</AlertDialog.Description>
            {mutation.error && <ErrorNotice error={mutation.error} />}
            <div className="mt-4 flex flex-wrap justify-end gap-2">
              <AlertDialog.Cancel asChild>
                <Button>Cancel</Button>
              </AlertDialog.Cancel>
              <Button variant="danger" busy={mutation.isPending} onClick={() => mutation.mutate()}>
                {label}
              </Button>
            </div>
          </AlertDialog.Content>
        </AlertDialog.Overlay>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [question, setQuestion] = useState<Question>();
  return (
    <ConfirmContext value={setQuestion}>
      {children}
      {question && <ConfirmDialog {...question} onClose={() => setQuestion(undefined)} />}
    </ConfirmContext>
  );
}
