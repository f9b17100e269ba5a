import { type Event, EVENT_ID, getScalarValue, parseEvents } from "js-yaml";
import type { KeyPath } from "../intent";

/** The index just past the node that starts at `start`. */
function after(events: Event[], start: number): number {
  let index = start;
  let depth = 0;
  do {
    const type = events[index++]?.type ?? EVENT_ID.POP;
    if (type === EVENT_ID.POP) depth--;
    else if (type !== EVENT_ID.SCALAR && type !== EVENT_ID.ALIAS) depth++;
  } while (depth > 0);
  return index;
}

/** The index of a map's key or a list's item. */
function childOf(events: Event[], source: string, parent: number, key: string | number): number | undefined {
  const type = events[parent]?.type;
  if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) return undefined;
  for (let index = parent + 1, position = 0; ; position++) {
    const event = events[index];
    if (!event || event.type === EVENT_ID.POP) return undefined;
    const name =
      type === EVENT_ID.SEQUENCE ? position : event.type === EVENT_ID.SCALAR && getScalarValue(source, event);
    if (name === key) return index;
    index = after(events, type === EVENT_ID.MAPPING ? after(events, index) : index);
  }
}

/** Where the path starts in the first document that has any of it, or where the nearest thing that holds it does. */
function offsetOf(events: Event[], source: string, path: KeyPath): number {
  let offset = -1;
  for (let document = 0; offset < 0 && document < events.length; document = after(events, document)) {
    let node = document + 1;
    for (const key of path) {
      const child = childOf(events, source, node, key);
      const event = events[child ?? -1];
      if (child === undefined || !event) break;
      offset = Math.max(offset, "valueStart" in event ? event.valueStart : "start" in event ? event.start : -1);
      node = typeof key === "number" ? child : after(events, child);
    }
  }
  return offset;
}

function lineAtOffset(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Finds lines by path. A parse's events are too large to keep for every file, so only the lines found are kept. */
export class Lines {
  private readonly found = new Map<string, number>();
  private reparsed?: WeakRef<Event[]>;

  constructor(private readonly source: string) {}

  /** With no events given, a line that is not known yet costs another parse. */
  of(path: KeyPath, events?: Event[]): number {
    const key = path.join("\n");
    const line = this.found.get(key) ?? lineAtOffset(this.source, offsetOf(events ?? this.events(), this.source, path));
    this.found.set(key, line);
    return line;
  }

  private events(): Event[] {
    const events = this.reparsed?.deref() ?? parseEvents(this.source, {});
    this.reparsed = new WeakRef(events);
    return events;
  }
}
