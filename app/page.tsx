import { redirect } from "next/navigation";
import { loadProjects } from "@/components/projects/load-project";

export default async function Page() {
  const { home } = await loadProjects();
  redirect(`/p/${home.id}`);
}
