"use client";

import type { ComponentProps, ReactNode } from "react";
import { useProject } from "@/components/projects/project-context";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { Draft } from "./use-draft";

interface DraftFieldProps extends ComponentProps<"input"> {
  draft: Draft;
  path: string;
  label: string;
  hint?: string;
  /** A sample of the value, shown beside the input. */
  sample?: ReactNode;
}

export function DraftField({ draft, path, label, hint, sample, ...props }: DraftFieldProps) {
  const { canEdit } = useProject();
  return (
    <div className="relative min-w-0">
      <Field
        label={<span className="line-clamp-1 break-all">{label}</span>}
        hint={hint && <span className="line-clamp-2 wrap-anywhere">{hint}</span>}
        error={draft.errorOf(path)}
      >
        <Input
          value={draft.textOf(path)}
          onChange={(event) => draft.set(path, event.target.value)}
          readOnly={!canEdit}
          autoComplete="off"
          spellCheck={false}
          className={sample ? "pl-10 tabular-nums" : undefined}
          {...props}
        />
      </Field>
      {sample && <div className="absolute top-8 left-1.5 flex size-6">{sample}</div>}
    </div>
  );
}
