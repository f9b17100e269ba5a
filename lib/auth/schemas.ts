import * as z from "zod";

export const TokenSummary = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string().describe("The token's last four characters"),
  readOnly: z.boolean(),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable().describe("To the minute"),
});
export type TokenSummary = z.infer<typeof TokenSummary>;
