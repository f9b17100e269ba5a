import * as z from "zod";

export const ACTIVITY_DAYS = 30;

export const ToolCall = z.object({
  id: z.string(),
  who: z.string().describe("The user's name"),
  client: z.string(),
  tool: z.string(),
  project: z.string().optional().describe("The name of the project that it worked in"),
  durationMs: z.number(),
  errorCode: z.string().optional().describe("Absent for a call that succeeded"),
  createdAt: z.string(),
});
export type ToolCall = z.infer<typeof ToolCall>;
