import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { ConnectionSummary } from "../schemas";

export const listConnections = userOperation({ scope: "read", browserOnly: true })
  .route({ summary: "List the OAuth clients that you have let in" })
  .output(z.object({ connections: z.array(ConnectionSummary) }))
  .handler(async ({ context: { caller } }) => {
    const rows = await db().oauthConnection.findMany({
      where: { userId: caller.userId },
      orderBy: { createdAt: "desc" },
    });
    return {
      connections: rows.map((row) => ({
        ...row,
        createdAt: row.createdAt.toISOString(),
        lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
      })),
    };
  });
