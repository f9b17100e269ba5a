import { Braces, Ellipsis, FileText, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { describeError } from "@/components/ui/describe-error";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";

interface Named {
  id: string;
  title: string;
}

export interface ConversationChanges {
  onRenamed: (conversation: Named) => void;
  onDeleted: (id: string) => void;
}

async function download(conversationId: string, format: "markdown" | "json"): Promise<void> {
  try {
    const { name, text } = await api.chat.export({ conversationId, format });
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    toast.error(describeError(error).message);
  }
}

function RenameForm({ conversation, onDone }: { conversation: Named; onDone: (renamed: Named) => void }) {
  const [title, setTitle] = useState(conversation.title);
  const { run, pending, error } = useAction(() =>
    api.chat.rename({ conversationId: conversation.id, title }).then(onDone),
  );
  return (
    <Form onSubmit={run}>
      <Field label="Title" error={error ? describeError(error).message : undefined}>
        <Input required maxLength={200} value={title} onChange={({ target }) => setTitle(target.value)} />
      </Field>
      <DialogFooter>
        <Button type="submit" variant="primary" pending={pending}>
          Rename
        </Button>
      </DialogFooter>
    </Form>
  );
}

export function ConversationMenu({
  conversation,
  label,
  onRenamed,
  onDeleted,
}: ConversationChanges & { conversation: Named; label: string }) {
  const { id, title } = conversation;
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);
  const deletion = useAction(() => api.chat.delete({ conversationId: id }).then(() => onDeleted(id)));
  return (
    <>
      <Menu
        trigger={
          <Button variant="ghost" size="icon" aria-label={label}>
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem onSelect={() => setDialog("rename")}>
          <Pencil />
          Rename
        </MenuItem>
        <MenuItem onSelect={() => download(id, "markdown")}>
          <FileText />
          Export as Markdown
        </MenuItem>
        <MenuItem onSelect={() => download(id, "json")}>
          <Braces />
          Export as JSON
        </MenuItem>
        <MenuSeparator />
        <MenuItem onSelect={() => setDialog("delete")}>
          <Trash2 />
          Delete
        </MenuItem>
      </Menu>
      <Dialog title="Rename conversation" open={dialog === "rename"} onOpenChange={close}>
        <RenameForm
          conversation={conversation}
          onDone={(renamed) => {
            close();
            onRenamed(renamed);
          }}
        />
      </Dialog>
      <Dialog
        title={`Delete “${title}”?`}
        description="Its messages go for good. The brands, apps and ads made in it stay in the project."
        open={dialog === "delete"}
        onOpenChange={close}
      >
        <ErrorNotice error={deletion.error} />
        <DialogFooter>
          <Button variant="danger" pending={deletion.pending} onClick={() => deletion.run()}>
            Delete
          </Button>
        </DialogFooter>
      </Dialog>
    </>
  );
}
