import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";

export const getAccount = userOperation({ scope: "read" })
  .route({ method: "GET", path: "/account", summary: "Get the caller's account" })
  .output(z.object({ id: z.string(), name: z.string(), email: z.string().nullable() }))
  .handler(({ context }) => db().user.findUniqueOrThrow({ where: { id: context.caller.userId } }));
