import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { BaseVersion, BrandResult } from "../schemas";
import { toResult } from "../versions/read";
import { changeBrand, readVersion } from "../versions/store";

export const restoreBrand = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/brand/restore",
    summary: "Restore a version of the brand",
    description: "Copies an earlier version, with its files, as the newest. No version is lost.",
  })
  .input(
    z.object({
      version: z.int32().min(0).describe("The version to go back to; 0 is the default brand"),
      project: ProjectRef,
      baseVersion: BaseVersion,
    }),
  )
  .output(BrandResult)
  .handler(async ({ input: { version, baseVersion }, context: { project, caller } }) => {
    const { state } = await readVersion(db(), project.id, version);
    const by = { projectId: project.id, userId: caller.userId, baseVersion, source: `version ${version}` };
    return toResult(await changeBrand({ ...by, kind: "restore" }, () => state));
  });
