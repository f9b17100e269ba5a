import { usePathname } from "next/navigation";
import { useEffect, useState } from "react";
import { ChatSession } from "./session/chat-session";

/** The conversation that the address names. A new one takes its address once it has an id, and streams on undisturbed. */
export function useOpenConversation(projectId: string, hasModel: boolean) {
  const base = `/p/${projectId}/chat`;
  const addressedId = usePathname().slice(base.length + 1) || undefined;
  const create = () => new ChatSession(projectId, addressedId, hasModel);
  const [open, setOpen] = useState(() => ({ addressedId, key: 0, session: create() }));
  const { session, key } = open;
  if (addressedId !== open.addressedId) {
    const isSame = addressedId === session.getState().id;
    setOpen(isSame ? { ...open, addressedId } : { addressedId, key: key + 1, session: create() });
  }

  useEffect(() => session.open(), [session]);
  useEffect(() => {
    if (session.getState().id) return undefined;
    const stop = session.subscribe(() => {
      const { id } = session.getState();
      if (!id) return;
      stop();
      window.history.replaceState(null, "", `${base}/${id}`);
    });
    return stop;
  }, [session, base]);

  const goTo = (id?: string) => window.history.pushState(null, "", id ? `${base}/${id}` : base);
  return { session, key, base, goTo };
}
