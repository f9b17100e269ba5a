import { cn } from "./cn";
import { CopyButton } from "./copy-button";

/** A command, address or secret to copy. `label` names it in lower case: "token". */
export function Snippet({ text, label, className }: { text: string; label: string; className?: string }) {
  return (
    <div className={cn("flex min-w-0 items-start gap-2 rounded-md border bg-muted/60 p-0.5 pl-3", className)}>
      <code className="min-w-0 flex-1 py-1.5 text-xs/5 wrap-anywhere whitespace-pre-wrap">{text}</code>
      <CopyButton text={text} label={`Copy ${label}`} />
    </div>
  );
}
