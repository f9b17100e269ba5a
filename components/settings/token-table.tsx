"use client";

import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { RelativeTime } from "@/components/ui/relative-time";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { TokenSummary } from "@/lib/auth/schemas";

export function TokenTable({ tokens }: { tokens: TokenSummary[] }) {
  const router = useRouter();

  async function revoke(tokenId: string) {
    await api.account.revokeToken({ tokenId });
    router.refresh();
    toast.success("Token revoked");
  }

  return (
    <Table
      label="Access tokens"
      head={
        <>
          <Th>Name</Th>
          <Th className="w-36 max-sm:hidden">Access</Th>
          <Th className="w-36 max-md:hidden">Created</Th>
          <Th className="w-33 sm:w-36">Last used</Th>
          <Th className="w-20">
            <span className="sr-only">Actions</span>
          </Th>
        </>
      }
    >
      {tokens.map(({ id, name, hint, readOnly, createdAt, lastUsedAt }) => (
        <Tr key={id}>
          <Td title={name}>
            <span className="font-medium">{name}</span>
            <code className="ml-2 text-xs text-muted-foreground max-sm:hidden">…{hint}</code>
            {readOnly && <span className="block text-xs text-muted-foreground sm:hidden">Read-only</span>}
          </Td>
          <Td className="max-sm:hidden">{readOnly ? "Read-only" : "Read and write"}</Td>
          <Td className="text-muted-foreground max-md:hidden">
            <RelativeTime date={createdAt} />
          </Td>
          <Td className="text-muted-foreground">{lastUsedAt ? <RelativeTime date={lastUsedAt} /> : "Never"}</Td>
          <Td className="pr-2 pl-0 text-right">
            <Confirm
              trigger={
                <Button variant="ghost" size="sm" aria-label={`Revoke ${name}`} className="outline-offset-0">
                  Revoke
                </Button>
              }
              title={`Revoke “${name}”?`}
              description="Whatever uses this token is refused from its next call. This cannot be undone."
              confirmLabel="Revoke token"
              destructive
              onConfirm={() => revoke(id)}
            />
          </Td>
        </Tr>
      ))}
    </Table>
  );
}
