import { EVENT_ID, getScalarValue, parseEvents } from "js-yaml";
import type { KeyPath } from "../intent";

const keyOf = (path: KeyPath) => path.join("\n");

/** Where each key and list item starts, by its path from the top of the document. */
function offsetsOf(text: string): Map<string, number> {
  const events = parseEvents(text, {});
  const offsets = new Map<string, number>();
  let next = 0;
  const isAtEnd = () => (events[next]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
  const note = (path: string) => {
    const event = events[next];
    const offset = event && ("valueStart" in event ? event.valueStart : "start" in event ? event.start : -1);
    if (offset !== undefined && offset >= 0 && !offsets.has(path)) offsets.set(path, offset);
  };
  function walk(prefix: string): void {
    const { type } = events[next++] ?? {};
    if (type === EVENT_ID.SCALAR || type === EVENT_ID.ALIAS) return;
    for (let index = 0; !isAtEnd(); index++) {
      const event = events[next];
      const isPair = type === EVENT_ID.MAPPING;
      const path = prefix + (isPair && event?.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : index);
      note(path);
      if (isPair) walk("?");
      walk(type === EVENT_ID.DOCUMENT ? "" : `${path}\n`);
    }
    next++;
  }
  while (next < events.length) walk("");
  return offsets;
}

export function lineAtOffset(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Finds the line of a path, or of the nearest thing that holds it. Only a file with a problem pays for the index. */
export function lineFinder(text: string): (path: KeyPath) => number {
  const found = new Map<string, number>();
  let offsets: WeakRef<Map<string, number>> | undefined;
  return (path) => {
    const known = found.get(keyOf(path));
    if (known) return known;
    const index = offsets?.deref() ?? offsetsOf(text);
    offsets = new WeakRef(index);
    let offset: number | undefined;
    for (let length = path.length; length > 0; length--) offset ??= index.get(keyOf(path.slice(0, length)));
    const line = lineAtOffset(text, offset ?? 0);
    found.set(keyOf(path), line);
    return line;
  };
}
