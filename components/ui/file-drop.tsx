"use client";

import { LoaderCircle, Upload } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { cn } from "./cn";

interface FileDropProps extends Omit<ComponentProps<"input">, "type" | "onChange"> {
  /** Names the input, and is the first line of the zone. */
  label: string;
  hint?: ReactNode;
  pending?: boolean;
  /** One line high, for a file that is not the form's main subject. */
  compact?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** An invisible file input covers the zone, so the browser itself handles clicks, keys and drops. */
export function FileDrop({ label, hint, pending, compact, onFiles, className, disabled, ...props }: FileDropProps) {
  const [dragging, setDragging] = useState(false);
  return (
    <div
      className={cn(
        "relative flex items-center rounded-lg border border-dashed border-input transition-colors hover:bg-muted/60 has-focus-visible:outline-2 has-focus-visible:outline-offset-2",
        compact ? "min-h-9 gap-2 rounded-md px-3 py-1.5" : "flex-col justify-center gap-1 px-6 py-8 text-center",
        dragging && "border-accent bg-accent-soft",
        disabled && "opacity-50",
        className,
      )}
    >
      <span className={cn("text-muted-foreground", !compact && "mb-1.5 [&>svg]:size-5")}>
        {pending ? <LoaderCircle className="animate-spin" /> : <Upload />}
      </span>
      <span className={compact ? "truncate" : "max-w-full font-medium text-balance wrap-anywhere"}>{label}</span>
      {hint && <span className={cn("text-xs text-muted-foreground", compact && "ml-auto shrink-0")}>{hint}</span>}
      <input
        type="file"
        title=""
        aria-label={props.id ? undefined : label}
        disabled={disabled || pending}
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
        onDragEnter={() => setDragging(true)}
        onDragLeave={() => setDragging(false)}
        onDrop={() => setDragging(false)}
        onChange={({ currentTarget: input }) => {
          const [first, ...rest] = input.files ?? [];
          // Cleared so that choosing the same file again, once it is mended, is a change too.
          input.value = "";
          if (first) onFiles([first, ...rest]);
        }}
        {...props}
      />
    </div>
  );
}
