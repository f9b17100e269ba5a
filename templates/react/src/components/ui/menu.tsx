import { clsx } from "clsx";
import { Ellipsis, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Button } from "./button";

const itemClasses =
  "flex h-control cursor-pointer items-center gap-2 rounded-sm px-2 outline-none data-highlighted:bg-muted";

interface MenuProps {
  /** Without a label the button is a quiet icon, as on a row. */
  label?: string;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Menu({ label, icon = Ellipsis, children }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button icon={icon} variant={label ? "secondary" : "ghost"} aria-label={label ?? "Row actions"}>
          {label}
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={12}
          className="z-40 max-h-(--radix-dropdown-menu-content-available-height) max-w-xs min-w-[11rem] animate-pop-in overflow-y-auto rounded-card border bg-surface p-1 shadow-overlay outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ItemProps {
  label: string;
  danger?: boolean;
}

export function MenuLink({ to, label, danger }: ItemProps & { to: string | undefined }) {
  if (!to) return null;
  return (
    <DropdownMenu.Item asChild className={clsx(itemClasses, danger && "text-danger-text")}>
      <Link to={to}>
        <span className="truncate">{label}</span>
      </Link>
    </DropdownMenu.Item>
  );
}

export function MenuItem({ onSelect, label, danger }: ItemProps & { onSelect: () => void }) {
  return (
    <DropdownMenu.Item onSelect={onSelect} className={clsx(itemClasses, danger && "text-danger-text")}>
      {label}
    </DropdownMenu.Item>
  );
}
