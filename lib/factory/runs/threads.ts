import { Worker } from "node:worker_threads";
import { packagePath } from "@/lib/platform/package-root";

/** A second run on a thread takes half the time, but a thread that has run holds three times the memory. */
const WARM_MS = 60_000;
/** Loading a thread at once would compete with the storing of the last one's result. */
const STORING_MS = 1000;

interface Spare {
  thread: Worker;
  memoryMb: number;
  /** Ends a thread that has run, once no run has wanted it for a while. */
  timer?: NodeJS.Timeout;
}

let spare: Spare | undefined;
/** The heap limit of the thread that a worker always keeps loaded, if this process is one. */
let standbyMemoryMb: number | undefined;

function startThread(memoryMb: number): Worker {
  return new Worker(packagePath("dist", "factory-thread.mjs"), {
    resourceLimits: { maxOldGenerationSizeMb: memoryMb },
  });
}

function keep(thread: Worker, memoryMb: number, timer?: NodeJS.Timeout): void {
  spare = { thread, memoryMb, timer };
  // A spare that fails is forgotten, and the next run meets the cause on a thread of its own.
  thread.on("error", () => spare?.thread === thread && takeSpare()).unref();
}

function takeSpare(): Worker | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken?.thread;
}

function restock(): void {
  if (!spare && standbyMemoryMb) keep(startThread(standbyMemoryMb), standbyMemoryMb);
}

/** From now on, one thread has the factory's code loaded before a run asks for it. */
export function keepThreadReady(memoryMb: number): void {
  standbyMemoryMb = memoryMb;
  restock();
}

/** A thread for one run at a time. Hand it to `releaseThread` afterwards. */
export function acquireThread(memoryMb: number): Worker {
  const thread = (spare?.memoryMb === memoryMb && takeSpare()) || startThread(memoryMb);
  thread.removeAllListeners("error").ref();
  return thread;
}

export async function releaseThread(thread: Worker, memoryMb: number, isReusable: boolean): Promise<void> {
  thread.removeAllListeners("message");
  if (isReusable && !spare?.timer) {
    const unused = takeSpare();
    const retire = () => void takeSpare()?.terminate().then(restock);
    keep(thread.removeAllListeners("error"), memoryMb, setTimeout(retire, WARM_MS).unref());
    await unused?.terminate();
  } else {
    await thread.terminate();
    setTimeout(restock, STORING_MS).unref();
  }
}
