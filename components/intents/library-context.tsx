"use client";

import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useMemo, useState } from "react";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { AppError } from "@/lib/platform/errors";

const WAIT_SECONDS = 20;
const RETRY_MS = 3000;

interface Library {
  project: string;
  canEdit: boolean;
  /** Changes whenever the library may have, here or anywhere else. */
  stamp: string;
  refresh: () => void;
  /** The path of the open intent, which the address holds. */
  selected?: string;
  select: (path?: string) => void;
}

const LibraryContext = createContext<Library | undefined>(undefined);

/** The library's revision, kept current while the page is in view. */
function useRevision(project: string, first: number): number {
  const [revision, setRevision] = useState(first);
  useEffect(() => {
    const stop = new AbortController();
    async function follow() {
      while (!stop.signal.aborted) {
        const asked = { project, after: revision, waitSeconds: WAIT_SECONDS };
        // A hidden tab holds no connection open: a browser allows a site only a few.
        const answer = document.hidden
          ? undefined
          : await api.intents.changes(asked, { signal: stop.signal }).catch(() => undefined);
        if (answer) setRevision(answer.revision);
        if (answer && answer.revision !== revision) return;
        if (!answer) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    void follow();
    return () => stop.abort();
  }, [project, revision]);
  return revision;
}

function select(path?: string) {
  const query = path ? `?path=${encodeURIComponent(path).replaceAll("%2F", "/")}` : "";
  window.history.pushState(null, "", window.location.pathname + query);
}

export function LibraryProvider({ revision: first, children }: { revision: number; children: ReactNode }) {
  const { id: project, canEdit } = useProject();
  const selected = useSearchParams().get("path") ?? undefined;
  const [refreshes, setRefreshes] = useState(0);
  const stamp = `${useRevision(project, first)} ${refreshes}`;
  const library = useMemo(
    () => ({ project, canEdit, stamp, refresh: () => setRefreshes((count) => count + 1), selected, select }),
    [project, canEdit, stamp, selected],
  );
  return <LibraryContext value={library}>{children}</LibraryContext>;
}

export function useLibrary(): Library {
  const library = use(LibraryContext);
  if (!library) throw new Error("useLibrary() works only on the intents page.");
  return library;
}

const mayPass = (error: unknown) => error instanceof AppError && error.status >= 500;

/**
 * Loads again when `subject` or the library changes, and keeps the last value meanwhile.
 * It waits `delayMs` first, in case another change follows. An outage is waited out.
 */
export function useLive<Value>(subject: string, load: (project: string) => Promise<Value>, delayMs = 0) {
  const { project, stamp } = useLibrary();
  const [result, setResult] = useState<{ subject?: string; value?: Value; error?: unknown }>({});
  const loadNow = useEffectEvent(() => load(project));
  useEffect(() => {
    let isCurrent = true;
    const settle = (outcome: typeof result) => isCurrent && setResult(({ value }) => ({ value, ...outcome, subject }));
    async function attempt() {
      try {
        settle({ value: await loadNow() });
      } catch (error) {
        settle({ error });
        if (isCurrent && mayPass(error)) timer = setTimeout(attempt, RETRY_MS);
      }
    }
    let timer = setTimeout(attempt, delayMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [stamp, subject, delayMs]);
  return { value: result.value, error: result.error, isStale: result.subject !== subject };
}
