import type { ModelMessage } from "ai";
import type { Attachment } from "../schemas";
import type { TurnLog } from "../store/turn-log";
import type { Toolbox } from "./toolbox";

/** What each part of the agent needs of the turn that it works for. */
export interface RunningTurn {
  id: string;
  userId: string;
  project: { id: string; name: string };
  toolbox: Toolbox;
  log: TurnLog;
  /** Aborts on a cancellation from any process, and at the time limit. */
  signal: AbortSignal;
  /** The turn as the model reads it, starting with the user's message. */
  messages: ModelMessage[];
  /** Every file attached in the conversation so far. */
  attachments: Attachment[];
}
