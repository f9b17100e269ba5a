import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

export function Links({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <section className="mt-2 grid grid-cols-1 gap-3">
      {title && <h2 className="text-heading font-semibold">{title}</h2>}
      <div className="grid grid-cols-cards gap-2">{children}</div>
    </section>
  );
}

export function LinkTile({ to, label }: { to: string | undefined; label: string }) {
  if (!to) return null;
  return (
    <Link
      to={to}
      title={label}
      className="flex h-row items-center justify-between gap-2 rounded-card border bg-surface px-4 font-medium shadow-card transition-colors hover:bg-muted"
    >
      <span className="truncate">{label}</span>
      <ChevronRight className="text-muted-foreground" />
    </Link>
  );
}
