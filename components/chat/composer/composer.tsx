import { ArrowUp, Paperclip, Square } from "lucide-react";
import { type DragEvent, type KeyboardEvent, type MouseEvent, useEffect, useRef } from "react";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useChat, useSession } from "../session/use-chat";
import { AttachmentList } from "./attachment-list";
import { useCommandMenu } from "./command-menu";
import { isComposing, isSendKey } from "./keys";
import { useUploads } from "./use-uploads";

export function Composer({ model }: { model?: string }) {
  const session = useSession();
  const { canEdit } = useProject();
  const draft = useChat((state) => state.draft);
  const phase = useChat((state) => state.phase);
  const { uploading, error, add } = useUploads();
  const commands = useCommandMenu(draft.message);
  const input = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = phase === "sending" || phase === "replying";
  const canSend = phase === "idle" && draft.message.trim() !== "" && uploading.length === 0;

  useEffect(() => {
    // On a phone, focus would raise the keyboard over the conversation.
    if (!window.matchMedia("(pointer: coarse)").matches) input.current?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (commands.onKeyDown(event)) return;
    if (event.key === "Escape" && isBusy && !isComposing(event)) void session.stop();
    if (!isSendKey(event)) return;
    event.preventDefault();
    if (canSend) void session.send(draft);
  }

  function onButton({ detail: clicks }: MouseEvent): void {
    // The second half of a double click would stop what the first had sent.
    if (clicks > 1) return;
    void (isBusy ? session.stop() : session.send(draft));
    input.current?.focus();
  }

  function onDrag(event: DragEvent): void {
    if (!canEdit || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") add(event.dataTransfer.files);
  }

  return (
    <>
      <ErrorNotice error={error} />
      <div
        className="relative rounded-xl border border-input bg-card shadow-xs has-[textarea:focus-visible]:border-accent has-[textarea:focus-visible]:ring-1 has-[textarea:focus-visible]:ring-accent"
        onDragOver={onDrag}
        onDrop={onDrag}
      >
        {commands.menu}
        <AttachmentList
          className="px-3 pt-3"
          attachments={draft.attachments}
          uploading={uploading}
          onRemove={(removed) => session.setDraft({ attachments: draft.attachments.filter((one) => one !== removed) })}
        />
        <textarea
          ref={input}
          aria-label="Message"
          dir="auto"
          rows={2}
          placeholder={model ? "Type a message, or / for a tool" : "Type / to run a tool"}
          className="block field-sizing-content max-h-[35dvh] min-h-11 w-full resize-none px-3.5 pt-3 pb-1 text-base outline-none placeholder:text-muted-foreground/80 sm:text-sm"
          value={draft.message}
          onChange={({ target }) => session.setDraft({ message: target.value })}
          onKeyDown={onKeyDown}
          // Text copied from a document often comes with a picture of itself.
          onPaste={({ clipboardData }) => canEdit && !clipboardData.getData("text") && add(clipboardData.files)}
          {...commands.inputProps}
        />
        <div className="flex items-center gap-1 p-2 pt-1">
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              add(target.files ?? []);
              target.value = "";
            }}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label="Attach files"
            title="Attach an OpenAPI document, a token file or an image"
            disabled={!canEdit}
            onClick={() => picker.current?.click()}
          >
            <Paperclip />
          </Button>
          <p className="min-w-0 flex-1 truncate text-xs text-muted-foreground" title={commands.usage}>
            {commands.usage ?? model ?? "No model: commands only"}
          </p>
          <Button
            variant="primary"
            size="icon"
            aria-label={isBusy ? "Stop" : "Send"}
            disabled={!isBusy && !canSend}
            onClick={onButton}
          >
            {isBusy ? <Square className="size-3 fill-current" /> : <ArrowUp />}
          </Button>
        </div>
      </div>
    </>
  );
}
