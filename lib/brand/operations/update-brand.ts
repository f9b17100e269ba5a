import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { storeLogoAt } from "../files/logo";
import { BaseVersion, BrandEdit, BrandResult } from "../schemas";
import { applyEdit, checkEdit } from "../versions/edit";
import { toResult } from "../versions/read";
import { changeBrand, readVersion } from "../versions/store";

export const updateBrand = projectOperation({
  role: "editor",
  tool: {
    name: "update_brand",
    toolset: "references",
    card: "brand",
    idempotent: true,
    outsideText: true,
    openWorld: true,
  },
})
  .route({
    method: "PATCH",
    path: "/brand",
    summary: "Edit the brand",
    description:
      "Use it to correct what get_brand shows. Give only the parts to change, in the brand's own shape: {colors: {primary: '#112233'}}. They count as hand " +
      "edits, which later captures never replace. Each change is a new version, and old ones can be restored.",
  })
  .input(BrandEdit.extend({ project: ProjectRef, baseVersion: BaseVersion }))
  .output(BrandResult)
  .handler(async ({ input, context: { project, caller } }) => {
    const edit = checkEdit(input);
    const { logoUrl } = edit.values;
    const logo = logoUrl ? await storeLogoAt(logoUrl, (await readVersion(db(), project.id)).state.logo) : undefined;
    const by = { projectId: project.id, userId: caller.userId, baseVersion: input.baseVersion };
    return toResult(await changeBrand({ ...by, kind: "edit" }, (state) => applyEdit(state, edit, logo)));
  });
