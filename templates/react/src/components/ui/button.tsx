import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link, type LinkProps } from "react-router";

const VARIANTS = {
  primary: "border-transparent bg-primary text-on-primary hover:bg-primary-hover",
  secondary: "border-input/60 bg-surface shadow-card hover:bg-muted",
  ghost: "border-transparent text-muted-foreground hover:bg-muted hover:text-foreground",
  danger: "border-transparent bg-danger text-on-danger hover:bg-danger-hover",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
}

function classesOf(variant: Look["variant"] = "secondary", iconOnly = false): string {
  return clsx(
    "inline-flex h-control max-w-full shrink-0 items-center justify-center gap-2 rounded-control border font-medium",
    "whitespace-nowrap transition-colors disabled:pointer-events-none disabled:opacity-50",
    iconOnly ? "w-control" : "px-3",
    VARIANTS[variant],
  );
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  busy?: boolean;
}

/** With an icon and no children, give it an `aria-label`. */
export function Button({ variant, icon: Icon, busy, className, children, disabled, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      disabled={disabled || busy}
      className={clsx(classesOf(variant, !children), className)}
      {...props}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children && <span className="truncate">{children}</span>}
    </button>
  );
}

interface ButtonLinkProps extends Look, Omit<LinkProps, "to" | "children"> {
  to: string | undefined;
  label: string;
}

export function ButtonLink({ variant, icon: Icon, to, label, className, ...props }: ButtonLinkProps) {
  if (!to) return null;
  return (
    <Link to={to} className={clsx(classesOf(variant), className)} {...props}>
      {Icon && <Icon />}
      <span className="truncate">{label}</span>
    </Link>
  );
}
