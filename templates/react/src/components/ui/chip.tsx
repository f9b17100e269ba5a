import { X } from "lucide-react";

export function Chip({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <span className="inline-flex max-w-full items-center rounded-sm bg-muted pl-2 text-caption font-medium">
      <span className="truncate">{label}</span>
      <button
        type="button"
        aria-label={`Remove ${label}`}
        onClick={onRemove}
        className="grid size-[24px] shrink-0 place-items-center rounded-sm text-muted-foreground hover:text-foreground"
      >
        <X className="size-[12px]" />
      </button>
    </span>
  );
}
