import type { ReactNode } from "react";
import { cn } from "./cn";
import { CopyButton } from "./copy-button";

/** A command, address or secret to copy. `label` names it in lower case: "token". */
export function Snippet({ text, label, className }: { text: string; label: string; className?: string }) {
  return (
    <div className={cn("flex min-w-0 items-start gap-2 rounded-md border bg-muted/60 p-px pl-3", className)}>
      <code className="min-w-0 flex-1 py-1.5 text-xs/5 wrap-anywhere whitespace-pre-wrap">{text}</code>
      <CopyButton text={text} label={`Copy ${label}`} />
    </div>
  );
}

interface LabelledSnippetProps {
  title: string;
  text: string;
  label: string;
  hint?: ReactNode;
}

/** A snippet laid out like a form field. */
export function LabelledSnippet({ title, hint, ...snippet }: LabelledSnippetProps) {
  return (
    <div role="group" aria-label={title} className="min-w-0 space-y-1.5">
      <p className="font-medium">{title}</p>
      <Snippet {...snippet} />
      {hint && <p className="text-xs text-muted-foreground">{hint}</p>}
    </div>
  );
}
