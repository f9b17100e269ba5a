import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, constants, setPriority } from "node:os";

const LOWERED = constants.priority.PRIORITY_BELOW_NORMAL;

/** V8 compiles and collects garbage on these, which is a third of a large run's work. Node.js 22 may not name them. */
const helperThreads = () =>
  readdirSync("/proc/self/task").filter((id) => readFileSync(`/proc/self/task/${id}/comm`, "utf8") === "V8Worker\n");

/** Lets requests on this machine go before the calling thread and the process's helpers. Neither gets its place back. */
export function giveWay(): void {
  // esbuild would take every core. A thread has its own copy of the environment.
  process.env.GOMAXPROCS ??= String(Math.max(1, availableParallelism() - 1));
  // On Linux a priority belongs to the thread. Elsewhere it would slow the whole worker for good.
  if (process.platform !== "linux") return;
  try {
    setPriority(LOWERED);
    for (const id of helperThreads()) setPriority(Number(id), LOWERED);
  } catch {
    // The worker's own is lower already, or a thread has just ended.
  }
}
