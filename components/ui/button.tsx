import { LoaderCircle } from "lucide-react";
import { Slot } from "radix-ui";
import type { ComponentProps } from "react";
import { cn } from "./cn";

const VARIANTS = {
  primary: "bg-primary text-primary-foreground shadow-xs hover:bg-primary/85",
  secondary: "border border-input bg-card shadow-xs hover:bg-muted",
  ghost: "text-muted-foreground hover:bg-muted hover:text-foreground",
  danger: "bg-danger text-primary-foreground shadow-xs hover:bg-danger/90",
};

const SIZES = {
  md: "h-9 gap-2 px-3.5",
  sm: "h-8 gap-1.5 px-2.5",
  icon: "size-8",
};

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the keyboard's focus. */
  pending?: boolean;
  /** Styles the only child, such as a link, as a button. */
  asChild?: boolean;
}

export function Button({ variant = "secondary", size = "md", pending, asChild, className, ...props }: ButtonProps) {
  const classes = cn(
    "inline-flex shrink-0 items-center justify-center rounded-md text-sm font-medium whitespace-nowrap transition-colors select-none disabled:pointer-events-none disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
  if (asChild) return <Slot.Root className={classes} {...props} />;
  if (!pending) return <button type="button" className={classes} {...props} />;
  return (
    <button
      {...props}
      type="button"
      onClick={undefined}
      aria-disabled
      aria-busy
      className={cn(classes, "pointer-events-none opacity-80 [&>svg:not(:first-child)]:hidden")}
    >
      <LoaderCircle className="animate-spin" />
      {props.children}
    </button>
  );
}
