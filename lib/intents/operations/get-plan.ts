import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { compare } from "../library/changes";
import { AtPlan, readPlan, viaPlan } from "../store/plans";
import { loadLibrary } from "../store/snapshot";

const Text = z.string().nullable().describe("Null where there is no file");

export const getPlan = projectOperation({ role: "viewer", via: viaPlan })
  .route({ method: "GET", path: "/intents/plans/{planId}", summary: "Get a dry run's files, before and after" })
  .input(AtPlan)
  .output(
    z.object({
      files: z.array(z.object({ path: z.string(), from: z.string().optional(), before: Text, after: Text })),
    }),
  )
  .handler(async ({ input, context }) => ({
    files: compare(await loadLibrary(context.project.id), (await readPlan(input.planId)).writes),
  }));
