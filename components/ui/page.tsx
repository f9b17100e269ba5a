import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

/** The column that every dashboard page sits in. */
export function Page({ className, ...props }: ComponentProps<"div">) {
  return (
    <div
      className={cn("mx-auto flex w-full max-w-6xl flex-col gap-8 px-4 pt-6 pb-16 sm:px-8 lg:pt-10", className)}
      {...props}
    />
  );
}

interface HeadingProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

interface PageHeaderProps extends HeadingProps {
  /** Sits beside the title: a `Status` or `Badge`. */
  status?: ReactNode;
  /** The list that a detail page belongs to. */
  back?: { href: string; label: string };
}

export function PageHeader({ title, description, actions, status, back }: PageHeaderProps) {
  return (
    <header className="flex min-h-14 flex-wrap items-start justify-between gap-x-6 gap-y-4">
      <div className="min-w-0 flex-1 basis-64">
        <div className="flex h-8 items-center gap-2.5">
          {back && (
            <Link
              href={back.href}
              className="flex shrink-0 items-center gap-2.5 rounded-sm text-xl tracking-tight text-muted-foreground transition-colors hover:text-foreground"
            >
              <ChevronLeft className="size-5 sm:hidden" />
              <span className="max-sm:sr-only">{back.label}</span>
              <span aria-hidden className="text-input max-sm:hidden">
                /
              </span>
            </Link>
          )}
          <h1 className="truncate text-xl font-semibold tracking-tight">{title}</h1>
          {status}
        </div>
        {description && <p className="mt-1 max-w-2xl wrap-anywhere text-muted-foreground">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

interface SectionProps extends HeadingProps {
  className?: string;
  children: ReactNode;
}

export function Section({ title, description, actions, className, children }: SectionProps) {
  return (
    <section className={cn("flex min-w-0 flex-col gap-3", className)}>
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-40">
          <h2 className="text-base font-semibold tracking-tight">{title}</h2>
          {description && <p className="mt-0.5 text-muted-foreground">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
