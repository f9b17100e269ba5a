import { api } from "@/components/api/client";
import { applyEvent, emptyReply } from "@/lib/chat/core";
import type { NumberedEvent, ToolCall, Turn } from "@/lib/chat/schemas";
import { loadDraft, NO_DRAFT, storeDraft } from "./drafts";
import { EXPIRED, FAILED, INTERRUPTED, OFFLINE, problemOfError, problemOfResponse, type Problem } from "./problems";
import { backOff, postMessage, readEvents, requestCancel, requestEvents, type Draft, type Outgoing } from "./transport";

/** Tokens that arrive within this share a paint. */
const PAINT_MS = 30;

export interface ChatState {
  id?: string;
  title?: string;
  turns: Turn[];
  draft: Draft;
  phase: "loading" | "missing" | "idle" | "sending" | "replying";
  problem?: Problem;
  /** Does again what the problem stopped. */
  retry?: () => void;
}

const isSilentFailure = ({ reply }: Turn) => reply.status === "failed" && !reply.text && reply.calls.length === 0;

/** One open conversation: its turns, its draft and its connection. */
export class ChatSession {
  readonly hasModel: boolean;
  readonly #projectId: string;
  readonly #listeners = new Set<() => void>();
  #state: ChatState;
  #connection = new AbortController();
  #paint?: ReturnType<typeof setTimeout>;

  constructor(projectId: string, id: string | undefined, hasModel: boolean) {
    this.hasModel = hasModel;
    this.#projectId = projectId;
    this.#state = { id, turns: [], draft: NO_DRAFT, phase: id ? "loading" : "idle" };
  }

  readonly getState = (): ChatState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get calls(): ToolCall[] {
    return this.#state.turns.flatMap(({ reply }) => reply.calls);
  }

  /** Gives the function that disconnects. A running turn goes on without the page. */
  open(): () => void {
    this.#set({ draft: loadDraft(this.#draftPlace) });
    void this.#load();
    return () => this.#connection.abort();
  }

  setDraft(change: Partial<Draft>): void {
    this.#set({ draft: { ...this.#state.draft, ...change } });
    storeDraft(this.#draftPlace, this.#state.draft);
  }

  setTitle(title: string): void {
    this.#set({ title });
  }

  /** Resolves with whether the server took the message. Until it has, the draft stays as it is. */
  send({ message, attachments }: Draft, replaces?: string): Promise<boolean> {
    const last = this.#state.turns.at(-1);
    const isResend = last && isSilentFailure(last) && last.message === message.trim();
    // Not randomUUID, which a page has only over HTTPS or on localhost.
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    return this.#deliver({
      message: message.trim(),
      attachments,
      replaces: replaces ?? (isResend ? last.id : undefined),
      key,
    });
  }

  async stop(): Promise<void> {
    const { id, phase, problem } = this.#state;
    if (phase === "sending" && (problem || this.#connection.signal.aborted)) {
      this.#connection.abort();
      return this.#set({ phase: "idle", problem: undefined });
    }
    // A message that is on its way has no turn to stop yet.
    if (phase === "sending") return void setTimeout(() => void this.stop(), PAINT_MS);
    if (!id || phase !== "replying") return;
    const response = await requestCancel(id);
    if (!response?.ok)
      this.#set({ problem: response ? await problemOfResponse(response) : FAILED, retry: () => void this.stop() });
  }

  get #draftPlace(): string {
    return this.#state.id ?? `new-${this.#projectId}`;
  }

  #set(change: Partial<ChatState>, canWait = false): void {
    this.#state = { ...this.#state, ...("problem" in change && { retry: undefined }), ...change };
    if (canWait) return void (this.#paint ??= setTimeout(() => this.#set({}), PAINT_MS));
    clearTimeout(this.#paint);
    this.#paint = undefined;
    for (const listener of this.#listeners) listener();
  }

  #reconnect(): AbortSignal {
    this.#connection.abort();
    this.#connection = new AbortController();
    return this.#connection.signal;
  }

  async #load(): Promise<void> {
    const signal = this.#reconnect();
    const conversationId = this.#state.id;
    for (let failures = 0; conversationId && !signal.aborted; failures++) {
      try {
        const { title, turns, projectId } = await api.chat.get({ conversationId }, { signal });
        if (projectId !== this.#projectId) return window.location.replace(`/p/${projectId}/chat/${conversationId}`);
        const isRunning = turns.at(-1)?.reply.status === "running";
        this.#set({ title, turns, phase: isRunning ? "replying" : "idle", problem: undefined });
        return isRunning ? await this.#follow(conversationId, signal) : undefined;
      } catch (error) {
        if (signal.aborted) return;
        const problem = problemOfError(error);
        if (problem.kind === "refused") return this.#set({ phase: "missing", problem: undefined });
        this.#set({ problem, retry: () => void this.#load() });
        if (problem !== OFFLINE) return;
        await backOff(failures, signal);
      }
    }
  }

  async #deliver(outgoing: Outgoing): Promise<boolean> {
    if (this.#state.phase !== "idle") return false;
    const signal = this.#reconnect();
    const place = { project: this.#projectId, sessionId: this.#state.id };
    const isDraft = this.#state.draft.message.trim() === outgoing.message;
    this.#set({ phase: "sending", problem: undefined });
    let response = await postMessage(outgoing, place, signal);
    for (let failures = 0; !response; failures++) {
      if (signal.aborted) return false;
      this.#set({ problem: OFFLINE });
      await backOff(failures, signal);
      response = await postMessage(outgoing, place, signal);
    }
    if (response.ok) {
      void this.#follow(this.#begin(outgoing, isDraft, response.headers), signal, response);
      return true;
    }
    const problem = await problemOfResponse(response);
    // Another tab has moved the conversation on.
    if (response.status === 409) void this.#load();
    this.#set({ phase: "idle", problem, retry: () => void this.#deliver(outgoing) });
    return false;
  }

  /** Puts an accepted message in the conversation and takes it out of the draft. Gives the conversation's id. */
  #begin({ message, attachments, replaces }: Outgoing, isDraft: boolean, headers: Headers): string {
    const { turns, draft } = this.#state;
    const id = headers.get("mcp-session-id") ?? "";
    const turn = {
      id: headers.get("x-turn-id") ?? "",
      message,
      attachments,
      model: decodeURIComponent(headers.get("x-model") ?? "") || undefined,
      reply: emptyReply(Number(headers.get("x-after-event"))),
    };
    const cut = turns.findIndex((earlier) => earlier.id === replaces || earlier.id === turn.id);
    const typed = draft.message.trimStart();
    storeDraft(this.#draftPlace, NO_DRAFT);
    this.#set({ id, turns: [...(cut < 0 ? turns : turns.slice(0, cut)), turn], phase: "replying", problem: undefined });
    this.setDraft({
      message: isDraft && typed.startsWith(message) ? typed.slice(message.length).trimStart() : draft.message,
      attachments: draft.attachments.filter(({ uploadId }) => !attachments.some((sent) => sent.uploadId === uploadId)),
    });
    return id;
  }

  #hear(event: NumberedEvent): void {
    const { turns, draft, phase } = this.#state;
    const last = turns.at(-1);
    if (!last || phase !== "replying") return;
    const turn = { ...last, reply: applyEvent(last.reply, event) };
    const isOver = turn.reply.status !== "running";
    const canWait = event.type === "token" && last.reply.text !== "";
    this.#set({ turns: turns.with(-1, turn), ...(isOver && { phase: "idle", problem: undefined }) }, canWait);
    if (isSilentFailure(turn) && !draft.message)
      this.setDraft({ message: turn.message, attachments: turn.attachments });
  }

  /** Reads the running turn to its end, picking up after the last event heard whenever the stream breaks. */
  async #follow(conversationId: string, signal: AbortSignal, first?: Response): Promise<void> {
    const after = () => this.#state.turns.at(-1)?.reply.lastEvent ?? 0;
    let response = first ?? (await requestEvents(conversationId, after(), signal));
    for (let failures = 0; !signal.aborted; failures++) {
      if (response?.status === 401) return this.#set({ problem: EXPIRED });
      if (response?.status === 404) return this.#set({ phase: "missing", problem: undefined });
      if (response?.ok) {
        failures = 0;
        this.#set({ problem: undefined });
        await readEvents(response, (event) => this.#hear(event));
      }
      if (signal.aborted || this.#state.phase !== "replying") return;
      this.#set({ problem: INTERRUPTED });
      await backOff(failures, signal);
      response = await requestEvents(conversationId, after(), signal);
    }
  }
}
