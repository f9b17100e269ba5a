import type { StoredEvent } from "@/lib/chat";
import { log } from "@/lib/platform/log";

const KEEP_ALIVE_MS = 10_000;

const frame = ([number, type, data]: StoredEvent) => `event: ${type}\ndata: ${data}\nid: ${number}\n\n`;

async function* frames(batches: AsyncIterable<StoredEvent[]>, isGone: () => boolean): AsyncGenerator<string> {
  let sentAt = -Infinity;
  try {
    for await (const events of batches) {
      if (isGone()) return;
      if (events.length === 0 && performance.now() - sentAt < KEEP_ALIVE_MS) continue;
      sentAt = performance.now();
      // The comment gets the headers sent, and keeps proxies from closing a quiet stream.
      yield events.map(frame).join("") || ": waiting\n\n";
    }
  } catch (err) {
    // A stream that ends with no `done` or `error` tells its client to reconnect.
    log().warn({ err }, "A chat stream was cut short");
  }
}

/** Server-sent events. A client that leaves stops this stream and nothing else. */
export function eventStream(batches: AsyncIterable<StoredEvent[]>, headers: Record<string, string>): Response {
  let isGone = false;
  const source = frames(batches, () => isGone);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await source.next();
      if (isGone) return;
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
    cancel() {
      isGone = true;
      void source.return(undefined);
    },
  });
  return new Response(body, {
    headers: {
      ...headers,
      "content-type": "text/event-stream",
      // Compression and proxy buffers would both hold tokens back.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
