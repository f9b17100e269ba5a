import { EventEmitter } from "node:events";
import { singleton } from "@/lib/platform/singleton";

// Short cuts within one process. Nothing depends on them: other processes learn the same by polling.

/** Emits a turn's id when its row has changed. */
export const turnChanges = (): EventEmitter => singleton("chat.changes", () => new EventEmitter().setMaxListeners(0));

/** The turns that this process is running, each with the means to stop it. */
export const turnsHere = (): Map<string, AbortController> => singleton("chat.turns", () => new Map());
