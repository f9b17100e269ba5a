import * as z from "zod";

export const TokenSummary = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string().describe("The token's last four characters"),
  readOnly: z.boolean(),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable(),
  lastClient: z.string().nullable().describe("The last MCP client to connect with it"),
});
export type TokenSummary = z.infer<typeof TokenSummary>;

export const ConnectionSummary = z.object({
  id: z.string(),
  clientName: z.string(),
  redirectHost: z.string(),
  readOnly: z.boolean(),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable(),
});
export type ConnectionSummary = z.infer<typeof ConnectionSummary>;

export interface ConsentRequest {
  /** The client's own word for itself. */
  clientName: string;
  /** The site that publishes the client's metadata document, which does vouch for it. */
  publisherHost?: string;
  redirectHost: string;
  returnsToThisComputer: boolean;
  wantsWrite: boolean;
}

export const ConsentAnswer = z.enum(["deny", "read", "write"]);
export type ConsentAnswer = z.infer<typeof ConsentAnswer>;

/** A client's name on one line, with none of the invisible characters that could make one name pass for another. */
export function displayName(name: string): string {
  return name
    .slice(0, 80)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")
    .trim();
}
