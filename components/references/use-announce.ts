import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { useProject } from "@/components/projects/project-context";
import type { BrandOutcome } from "@/lib/references/schemas";
import { OUTCOME_WORDS } from "./words";

/** Says that something was saved and what that did to the brand, with a way to go and look. */
export function useAnnounce() {
  const project = useProject();
  const router = useRouter();
  return (title: string, brandChange: BrandOutcome) => {
    const label = brandChange === "proposed" ? "Review" : "See brand";
    const action = { label, onClick: () => router.push(`/p/${project.id}/brand`) };
    toast.success(title, {
      description: OUTCOME_WORDS[brandChange],
      action: brandChange === "unchanged" ? undefined : action,
    });
  };
}
