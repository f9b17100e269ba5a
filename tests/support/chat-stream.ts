import { EventSourceParserStream } from "eventsource-parser/stream";

export interface Heard {
  id: number;
  type: string;
  data: ReturnType<typeof JSON.parse>;
  at: number;
}

/** Reads a chat stream as an outside client would. */
export function listen(response: Response) {
  if (response.status !== 200 || !response.body) throw new Error(`Expected a stream, and got ${response.status}.`);
  const reader = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  const events: Heard[] = [];
  /** Reads up to the next event of a type, or to the end. */
  async function until(type?: string): Promise<Heard> {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const { id, event = "", data } = next.value;
      const heard = { id: Number(id), type: event, data: JSON.parse(data), at: performance.now() };
      events.push(heard);
      if (event === type) return heard;
    }
    if (type) throw new Error(`The stream ended with no ${type}: ${JSON.stringify(events.slice(-3))}`);
    return events[events.length - 1];
  }
  return {
    id: response.headers.get("mcp-session-id") ?? "",
    turnId: response.headers.get("x-turn-id") ?? "",
    events,
    until,
    hangUp: () => reader.cancel(),
    text: () => events.map(({ type, data }) => (type === "token" ? data.content : "")).join(""),
    dataOf: (type: string) => events.filter((event) => event.type === type).map(({ data }) => data),
  };
}
