import { createContext, use, useSyncExternalStore } from "react";
import type { ChatSession, ChatState } from "./chat-session";

export const SessionContext = createContext<ChatSession | undefined>(undefined);

export function useSession(): ChatSession {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession() works only inside the chat page.");
  return session;
}

/** One part of the state, so that a token repaints only what shows it. */
export function useChat<Part>(select: (state: ChatState) => Part): Part {
  const { subscribe, getState } = useSession();
  const read = () => select(getState());
  return useSyncExternalStore(subscribe, read, read);
}
