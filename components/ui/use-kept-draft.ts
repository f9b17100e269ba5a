import { useMemo, useSyncExternalStore } from "react";
import type * as z from "zod";

// A card's sandbox has no storage, and a browser's can be full, so drafts are held here first.
const held = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): string | null {
  try {
    if (!held.has(key)) held.set(key, localStorage.getItem(key));
  } catch {
    held.set(key, null);
  }
  return held.get(key) ?? null;
}

function write(key: string, text: string | null): void {
  held.set(key, text);
  for (const listener of listeners) listener();
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // The draft then lasts as long as the page.
  }
}

function parse<T>(text: string | null, schema: z.ZodType<T>): T | undefined {
  try {
    return text === null ? undefined : schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Unsaved input that survives a reload, a failed save and a closed tab. Set it to `undefined` to discard it. */
export function useKeptDraft<T>(name: string, schema: z.ZodType<T>): [T | undefined, (draft: T | undefined) => void] {
  const key = `launchloom:draft:${name}`;
  const text = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  const draft = useMemo(() => parse(text, schema), [text, schema]);
  return [draft, (next) => write(key, next === undefined ? null : JSON.stringify(next))];
}
