"use client";

import { api } from "@/components/api/client";
import type { ConnectionSummary } from "@/lib/auth/schemas";
import { AccessTable } from "./access-table";

export function ClientTable({ connections }: { connections: ConnectionSummary[] }) {
  return (
    <AccessTable
      label="Connected clients"
      noun="client"
      rows={connections.map((connection) => ({
        ...connection,
        name: connection.clientName,
        detail: connection.redirectHost,
      }))}
      onRevoke={(connectionId) => api.account.revokeConnection({ connectionId })}
    />
  );
}
