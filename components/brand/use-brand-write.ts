import { useRouter } from "next/navigation";
import { useProject } from "@/components/projects/project-context";
import { useAction } from "@/components/ui/use-action";
import { AppError } from "@/lib/platform/errors";

/** A write to the open project's brand. The page is read again after it, and also after a conflict. */
export function useBrandWrite<Args extends unknown[]>(write: (project: string, ...args: Args) => Promise<unknown>) {
  const { id } = useProject();
  const router = useRouter();
  return useAction(async (...args: Args) => {
    try {
      await write(id, ...args);
      router.refresh();
    } catch (cause) {
      if (!(cause instanceof AppError && cause.code === "CONFLICT")) throw cause;
      router.refresh();
      throw new AppError("CONFLICT", "The brand was changed elsewhere since you opened this page.", {
        suggestions: ["The page now shows the latest version. Check it, then try again."],
        cause,
      });
    }
  });
}
