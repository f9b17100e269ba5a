"use client";

import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { RelativeTime } from "@/components/ui/relative-time";
import { Table, Td, Th, Tr } from "@/components/ui/table";

interface AccessTableProps {
  label: string;
  noun: "token" | "client";
  rows: { id: string; name: string; detail: string; readOnly: boolean; createdAt: string; lastUsedAt: string | null }[];
  onRevoke(id: string): Promise<unknown>;
}

/** Whatever may work as the user: their tokens, or the clients that they have let in. */
export function AccessTable({ label, noun, rows, onRevoke }: AccessTableProps) {
  const router = useRouter();

  async function revoke(id: string) {
    await onRevoke(id);
    router.refresh();
    toast.success(noun === "token" ? "Token revoked" : "Client disconnected");
  }

  return (
    <Table
      label={label}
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
      {rows.map(({ id, name, detail, readOnly, createdAt, lastUsedAt }) => (
        <Tr key={id}>
          <Td title={name}>
            <span className="font-medium">{name}</span>
            <code className="ml-2 text-xs text-muted-foreground max-sm:hidden">{detail}</code>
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
              description="It is refused from its next call. This cannot be undone."
              confirmLabel={`Revoke ${noun}`}
              destructive
              onConfirm={() => revoke(id)}
            />
          </Td>
        </Tr>
      ))}
    </Table>
  );
}
