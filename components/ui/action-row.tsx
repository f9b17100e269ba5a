import type { ReactNode } from "react";

/** One line of a settings card: what a button does, and the button. */
export function ActionRow({
  title,
  description,
  children,
}: {
  title: string;
  description: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 px-5 py-4 not-first:border-t">
      <div className="min-w-0 flex-1 basis-56">
        <h3 className="truncate font-medium">{title}</h3>
        <p className="mt-0.5 text-muted-foreground">{description}</p>
      </div>
      {children}
    </div>
  );
}
