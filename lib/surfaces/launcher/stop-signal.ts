/**
 * Resolves when this process should stop: on a signal, or when the process that started it has gone.
 * A second Ctrl-C does not cut the clean-up short, because a terminal and a parent often both send one.
 */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
    if (process.channel) process.once("disconnect", resolve);
    else if (process.send) resolve();
  });
}

/** Tells the launcher, if one started this process, that it is ready. */
export function announceReady(): void {
  if (process.connected) process.send?.("ready");
}
