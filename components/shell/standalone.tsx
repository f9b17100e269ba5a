import type { ReactNode } from "react";
import { LogoMark } from "./logo";

interface StandaloneProps {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}

/** The frame of a page that has no sidebar: signing in, uploading by link, and dead ends. */
export function Standalone({ title, description, children }: StandaloneProps) {
  return (
    <main className="flex min-h-dvh justify-center bg-sidebar px-4 pt-[16vh] pb-16">
      <div className="flex w-full max-w-sm min-w-0 flex-col gap-6">
        <header className="flex flex-col items-center text-center">
          <LogoMark className="mb-5 size-10" />
          <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {description && <p className="mt-1.5 text-balance wrap-anywhere text-muted-foreground">{description}</p>}
        </header>
        {children}
      </div>
    </main>
  );
}
