import type { ReactNode } from "react";
import { Avatar } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Member, SentInvitation } from "@/lib/projects/schemas";
import { InvitationMenu, MemberMenu } from "./member-menu";
import { ROLES } from "./roles";

function Row({ name, detail, role, menu }: { name: string; detail: ReactNode; role: Member["role"]; menu: ReactNode }) {
  return (
    <Tr>
      <Td className="pr-0">
        <span className="flex items-center gap-2.5">
          <Avatar name={name} />
          <span className="truncate" title={name}>
            <span className="mr-2 font-medium">{name}</span>
            <span className="text-muted-foreground max-sm:block max-sm:truncate max-sm:text-xs">{detail}</span>
          </span>
        </span>
      </Td>
      <Td className="pr-0">{ROLES[role].label}</Td>
      <Td className="text-muted-foreground max-md:hidden">{ROLES[role].rights}</Td>
      <Td className="px-2 text-right">{menu}</Td>
    </Tr>
  );
}

interface MemberTableProps {
  members: Member[];
  invitations: SentInvitation[];
  canManage: boolean;
}

export function MemberTable({ members, invitations, canManage }: MemberTableProps) {
  return (
    <Table
      label="Members"
      head={
        <>
          <Th>Member</Th>
          <Th className="w-18 md:w-28">Role</Th>
          <Th className="w-80 max-md:hidden">Access</Th>
          <Th className="w-12">
            <span className="sr-only">Actions</span>
          </Th>
        </>
      }
    >
      {members.map((member) => (
        <Row
          key={member.userId}
          name={member.name}
          detail={member.email !== member.name && member.email}
          role={member.role}
          menu={canManage && member.role !== "owner" && <MemberMenu member={member} />}
        />
      ))}
      {invitations.map((invitation) => (
        <Row
          key={invitation.id}
          name={invitation.email}
          detail={<Badge>Invited</Badge>}
          role={invitation.role}
          menu={canManage && <InvitationMenu invitation={invitation} />}
        />
      ))}
    </Table>
  );
}
