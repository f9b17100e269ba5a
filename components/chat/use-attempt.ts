import { useEffect, useState } from "react";

/** The value of `load`, which must be stable, or its error and a way to try again. */
export function useAttempt<T>(load: () => Promise<T>): { value?: T; error?: unknown; retry: () => void } {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>();
  const isWanted = outcome === undefined;
  useEffect(() => {
    if (!isWanted) return;
    load().then(
      (value) => setOutcome({ value }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [load, isWanted]);
  return { ...outcome, retry: () => setOutcome(undefined) };
}
