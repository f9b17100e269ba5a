import { expect, test } from "vitest";
import { recordToolCall } from "@/lib/activity";
import { startSession } from "@/lib/auth/sessions";
import { createSignInLink } from "@/lib/auth/sign-in-links";
import { cleanUps } from "@/lib/jobs";
import { db } from "@/lib/platform/database";
import { newChatter } from "../support/chat";
import { rest } from "../support/surfaces";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

async function countsAfterCleanUp() {
  for (const cleanUp of cleanUps) await cleanUp();
  return {
    events: await db().chatEvent.count({ where: { type: { not: "tool_call" } } }),
    activity: await db().toolCall.count(),
    sessions: await db().browserSession.count(),
    links: await db().signInLink.count(),
    keys: await db().idempotencyKey.count(),
    uploads: await db().upload.count(),
  };
}

test("the hourly clean-up takes what has expired, and nothing sooner", async () => {
  const { userId, auth, api, say, idle } = await newChatter();
  await say("/roll_dice notation=d6");
  await idle();
  await recordToolCall(
    { userId, client: "Test", scopes: [], credential: "token", credentialId: "" },
    { tool: "calculate", durationMs: 1 },
  );
  await startSession(userId);
  await createSignInLink("http://localhost");
  await rest("POST", "/uploads", { ...auth, "idempotency-key": "once" }, { name: "logo.png" });
  const { id: conversationId } = await db().conversation.findFirstOrThrow();
  const { turns } = await api.chat.get({ conversationId });
  expect(Object.entries(await countsAfterCleanUp()).filter(([, count]) => count === 0)).toEqual([]);

  await db().chatTurn.updateMany({ data: { createdAt: daysAgo(31) } });
  await db().toolCall.updateMany({ data: { createdAt: daysAgo(31) } });
  await db().upload.updateMany({ data: { createdAt: daysAgo(8) } });
  await db().idempotencyKey.updateMany({ data: { touchedAt: daysAgo(2) } });
  await db().browserSession.updateMany({ data: { expiresAt: daysAgo(1) } });
  await db().signInLink.updateMany({ data: { expiresAt: daysAgo(1) } });
  expect(Object.entries(await countsAfterCleanUp()).filter(([, count]) => count > 0)).toEqual([]);
  expect((await api.chat.get({ conversationId })).turns, "the conversation reads as before").toEqual(turns);
});
