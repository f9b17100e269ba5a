import { useSyncExternalStore } from "react";
import { stored } from "./storage";

/** Something that goes with every request. */
export interface Credential {
  in: "header" | "query" | "cookie";
  name: string;
  value: string;
}

const saved = stored<Credential[]>("credentials");
const listeners = new Set<() => void>();

export function credentials(): Credential[] {
  return saved.get() ?? [];
}

/** Signs in; or, given none, signs out. */
export function setCredentials(next: Credential[]): void {
  saved.set(next.length > 0 ? next : undefined);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

export function useSignedIn(): boolean {
  return useSyncExternalStore(subscribe, () => credentials().length > 0);
}

export function authorization(value: string): Credential {
  return { in: "header", name: "Authorization", value };
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes));
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${toBase64(new TextEncoder().encode(`${user}:${password}`))}`;
}
