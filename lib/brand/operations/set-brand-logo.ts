import * as z from "zod";
import { projectOperation, readUpload } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { storeLogo } from "../files/logo";
import { BaseVersion, BrandResult } from "../schemas";
import { applyChange } from "../versions/changes";
import { toResult } from "../versions/read";
import { changeBrand } from "../versions/store";

export const setBrandLogo = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/brand/logo",
    summary: "Set the logo",
    description:
      "Takes an uploaded SVG, PNG, JPEG, WebP, AVIF or GIF. An SVG loses its scripts and outside references.",
  })
  .input(
    z.object({ uploadId: z.string().describe("A finished upload"), project: ProjectRef, baseVersion: BaseVersion }),
  )
  .output(BrandResult)
  .handler(async ({ input: { uploadId, baseVersion }, context: { project, caller } }) => {
    const { bytes, name } = await readUpload(caller.userId, uploadId);
    const logo = await storeLogo(bytes, name);
    const by = { projectId: project.id, userId: caller.userId, baseVersion, kind: "edit" } as const;
    return toResult(await changeBrand(by, (state) => applyChange(state, { brand: {}, logo }, { kind: "edit" })));
  });
