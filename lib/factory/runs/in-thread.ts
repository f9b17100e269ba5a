import { AppError, systemCodeOf } from "@/lib/platform/errors";
import type { Adviser } from "../advice/advice";
import type { StageEvent } from "../core";
import { LIMITS } from "../protocol/limits";
import type { ThreadMessage, ThreadOutcome, ThreadRequest } from "./thread";
import { acquireThread, keepThreadReady, releaseThread } from "./threads";

export interface ThreadLimits {
  memoryMb: number;
  stageSeconds: number;
}

export const THREAD_LIMITS: ThreadLimits = { memoryMb: 2048, stageSeconds: LIMITS.stageSeconds };

export const prepareForRuns = (): void => keepThreadReady(THREAD_LIMITS.memoryMb);

export interface ThreadListener {
  onStage(event: StageEvent): void;
  /** With no bytes, the snapshot is that of the stage before. */
  onSnapshot(stage: number, bytes?: Uint8Array): void;
  /** It runs here, since the thread has neither settings nor a network, and it keeps its own time. */
  adviser?: Adviser;
}

function overLimit(what: string): AppError {
  return new AppError("PAYLOAD_TOO_LARGE", `The run was stopped because ${what}.`, {
    suggestions: ["Resume it, split the document, or run `launchloom generate`, which has no such limit."],
  });
}

/** Runs the factory on a thread, so that the worker keeps its heartbeat and a runaway run can be ended. */
export async function runInThread(
  request: ThreadRequest,
  listener: ThreadListener,
  signal: AbortSignal,
  { memoryMb, stageSeconds }: ThreadLimits,
): Promise<ThreadOutcome> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<ThreadOutcome>();
  const thread = acquireThread(memoryMb);
  let isReusable = false;
  let isAdvising = false;
  let outcome: ThreadOutcome | undefined;
  const clock = setTimeout(() => {
    if (!isAdvising) reject(overLimit(`a stage took over ${stageSeconds} seconds`));
  }, stageSeconds * 1000);
  const onAbort = () => reject(signal.reason);
  signal.addEventListener("abort", onAbort);

  async function receive(message: ThreadMessage): Promise<void> {
    if ("preview" in message) {
      ({ isReusable } = message);
      return outcome && resolve({ ...outcome, preview: message.preview });
    }
    if ("snapshot" in message) return listener.onSnapshot(message.snapshot.stage, message.snapshot.bytes);
    if ("outcome" in message) outcome = message.outcome;
    else if ("stage" in message) listener.onStage(message.stage);
    else {
      isAdvising = true;
      thread.postMessage(await listener.adviser?.(message.question));
      isAdvising = false;
    }
    clock.refresh();
  }
  thread.on("message", (message: ThreadMessage) => void receive(message).catch(reject));
  thread.on("error", (error) => {
    const isOutOfMemory = systemCodeOf(error) === "ERR_WORKER_OUT_OF_MEMORY";
    reject(isOutOfMemory ? overLimit(`it needed over ${memoryMb} MB of memory`) : error);
  });
  const onExit = () => reject(new Error("The factory's thread ended with no result"));
  thread.on("exit", onExit);
  thread.postMessage({ ...request, hasAdviser: listener.adviser !== undefined });
  try {
    return await promise;
  } catch (failure) {
    if (!outcome || signal.aborted) throw failure;
    return { ...outcome, preview: { failure } };
  } finally {
    clearTimeout(clock);
    signal.removeEventListener("abort", onAbort);
    await releaseThread(thread.off("exit", onExit), memoryMb, isReusable);
  }
}
