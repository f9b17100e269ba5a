import * as z from "zod";
import { db } from "@/lib/platform/database";
import { userOperation } from "@/lib/platform/operation";
import { eraseProjectsOf } from "@/lib/projects";

export const deleteAccount = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Delete your account, your credentials and the projects that you own, for good" })
  .input(z.object({ confirm: z.literal(true) }))
  .output(z.object({ id: z.string() }))
  .handler(({ context: { caller } }) =>
    db().$transaction(async (tx) => {
      await eraseProjectsOf(tx, caller.userId);
      return tx.user.delete({ where: { id: caller.userId } });
    }),
  );
