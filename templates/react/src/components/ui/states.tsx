import { clsx } from "clsx";
import { CircleAlert, Inbox, LockKeyhole, type LucideIcon, RotateCw, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { ApiError } from "../../lib/errors";
import { useParentPath } from "../../lib/routing";
import { useSignedIn } from "../../lib/session";
import { Button, ButtonLink } from "./button";

export function Skeleton({ className }: { className?: string }) {
  return <span className={clsx("block h-[0.85em] animate-pulse rounded-sm bg-border", className)} />;
}

/** Stands in for the first page until its script has loaded. */
export function PageSkeleton() {
  return (
    <div aria-busy className="mx-auto grid max-w-page gap-5">
      <Skeleton className="my-2 w-1/4 text-title" />
      <Skeleton className="h-[16rem]! rounded-card! opacity-50" />
    </div>
  );
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  description?: string;
  /** What the user can do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon = Inbox, title, description, children }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-[3rem] text-center">
      <span className="mb-2 grid size-control place-items-center rounded-control bg-muted text-muted-foreground">
        <Icon />
      </span>
      <p className="font-semibold">{title}</p>
      {description && <p className="max-w-md wrap-anywhere text-muted-foreground">{description}</p>}
      {children && <div className="mt-3 flex max-w-full flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

const statusOf = (error: Error) => (error instanceof ApiError ? error.status : undefined);

export function useSignInPath(): string {
  const { pathname, search } = useLocation();
  return `/sign-in?${new URLSearchParams({ next: pathname + search })}`;
}

/** Stands in for content that could not be loaded. */
export function ErrorState({ error, retry }: { error: Error; retry: () => void }) {
  const status = statusOf(error);
  const signedIn = useSignedIn();
  const signInPath = useSignInPath();
  const parentPath = useParentPath();
  const refusedTitle = !signedIn ? "Sign in to see this" : status === 401 ? "Your sign-in was refused" : "No access";
  return (
    <div role="alert">
      {status === 401 || status === 403 ? (
        <EmptyState icon={LockKeyhole} title={refusedTitle} description={error.message}>
          <ButtonLink to={signInPath} label={signedIn ? "Sign in again" : "Sign in"} />
        </EmptyState>
      ) : status === 404 ? (
        <EmptyState icon={SearchX} title="Not found" description={error.message}>
          <ButtonLink to={parentPath} label="Go back" />
        </EmptyState>
      ) : (
        <EmptyState icon={CircleAlert} title="This could not be loaded" description={error.message}>
          <Button icon={RotateCw} onClick={retry}>
            Try again
          </Button>
        </EmptyState>
      )}
    </div>
  );
}

/** Says why something that the user did has failed, beside what they entered. */
export function ErrorNotice({ error, details = [] }: { error: Error; details?: string[] }) {
  const isSigningIn = useLocation().pathname === "/sign-in";
  return (
    <div role="alert" className="flex gap-2 rounded-control bg-danger-soft p-3 text-danger-text">
      <CircleAlert className="mt-0.5" />
      <div className="grid min-w-0 gap-1 wrap-anywhere">
        <p>{error.message}</p>
        {details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
        {statusOf(error) === 401 && !isSigningIn && (
          <Link to="/sign-in" target="_blank" className="font-medium underline">
            Sign in in a new tab, then try again here
          </Link>
        )}
      </div>
    </div>
  );
}
