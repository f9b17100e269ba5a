"use client";

import { Upload, X } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { FileDrop } from "@/components/ui/file-drop";
import { formatCount } from "@/components/ui/format";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { decodeText, formatBytes } from "@/lib/platform/text";
import { useBrandWrite } from "./use-brand-write";

async function readText(file: File): Promise<{ name: string; content: string }> {
  return { name: file.name, content: decodeText(new Uint8Array(await file.arrayBuffer())) };
}

function ChosenFiles({ files, onRemove }: { files: File[]; onRemove: (file: File) => void }) {
  return (
    <ul aria-label="Chosen files" className="divide-y rounded-md border">
      {files.map((file, index) => (
        <li key={`${index} ${file.name}`} className="flex h-10 items-center gap-3 pr-1 pl-3">
          <span className="min-w-0 flex-1 truncate">{file.name}</span>
          <span className="text-xs text-muted-foreground tabular-nums">{formatBytes(file.size)}</span>
          <Button variant="ghost" size="icon" aria-label={`Remove ${file.name}`} onClick={() => onRemove(file)}>
            <X />
          </Button>
        </li>
      ))}
    </ul>
  );
}

function ImportForm({ onDone }: { onDone: () => void }) {
  const [files, setFiles] = useState<File[]>([]);
  const [warnings, setWarnings] = useState<string[]>([]);
  const send = useBrandWrite(async (project) => {
    const result = await api.brand.importTokens({ project, files: await Promise.all(files.map(readText)) });
    setWarnings(result.warnings);
    if (result.warnings.length > 0) return;
    toast.success(`Imported ${formatCount(files.length, "file")}`);
    onDone();
  });

  if (warnings.length > 0) {
    return (
      <>
        <Notice
          tone="warning"
          title={`The import finished with ${formatCount(warnings.length, "warning")}`}
          suggestions={warnings}
        />
        <div className="flex justify-end gap-2">
          <Button onClick={() => setWarnings([])}>Add more files</Button>
          <Button variant="primary" onClick={onDone}>
            Done
          </Button>
        </div>
      </>
    );
  }
  return (
    <>
      <FileDrop
        multiple
        label="Choose token files, or drop them here"
        hint="DTCG, Tokens Studio, Figma, Style Dictionary, layout.tokens.json or CSS variables"
        onFiles={(added) => setFiles([...files, ...added])}
      />
      {files.length > 0 && (
        <ChosenFiles files={files} onRemove={(file) => setFiles(files.filter((each) => each !== file))} />
      )}
      <ErrorNotice error={send.error} />
      <DialogFooter>
        <Button variant="primary" disabled={files.length === 0} pending={send.pending} onClick={() => send.run()}>
          Import
        </Button>
      </DialogFooter>
    </>
  );
}

export function ImportDialog() {
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title="Import tokens"
      description="Add every file of a set, so that their aliases can be followed. What they do not mention stays as it is."
      className="max-w-lg"
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button>
          <Upload /> Import tokens
        </Button>
      }
    >
      <ImportForm onDone={() => setOpen(false)} />
    </Dialog>
  );
}
