import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { summariseToken } from "../personal-tokens";
import { TokenSummary } from "../schemas";

export const listTokens = userOperation({ scope: "read", browserOnly: true })
  .route({ summary: "List your personal tokens" })
  .output(z.object({ tokens: z.array(TokenSummary) }))
  .handler(async ({ context: { caller } }) => {
    const tokens = await db().personalToken.findMany({
      where: { userId: caller.userId },
      orderBy: { createdAt: "desc" },
    });
    return { tokens: tokens.map(summariseToken) };
  });
