import { FileText, ImageIcon, LoaderCircle, X } from "lucide-react";
import { cn } from "@/components/ui/cn";
import type { Attachment } from "@/lib/chat/schemas";

const CHIP =
  "flex h-7 max-w-56 items-center gap-1.5 rounded-md border bg-card px-2 text-xs [&>svg]:text-muted-foreground";

interface AttachmentListProps {
  attachments: Attachment[];
  uploading?: File[];
  onRemove?: (attachment: Attachment) => void;
  className?: string;
}

export function AttachmentList({ attachments, uploading = [], onRemove, className }: AttachmentListProps) {
  if (attachments.length + uploading.length === 0) return null;
  return (
    <ul aria-label="Attachments" className={cn("flex flex-wrap gap-1.5", className)}>
      {attachments.map((attachment) => (
        <li key={attachment.uploadId} className={CHIP}>
          {attachment.kind === "image" ? <ImageIcon /> : <FileText />}
          <span className="truncate">{attachment.name}</span>
          {onRemove && (
            <button
              type="button"
              aria-label={`Remove ${attachment.name}`}
              className="-mr-1.5 grid size-6 shrink-0 place-items-center rounded-sm text-muted-foreground hover:text-foreground"
              onClick={() => onRemove(attachment)}
            >
              <X className="size-3.5" />
            </button>
          )}
        </li>
      ))}
      {uploading.map(({ name }, index) => (
        <li key={index} className={CHIP}>
          <LoaderCircle aria-label="Uploading" className="animate-spin" />
          <span className="truncate">{name}</span>
        </li>
      ))}
    </ul>
  );
}
