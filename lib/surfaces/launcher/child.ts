import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { packagePath } from "@/lib/platform/package-root";

const RESTART_AFTER_MS = 1000;
const KILL_AFTER_MS = 25_000;

export interface Child {
  /** Rejects if the first process ends before it is ready. */
  ready: Promise<void>;
  stop(): Promise<void>;
}

/** Runs a bundle from `dist`, and starts it again whenever it dies. It exits by itself if we are killed. */
export function superviseChild(name: string, bundle: string, args: string[]): Child {
  const ready = Promise.withResolvers<void>();
  let child: ChildProcess;
  let restart: NodeJS.Timeout | undefined;
  let stopping = false;

  function launch(): void {
    // Standard output is kept for the launcher's own few lines.
    child = fork(packagePath("dist", bundle), args, { stdio: ["ignore", 2, 2, "ipc"] });
    child.once("message", () => ready.resolve());
    child.once("exit", (code, signal) => {
      if (stopping) return;
      const suggestions = ["Its own message is above."];
      ready.reject(new AppError("SETUP_ERROR", `The ${name} stopped while starting.`, { suggestions }));
      restart = setTimeout(() => {
        log().error({ code, signal }, `The ${name} stopped, and is being started again`);
        launch();
      }, RESTART_AFTER_MS);
    });
  }

  async function stop(): Promise<void> {
    stopping = true;
    clearTimeout(restart);
    if (child.exitCode !== null || child.signalCode !== null) return;
    const kill = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
    child.kill("SIGTERM");
    await once(child, "exit");
    clearTimeout(kill);
  }

  launch();
  return { ready: ready.promise, stop };
}
