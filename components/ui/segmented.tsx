"use client";

import { type ReactNode, useId } from "react";
import { cn } from "./cn";

interface SegmentedProps<Value extends string> {
  /** Names the group for screen readers. */
  label: string;
  value: Value;
  options: readonly { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
  className?: string;
}

/** One choice among a few. The options are real radio buttons, so arrow keys work. */
export function Segmented<Value extends string>({ label, value, options, onChange, className }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={cn("inline-flex h-9 w-fit max-w-full shrink-0 rounded-md bg-muted p-0.5", className)}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex flex-auto items-center justify-center gap-1.5 rounded-sm border border-transparent px-2.5 font-medium whitespace-nowrap text-muted-foreground transition-colors hover:text-foreground has-checked:border-input has-checked:bg-card has-checked:text-foreground has-checked:shadow-xs"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 cursor-pointer appearance-none rounded-sm outline-offset-0"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
