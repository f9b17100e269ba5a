"use client";

import { Ellipsis, LogOut, UserRound } from "lucide-react";
import Link from "next/link";
import { signOut } from "@/components/api/session";
import { Avatar } from "@/components/ui/avatar";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import { ThemeItems } from "./theme-items";

export interface Account {
  name: string;
  email: string | null;
}

export function AccountMenu({ account: { name, email } }: { account: Account }) {
  const trigger = (
    <button
      type="button"
      aria-label={`Account and theme: ${name}`}
      className="flex h-10 w-full items-center gap-2 rounded-md px-1.5 font-medium outline-offset-0 transition-colors hover:bg-selected/60"
    >
      <Avatar name={name} />
      <span className="truncate">{name}</span>
      <Ellipsis className="mr-0.5 ml-auto text-muted-foreground" />
    </button>
  );
  return (
    <Menu trigger={trigger} side="top" className="w-(--radix-dropdown-menu-trigger-width)">
      <MenuLabel>Theme</MenuLabel>
      <ThemeItems />
      <MenuSeparator />
      {email && <MenuLabel>{email}</MenuLabel>}
      <MenuItem asChild>
        <Link href="/settings/account">
          <UserRound />
          Account
        </Link>
      </MenuItem>
      <MenuItem onSelect={signOut}>
        <LogOut />
        Sign out
      </MenuItem>
    </Menu>
  );
}
