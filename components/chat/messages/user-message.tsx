import { Pencil } from "lucide-react";
import { memo, useState } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { CopyButton } from "@/components/ui/copy-button";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/input";
import type { Turn } from "@/lib/chat/schemas";
import { AttachmentList } from "../composer/attachment-list";
import { isComposing, isSendKey } from "../composer/keys";
import { useChat, useSession } from "../session/use-chat";

type Message = Pick<Turn, "id" | "message" | "attachments">;

function focusAtEnd(input: HTMLTextAreaElement | null): void {
  input?.focus();
  input?.setSelectionRange(input.value.length, input.value.length);
}

function Editor({ id, message, attachments, onClose }: Message & { onClose: () => void }) {
  const session = useSession();
  const isIdle = useChat(({ phase }) => phase === "idle");
  const [text, setText] = useState(message);
  const resend = () => text.trim() && void session.send({ message: text, attachments }, id);
  return (
    <Form className="w-full gap-2" onSubmit={resend}>
      <Textarea
        ref={focusAtEnd}
        aria-label="Edit message"
        dir="auto"
        className="field-sizing-content max-h-80"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape" && !isComposing(event)) onClose();
          if (!isSendKey(event)) return;
          event.preventDefault();
          resend();
        }}
      />
      <div className="flex items-center gap-2">
        <p className="flex-1 text-xs text-muted-foreground">Replaces all that follows. What tools did stays done.</p>
        <Button size="sm" variant="ghost" onClick={onClose}>
          Cancel
        </Button>
        <Button size="sm" type="submit" disabled={!isIdle || !text.trim()}>
          Resend
        </Button>
      </div>
    </Form>
  );
}

export const UserMessage = memo(function UserMessage({ isCommand, ...turn }: Message & { isCommand: boolean }) {
  const [isEditing, setEditing] = useState(false);
  return (
    <div className="group flex flex-col items-end gap-1.5">
      <h2 className="sr-only">You said</h2>
      <AttachmentList attachments={turn.attachments} className="justify-end" />
      {isEditing ? (
        <Editor {...turn} onClose={() => setEditing(false)} />
      ) : (
        <div className="flex max-w-full flex-row-reverse items-end gap-1">
          <p
            dir="auto"
            className={cn(
              "min-w-0 rounded-xl bg-muted px-3.5 py-2 leading-6 wrap-anywhere whitespace-pre-wrap",
              isCommand && "font-mono text-xs/6",
            )}
          >
            {turn.message}
          </p>
          <div className="mb-1 flex transition-opacity group-focus-within:opacity-100 group-hover:opacity-100 pointer-fine:opacity-0">
            <CopyButton text={turn.message} label="Copy message" />
            <Button
              variant="ghost"
              size="icon"
              aria-label="Edit and resend"
              title="Edit and resend"
              onClick={() => setEditing(true)}
            >
              <Pencil />
            </Button>
          </div>
        </div>
      )}
    </div>
  );
});
