import * as z from "zod";
import { storageAllowance } from "@/lib/platform/files/registry";
import { spendingAllowance } from "@/lib/platform/models/spending";
import { userOperation } from "@/lib/platform/operation";

const Allowance = z.object({ used: z.number(), cap: z.number().optional().describe("Absent where there is none") });

export const getUsage = userOperation({ scope: "read" })
  .route({ method: "GET", path: "/account/usage", summary: "Get your stored bytes and this month's model spending" })
  .output(z.object({ storageBytes: Allowance, modelUsd: Allowance }))
  .handler(async ({ context: { caller } }) => ({
    storageBytes: await storageAllowance(caller.userId),
    modelUsd: await spendingAllowance(caller.userId),
  }));
