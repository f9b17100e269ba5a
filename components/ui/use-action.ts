import { useState, useTransition } from "react";

/**
 * Runs a write and keeps its pending state and error. It runs as a transition, so a form's fields keep what was typed
 * when it fails.
 */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<unknown>();

  function run(...args: Args): void {
    if (pending) return;
    setError(undefined);
    startTransition(async () => {
      try {
        await action(...args);
      } catch (cause) {
        setError(cause);
      }
    });
  }

  return { run, pending, error };
}
