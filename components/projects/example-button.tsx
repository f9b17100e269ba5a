"use client";

import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { Button, type ButtonProps } from "@/components/ui/button";
import { describeError } from "@/components/ui/describe-error";
import { useAction } from "@/components/ui/use-action";
import { useProject } from "./project-context";

export interface ExampleButtonProps extends Pick<ButtonProps, "variant" | "children"> {
  /** Does the work, and gives the path within the project that shows it, unless that is this page. */
  start: (projectId: string) => Promise<string | undefined>;
}

export function ExampleButton({ start, ...props }: ExampleButtonProps) {
  const project = useProject();
  const router = useRouter();
  const { run, pending } = useAction(async () => {
    try {
      const path = await start(project.id);
      if (path) router.push(`/p/${project.id}${path}`);
      else router.refresh();
    } catch (error) {
      const { message, suggestions } = describeError(error);
      toast.error(message, { description: suggestions?.[0] });
    }
  });
  return <Button pending={pending} onClick={() => run()} {...props} />;
}
