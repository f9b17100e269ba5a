import { chatRoute, handleCancel, handleCardCall, handleEvents } from "@/lib/surfaces/chat/routes";
import { listen } from "./chat-stream";
import { bearer, requestTo } from "./surfaces";
import { newUser } from "./users";

/** A new user of the chat's routes, called in process. */
export async function newChatter() {
  const user = await newUser();
  const auth = bearer(await user.token());
  const work: Promise<unknown>[] = [];
  const handleChat = chatRoute((turn) => void work.push(turn));
  const posting = (path: string, body: unknown, headers: Record<string, string> = auth) =>
    requestTo(path, { method: "POST", headers, body: JSON.stringify(body) });
  const within = (conversationId: string) => ({ params: Promise.resolve({ conversationId }) });
  const post = (body: unknown, headers?: Record<string, string>) => handleChat(posting("/api/chat", body, headers));
  const open = async (message: string, more: object = {}) => listen(await post({ message, ...more }));
  return {
    ...user,
    auth,
    post,
    open,
    /** Sends a message and reads the whole turn. */
    async say(message: string, more: object = {}) {
      const stream = await open(message, more);
      await stream.until();
      return stream;
    },
    cancel: (conversationId: string) => handleCancel(posting("/api/cancel", { conversationId })),
    follow: (id: string, after: number | string) =>
      handleEvents(requestTo(`/api/chat/${id}/events?after=${after}`, { headers: auth }), within(id)),
    fromCard: (id: string, body: object) => handleCardCall(posting(`/api/chat/${id}/card-calls`, body), within(id)),
    /** Resolves when the server has finished with every turn so far. */
    idle: () => Promise.all(work),
  };
}

export type Chatter = Awaited<ReturnType<typeof newChatter>>;
