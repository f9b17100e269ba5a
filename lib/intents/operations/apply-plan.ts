import { projectOperation } from "@/lib/projects";
import { Outcome } from "../schemas";
import { changedMeanwhile, outcomeOf } from "../store/change";
import { commit } from "../store/commit";
import { AtPlan, readPlan, viaPlan } from "../store/plans";
import { loadLibrary } from "../store/snapshot";

export const applyPlan = projectOperation({ role: "editor", via: viaPlan })
  .route({
    method: "POST",
    path: "/intents/plans/{planId}/apply",
    summary: "Make exactly the changes that a dry run showed",
  })
  .input(AtPlan)
  .output(Outcome)
  .handler(async ({ input, context: { project, caller } }) => {
    const [plan, library] = await Promise.all([readPlan(input.planId), loadLibrary(project.id)]);
    const stale = await commit(library, { ...plan, userId: caller.userId });
    if (stale.length > 0) throw changedMeanwhile(stale);
    return outcomeOf(library, await loadLibrary(project.id), plan, true);
  });
