import { X } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { FileDrop } from "@/components/ui/file-drop";
import { formatBytes } from "@/lib/platform/text";

interface FileFieldProps extends Omit<ComponentProps<typeof FileDrop>, "onFiles"> {
  file: File | undefined;
  onFile: (file: File | undefined) => void;
}

/** A drop zone that holds one file until its form is sent. */
export function FileField({ file, onFile, label, hint, className, ...props }: FileFieldProps) {
  return (
    <div className="relative">
      <FileDrop
        {...props}
        label={file?.name ?? label}
        hint={file ? formatBytes(file.size) : hint}
        className={cn(file && "border-solid bg-muted/60", file && props.compact && "pr-10", className)}
        onFiles={([chosen]) => onFile(chosen)}
      />
      {file && (
        <Button
          variant="ghost"
          size="icon"
          aria-label={`Remove ${file.name}`}
          className={cn("absolute", props.compact ? "top-0.5 right-0.5" : "top-2 right-2")}
          onClick={() => onFile(undefined)}
        >
          <X />
        </Button>
      )}
    </div>
  );
}
