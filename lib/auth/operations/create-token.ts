import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { Label } from "@/lib/projects/schemas";
import { createPersonalToken, summariseToken } from "../personal-tokens";
import { TokenSummary } from "../schemas";

export const createToken = userOperation({ scope: "write", browserOnly: true })
  .route({ summary: "Create a personal token" })
  .input(z.object({ name: Label(100), readOnly: z.boolean().default(false) }))
  .output(TokenSummary.extend({ secret: z.string().describe("Shown this once") }))
  .handler(async ({ input, context }) => {
    const { secret, token } = await createPersonalToken(context.caller.userId, input);
    return { ...summariseToken(token), secret };
  });
