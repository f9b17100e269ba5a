"use client";

import { Check, ChevronsUpDown, Plus } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { Avatar } from "@/components/ui/avatar";
import { Dialog } from "@/components/ui/dialog";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import type { Project } from "@/lib/projects/schemas";
import { CreateProjectForm } from "./create-project-form";

export function ProjectSwitcher({ projects, current }: { projects: Project[]; current: Project }) {
  const [creating, setCreating] = useState(false);
  const trigger = (
    <button
      type="button"
      aria-label={`Switch project: ${current.name}`}
      className="flex h-10 w-full min-w-0 items-center gap-2 rounded-md border bg-card px-1.5 font-medium shadow-xs outline-offset-0 transition-colors hover:bg-muted"
    >
      <Avatar name={current.name} className="rounded-md" />
      <span className="truncate">{current.name}</span>
      <ChevronsUpDown className="mr-0.5 ml-auto text-muted-foreground" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} align="start" className="w-64">
        <MenuLabel>Projects</MenuLabel>
        <div className="max-h-76 overflow-y-auto">
          {projects.map(({ id, name }) => (
            <MenuItem key={id} textValue={name} asChild>
              <Link href={`/p/${id}`} prefetch={false} aria-current={id === current.id || undefined}>
                <Avatar name={name} className="size-5 rounded-sm border" />
                <span className="truncate">{name}</span>
                {id === current.id && <Check className="ml-auto" />}
              </Link>
            </MenuItem>
          ))}
        </div>
        <MenuSeparator />
        <MenuItem onSelect={() => setCreating(true)}>
          <Plus className="mx-0.5" />
          New project
        </MenuItem>
      </Menu>
      <Dialog
        title="New project"
        description="It holds one brand, with its apps and ads."
        open={creating}
        onOpenChange={setCreating}
      >
        <CreateProjectForm onCreated={() => setCreating(false)} />
      </Dialog>
    </>
  );
}
