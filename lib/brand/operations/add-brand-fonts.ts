import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation, readUpload } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { FONT_ROLES } from "../parts";
import { storeUploadedFont } from "../files/fonts";
import { BaseVersion, BrandResult } from "../schemas";
import { addFontFiles, applyChange } from "../versions/changes";
import { toResult } from "../versions/read";
import type { StoredFont } from "../versions/state";
import { changeBrand } from "../versions/store";

export const addBrandFonts = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/brand/fonts",
    summary: "Set a font from its files",
    description:
      "Takes uploaded WOFF2, WOFF, TTF or OTF files of one family, and reads its name and weights from them.",
  })
  .input(
    z.object({
      uploadIds: z.array(z.string()).min(1).max(20).describe("Finished uploads"),
      role: z.enum(FONT_ROLES).optional().describe("What the font is for; omit for both"),
      project: ProjectRef,
      baseVersion: BaseVersion,
    }),
  )
  .output(BrandResult)
  .handler(async ({ input: { uploadIds, role, baseVersion }, context: { project, caller } }) => {
    const files: StoredFont[] = [];
    for (const uploadId of uploadIds) files.push(await storeUploadedFont(await readUpload(caller.userId, uploadId)));
    const families = [...new Set(files.map((file) => file.family))];
    if (families.length > 1) {
      throw new AppError("INVALID_FILE", `These files belong to different families: ${families.join(", ")}.`, {
        suggestions: ["Upload one family at a time."],
      });
    }
    const fonts = Object.fromEntries((role ? [role] : FONT_ROLES).map((each) => [each, families[0]]));
    const by = { projectId: project.id, userId: caller.userId, baseVersion, kind: "edit" } as const;
    return toResult(
      await changeBrand(by, (state) => addFontFiles(applyChange(state, { brand: { fonts } }, { kind: "edit" }), files)),
    );
  });
