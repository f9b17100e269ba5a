"use client";

import { api } from "@/components/api/client";
import type { TokenSummary } from "@/lib/auth/schemas";
import { AccessTable } from "./access-table";

export function TokenTable({ tokens }: { tokens: TokenSummary[] }) {
  const rows = tokens.map((token) => ({ ...token, detail: `…${token.hint}` }));
  return (
    <AccessTable
      label="Access tokens"
      noun="token"
      rows={rows}
      onRevoke={(tokenId) => api.account.revokeToken({ tokenId })}
    />
  );
}
