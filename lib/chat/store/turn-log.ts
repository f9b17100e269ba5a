import { setTimeout as sleep } from "node:timers/promises";
import type { ModelMessage } from "ai";
import { pool } from "@/lib/platform/database/pool";
import { toAppError } from "@/lib/platform/operation/failure";
import type { ChatEvent, NumberedEvent } from "../schemas";
import { turnChanges, turnsHere } from "./local";

export const LEASE_SECONDS = 12;
const RENEW_MS = 1000;
const WATCH_MS = 100;
/** Tokens that come faster than this share a write. */
const WRITE_GAP_MS = 25;
const WRITE_ATTEMPTS = 20;
const RETRY_MS = 500;

// One statement, which does nothing once the turn has ended. Repeating it after a lost answer does no harm.
const WRITE = `
  WITH turn AS (
    UPDATE chat_turns SET last_event = $2, lease_until = now() + interval '${LEASE_SECONDS} seconds',
      model_messages = coalesce($3, model_messages), saved_through = coalesce($4, saved_through)
    WHERE id = $1 AND reply IS NULL RETURNING id),
  added AS (
    INSERT INTO chat_events (turn_id, number, type, data)
    SELECT id, number, type, data FROM turn, unnest($5::int[], $6::text[], $7::text[]) AS event (number, type, data)
    ON CONFLICT DO NOTHING)
  SELECT FROM turn`;

/** Writes a running turn's events and holds its lease. A client only ever sees an event that has been stored. */
export class TurnLog {
  readonly #turnId: string;
  readonly #stop = new AbortController();
  readonly #underway = Promise.withResolvers<undefined>();
  readonly #watch: NodeJS.Timeout;
  #lastEvent: number;
  #events: NumberedEvent[] = [];
  #saved?: { json: string; through: number };
  #writing = Promise.resolve();
  #timer?: NodeJS.Timeout;
  #wroteAt = performance.now() - WRITE_GAP_MS;
  #isWatching = false;

  /** Aborts when the turn has been ended or deleted from outside, or can no longer be stored. */
  readonly signal = this.#stop.signal;
  readonly underway = this.#underway.promise;

  constructor(turnId: string, afterEvent: number) {
    this.#turnId = turnId;
    this.#lastEvent = afterEvent;
    turnsHere().set(turnId, this.#stop);
    this.#watch = setInterval(() => void this.#check(), WATCH_MS);
  }

  markUnderway(): void {
    this.#underway.resolve(undefined);
  }

  /** Gives the event's number. */
  emit(event: ChatEvent): number {
    this.markUnderway();
    this.#events.push({ ...event, number: ++this.#lastEvent });
    this.#writeSoon();
    return this.#lastEvent;
  }

  save(messages: ModelMessage[]): void {
    this.#saved = { json: JSON.stringify(messages), through: this.#lastEvent };
    this.#writeSoon();
  }

  /** Never rejects: a failure aborts `signal`. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(() => this.#write()));
  }

  async close(): Promise<void> {
    clearInterval(this.#watch);
    await this.flush();
    turnsHere().delete(this.#turnId);
    turnChanges().emit(this.#turnId);
  }

  #writeSoon(): void {
    this.#timer ??= setTimeout(() => void this.flush(), Math.max(0, this.#wroteAt + WRITE_GAP_MS - performance.now()));
  }

  async #write(): Promise<void> {
    clearTimeout(this.#timer);
    const [events, saved] = [this.#events, this.#saved];
    [this.#events, this.#saved, this.#timer] = [[], undefined, undefined];
    this.#wroteAt = performance.now();
    const values = [
      this.#turnId,
      this.#lastEvent,
      saved?.json,
      saved?.through,
      events.map(({ number }) => number),
      events.map(({ type }) => type),
      events.map(({ data }) => JSON.stringify(data)),
    ];
    for (let attempt = 1; !this.signal.aborted; attempt++) {
      try {
        if ((await pool().query(WRITE, values)).rowCount === 0) this.#stop.abort();
        return void turnChanges().emit(this.#turnId);
      } catch (error) {
        if (attempt === WRITE_ATTEMPTS) this.#stop.abort(toAppError(error));
        else await sleep(RETRY_MS);
      }
    }
  }

  async #check(): Promise<void> {
    if (this.#isWatching) return;
    this.#isWatching = true;
    const quietMs = performance.now() - this.#wroteAt;
    // A write finds out by itself, and it is the next write that answers for a database that is away.
    if (quietMs > RENEW_MS) await this.flush();
    else if (quietMs > WATCH_MS / 4) {
      const running = pool().query("SELECT FROM chat_turns WHERE id = $1 AND reply IS NULL", [this.#turnId]);
      if ((await running.catch(() => undefined))?.rowCount === 0) this.#stop.abort();
    }
    this.#isWatching = false;
  }
}
