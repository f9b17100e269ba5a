"use client";

import Link from "next/link";
import { useParams } from "next/navigation";
import { useState } from "react";
import { ProjectSwitcher } from "@/components/projects/project-switcher";
import type { Project } from "@/lib/projects/schemas";
import { type Account, AccountMenu } from "./account-menu";
import { Drawer } from "./drawer";
import { Logo, LogoMark } from "./logo";
import { Navigation } from "./navigation";

interface SidebarProps {
  account: Account;
  projects: Project[];
  /** Shown until the address names a project. */
  home: Project;
}

export function Sidebar({ account, projects, home }: SidebarProps) {
  const { projectId } = useParams();
  const [lastId, setLastId] = useState(home.id);
  const named = projects.find(({ id }) => id === projectId);
  if (named && named.id !== lastId) setLastId(named.id);
  const current = projects.find(({ id }) => id === lastId) ?? home;

  const switcher = <ProjectSwitcher projects={projects} current={current} />;
  const links = (
    <div className="flex flex-1 flex-col gap-2">
      <Navigation projectId={current.id} />
      <div className="border-t pt-2">
        <AccountMenu account={account} />
      </div>
    </div>
  );

  return (
    <>
      <header className="sticky top-0 z-30 flex h-14 items-center gap-3 border-b bg-sidebar pr-2 pl-4 lg:hidden">
        <LogoMark className="size-7" />
        <div className="mr-auto max-w-64 min-w-0 flex-1">{switcher}</div>
        <Drawer>{links}</Drawer>
      </header>
      <header className="fixed inset-y-0 left-0 flex w-60 flex-col gap-3 overflow-y-auto border-r bg-sidebar p-3 max-lg:hidden">
        <Link href={`/p/${current.id}`} className="flex h-9 shrink-0 items-center rounded-md px-1.5 outline-offset-0">
          <Logo />
        </Link>
        <div>{switcher}</div>
        {links}
      </header>
    </>
  );
}
