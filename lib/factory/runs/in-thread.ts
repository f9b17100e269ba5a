import { Worker } from "node:worker_threads";
import { AppError, systemCodeOf } from "@/lib/platform/errors";
import { packagePath } from "@/lib/platform/package-root";
import type { FactoryInput, StageEvent } from "../core";
import type { ThreadMessage, ThreadOutcome } from "./thread";

export interface ThreadLimits {
  memoryMb: number;
  stageSeconds: number;
}

const LIMITS: ThreadLimits = { memoryMb: 2048, stageSeconds: 120 };

function overLimit(what: string): AppError {
  return new AppError("PAYLOAD_TOO_LARGE", `The run was stopped because ${what}.`, {
    suggestions: ["Split the document, or run `launchloom generate`, which has no such limit."],
  });
}

/** Runs the factory on a thread, so that the worker keeps its heartbeat and a runaway run can be ended. */
export async function runInThread(
  input: FactoryInput,
  onStage: (event: StageEvent) => void,
  signal: AbortSignal,
  { memoryMb, stageSeconds }: ThreadLimits = LIMITS,
): Promise<ThreadOutcome> {
  const { promise, resolve, reject } = Promise.withResolvers<ThreadOutcome>();
  const thread = new Worker(packagePath("dist", "factory-thread.mjs"), {
    workerData: input,
    resourceLimits: { maxOldGenerationSizeMb: memoryMb },
  });
  const clock = setTimeout(() => reject(overLimit(`a stage took over ${stageSeconds} seconds`)), stageSeconds * 1000);
  const onAbort = () => reject(signal.reason);
  signal.addEventListener("abort", onAbort);
  thread.on("message", (message: ThreadMessage) => {
    if ("outcome" in message) return resolve(message.outcome);
    clock.refresh();
    onStage(message.stage);
  });
  thread.on("error", (error) => {
    const isOutOfMemory = systemCodeOf(error) === "ERR_WORKER_OUT_OF_MEMORY";
    reject(isOutOfMemory ? overLimit(`it needed over ${memoryMb} MB of memory`) : error);
  });
  thread.on("exit", () => reject(new Error("The factory's thread ended with no result")));
  try {
    return await promise;
  } finally {
    clearTimeout(clock);
    signal.removeEventListener("abort", onAbort);
    await thread.terminate();
  }
}
