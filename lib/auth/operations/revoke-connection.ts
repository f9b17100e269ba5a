import * as z from "zod";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { userOperation } from "@/lib/platform/operation";

export const revokeConnection = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Disconnect an OAuth client, ending all its tokens" })
  .input(z.object({ connectionId: z.guid() }))
  .output(z.object({ connectionId: z.string() }))
  .handler(async ({ input: { connectionId }, context: { caller } }) => {
    const { count } = await db().oauthConnection.deleteMany({ where: { id: connectionId, userId: caller.userId } });
    if (count > 0) return { connectionId };
    throw new AppError("NOT_FOUND", "You have no such connection.", {
      suggestions: ["Reload: it may have ended already."],
    });
  });
