import { createParser } from "eventsource-parser";
import type { Attachment, NumberedEvent } from "@/lib/chat/schemas";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;
/** The server says something every ten seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 30_000;

export interface Draft {
  message: string;
  attachments: Attachment[];
}

/** A message on its way. Its key makes it safe to send again when the answer was lost. */
export interface Outgoing extends Draft {
  key: string;
  replaces?: string;
}

/** Gives nothing when the server cannot be reached. */
export function postMessage(
  { key, message, attachments, replaces }: Outgoing,
  place: { project: string; sessionId?: string },
  signal: AbortSignal,
): Promise<Response | undefined> {
  return fetch("/api/chat", {
    method: "POST",
    headers: { "content-type": "application/json", "idempotency-key": key, prefer: "respond-async" },
    body: JSON.stringify({ message, attachments, replaces, ...place }),
    signal,
  }).catch(() => undefined);
}

export function requestEvents(conversationId: string, after: number, signal: AbortSignal) {
  return fetch(`/api/chat/${conversationId}/events?after=${after}`, { signal }).catch(() => undefined);
}

export function requestCancel(conversationId: string): Promise<Response | undefined> {
  const headers = { "content-type": "application/json" };
  return fetch("/api/cancel", { method: "POST", headers, body: JSON.stringify({ conversationId }) }).catch(
    () => undefined,
  );
}

/** Resolves when the stream ends, however it ends. */
export async function readEvents(response: Response, onEvent: (event: NumberedEvent) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({
    onEvent: ({ id, event, data }) =>
      onEvent({ number: Number(id), type: event, data: JSON.parse(data) } as NumberedEvent),
  });
  while (reader) {
    const silence = setTimeout(() => void reader.cancel(), SILENCE_MS);
    const chunk = await reader.read().catch(() => undefined);
    clearTimeout(silence);
    if (!chunk || chunk.done) return;
    parser.feed(chunk.value);
  }
}

/** Waits longer after each failure, but no longer than it takes the network to come back. */
export function backOff(failures: number, signal: AbortSignal): Promise<void> {
  const over = AbortSignal.any([signal, AbortSignal.timeout(Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS))]);
  return new Promise((resolve) => {
    if (over.aborted) resolve();
    over.addEventListener("abort", () => resolve());
    window.addEventListener("online", () => resolve(), { signal: over });
  });
}
