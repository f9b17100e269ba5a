import * as z from "zod";
import { callFromCard, cancelTurn, findConversation, followConversation, followTurn, startTurn } from "@/lib/chat";
import { CallNumber, ChatRequest } from "@/lib/chat/schemas";
import { AppError } from "@/lib/platform/errors";
import { readJsonBody } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { connectAs } from "./connect";
import { eventStream } from "./event-stream";
import { admit, errorBody, failureResponse, messageRequired } from "./refusals";

const LARGEST_BODY_BYTES = 1024 * 1024;

interface InConversation {
  params: Promise<{ conversationId: string }>;
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw new AppError("VALIDATION_ERROR", `The request is not valid. ${problems.slice(0, 5).join("; ")}.`, {
    suggestions: ["Correct it and send it again."],
  });
}

const HasMessage = z.object({ message: z.string().regex(/[^\s\0]/) });

/** `keepAlive` is the host's way to let work outlast its response: Next.js's `after`. */
export function chatRoute(keepAlive: (work: Promise<unknown>) => void): (request: Request) => Promise<Response> {
  return route(
    async (request) => {
      const { headers } = request;
      const caller = await admit(request, "write");
      const body = await readJsonBody(request, LARGEST_BODY_BYTES);
      if (!HasMessage.safeParse(body).success) throw messageRequired();
      const input = parse(ChatRequest, body);
      const sessionId = input.sessionId ?? headers.get("mcp-session-id");
      const idempotencyKey = headers.get("idempotency-key") ?? undefined;

      const { toolbox, close } = await connectAs(caller);
      const starting = startTurn({ ...input, sessionId, idempotencyKey, userId: caller.userId }, toolbox);
      keepAlive(starting.then(({ finished }) => finished).then(close, close));
      const { conversationId, turnId, afterEvent, model = "", underway } = await starting;

      const place = {
        "mcp-session-id": conversationId,
        "x-turn-id": turnId,
        "x-after-event": String(afterEvent),
        "x-model": encodeURIComponent(model),
      };
      // A page wants the conversation's id at once, to be able to stop the turn, and takes a failure as an event.
      const failure = headers.get("prefer")?.includes("respond-async") ? undefined : await underway;
      return failure ? failureResponse(failure, place) : eventStream(followTurn(turnId, afterEvent), place);
    },
    { errorBody },
  );
}

const Cancellation = z.object({ conversationId: z.string() });

export const handleCancel = route(
  async (request) => {
    const { userId } = await admit(request, "write");
    const { conversationId } = parse(Cancellation, await readJsonBody(request, LARGEST_BODY_BYTES));
    const { id } = await findConversation(userId, conversationId);
    return Response.json({ cancelled: await cancelTurn(id) });
  },
  { errorBody },
);

const Position = z.object({ after: z.coerce.number().pipe(z.int32().min(0)) });

export const handleEvents = route(async (request, { params }: InConversation) => {
  const { userId } = await admit(request, "read");
  const { id } = await findConversation(userId, (await params).conversationId);
  // An EventSource that reconnects repeats its first URL, and says in the header how far it got.
  const given = request.headers.get("last-event-id") ?? new URL(request.url).searchParams.get("after");
  return eventStream(followConversation(id, parse(Position, { after: given }).after), { "mcp-session-id": id });
});

const CardCall = z.object({ call: CallNumber, name: z.string(), args: z.record(z.string(), z.unknown()).default({}) });

export const handleCardCall = route(async (request, { params }: InConversation) => {
  const caller = await admit(request, "write");
  const call = parse(CardCall, await readJsonBody(request));
  const { toolbox, close } = await connectAs(caller);
  const outcome = callFromCard({ ...call, ...(await params), userId: caller.userId }, toolbox);
  return Response.json(await outcome.finally(close));
});
