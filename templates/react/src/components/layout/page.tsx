import { clsx } from "clsx";
import { type ReactNode, useEffect } from "react";
import { useApp } from "../../lib/config";
import { rememberTitle, useTrail } from "../../lib/routing";
import { textOf } from "../../lib/values";

interface PageProps {
  title: string;
  /** The name of the record that the page shows. Once it has loaded, it takes the title's place. */
  name?: unknown;
  description?: string;
  actions?: ReactNode;
  /** Keeps a form to a readable width. */
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, name, description, actions, narrow, children }: PageProps) {
  const appName = useApp().config.name;
  const here = useTrail().at(-1)?.to;
  const recordName = typeof name === "number" || typeof name === "bigint" ? `${title} ${name}` : textOf(name);
  const heading = recordName || title;

  useEffect(() => {
    document.title = heading === appName ? appName : `${heading} · ${appName}`;
    if (here && recordName) rememberTitle(here, recordName);
  }, [appName, heading, here, recordName]);

  return (
    <div className="mx-auto max-w-page">
      <div className={clsx("grid grid-cols-1 gap-4", narrow && "max-w-3xl")}>
        <div className="mb-1 flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
          <div className={clsx("min-w-0 flex-auto", description && "basis-[18rem]")}>
            <h1 className="line-clamp-2 py-0.5 text-title font-semibold tracking-tight wrap-anywhere">{heading}</h1>
            {description && <p className="max-w-3xl wrap-anywhere text-muted-foreground">{description}</p>}
          </div>
          {actions && <div className="flex max-w-full flex-wrap gap-2">{actions}</div>}
        </div>
        {children}
      </div>
    </div>
  );
}
