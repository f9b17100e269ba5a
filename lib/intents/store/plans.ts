import * as z from "zod";
import { db } from "@/lib/platform/database";
import { byObjectId } from "@/lib/projects";
import type { Plan } from "./change";

export const AtPlan = z.object({ planId: z.string().describe("From a dry run") });

export const viaPlan = byObjectId({
  field: "planId",
  noun: "plan",
  suggestion: "A dry run gives one, which lasts a day.",
  projectIdOf: async (id) =>
    (await db().intentPlan.findUnique({ where: { id }, select: { projectId: true } }))?.projectId,
});

export async function readPlan(id: string): Promise<Plan> {
  return JSON.parse((await db().intentPlan.findUniqueOrThrow({ where: { id } })).plan);
}
