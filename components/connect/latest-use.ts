import type { RouterClient } from "@orpc/server";
import type { Router } from "@/lib/router";

export interface ClientUse {
  client: string;
  at: string;
}

/** The client that used one of the user's tokens or connections last. */
export async function latestUse({ account }: RouterClient<Router>): Promise<ClientUse | undefined> {
  const [{ tokens }, { connections }] = await Promise.all([account.listTokens(), account.listConnections()]);
  return [
    ...tokens.map((token) => ({ client: token.lastClient ?? token.name, at: token.lastUsedAt ?? "" })),
    ...connections.map((connection) => ({ client: connection.clientName, at: connection.lastUsedAt ?? "" })),
  ]
    .filter(({ at }) => at)
    .toSorted((a, b) => a.at.localeCompare(b.at))
    .at(-1);
}
