import { useEffect, useEffectEvent } from "react";

/** Calls `poll` while `active`, pausing between the end of one call and the next, and not in a hidden tab. */
export function usePolling(active: boolean, pauseMs: number, poll: () => unknown): void {
  const pollOnce = useEffectEvent(poll);
  useEffect(() => {
    if (!active) return;
    let stopped = false;
    async function repeat() {
      if (!document.hidden) await pollOnce();
      if (!stopped) timer = setTimeout(repeat, pauseMs);
    }
    let timer = setTimeout(repeat, pauseMs);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [active, pauseMs]);
}
