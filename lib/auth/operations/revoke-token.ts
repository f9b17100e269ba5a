import * as z from "zod";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { userOperation } from "@/lib/platform/operation";

export const revokeToken = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Revoke a personal token" })
  .input(z.object({ tokenId: z.guid() }))
  .output(z.object({ tokenId: z.string() }))
  .handler(async ({ input: { tokenId }, context: { caller } }) => {
    const { count } = await db().personalToken.deleteMany({ where: { id: tokenId, userId: caller.userId } });
    if (count > 0) return { tokenId };
    throw new AppError("NOT_FOUND", "You have no such token.", { suggestions: ["Reload: it may be revoked already."] });
  });
