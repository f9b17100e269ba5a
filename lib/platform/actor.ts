import { AsyncLocalStorage } from "node:async_hooks";
import { singleton } from "./singleton";

const actors = () => singleton("actor", () => new AsyncLocalStorage<string | undefined>());

/** Files stored and models called while `work` runs count against this user's allowances. */
export function onBehalfOf<T>(userId: string | null | undefined, work: () => T): T {
  return actors().run(userId ?? undefined, work);
}

export function actingUserId(): string | undefined {
  return actors().getStore();
}
