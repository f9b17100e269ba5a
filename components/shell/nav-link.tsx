"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

interface NavLinkProps {
  href: string;
  /** Pages below this address belong to other links. */
  exact?: boolean;
  children: ReactNode;
}

export function NavLink({ href, exact, children }: NavLinkProps) {
  const pathname = usePathname();
  const current = pathname === href || (!exact && pathname.startsWith(`${href}/`));
  return (
    <Link
      href={href}
      aria-current={current ? "page" : undefined}
      className="flex h-10 items-center gap-2.5 rounded-md px-2.5 font-medium text-muted-foreground outline-offset-0 transition-colors hover:bg-selected/60 hover:text-foreground aria-[current]:bg-selected aria-[current]:text-foreground lg:h-8"
    >
      {children}
    </Link>
  );
}
