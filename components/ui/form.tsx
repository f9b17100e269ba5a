import type { ComponentProps } from "react";
import { cn } from "./cn";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit: () => void;
}

/** A column of fields that submits without leaving the page. */
export function Form({ onSubmit, className, ...props }: FormProps) {
  return (
    <form
      className={cn("flex min-w-0 flex-col gap-5", className)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...props}
    />
  );
}
