import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "../access";
import { Label, ProjectRef } from "../schemas";
import { uploadUrls } from "../uploads";

export const createUpload = projectOperation({ role: "editor", tool: { name: "create_upload", toolset: "projects" } })
  .route({
    method: "POST",
    path: "/uploads",
    summary: "Start an upload",
    description:
      "Use it for a file too large or too binary to pass inline, up to 32 MB. PUT the bytes to uploadUrl, or send " +
      "a person to pageUrl; neither needs credentials. Then pass uploadId to generate_app or generateAdImages.",
  })
  .input(z.object({ name: Label(255).describe("The file's name"), project: ProjectRef }))
  .output(
    z.object({
      uploadId: z.string().describe("What other calls take the file by"),
      uploadUrl: z.string().describe("Where to PUT the bytes, within 24 hours"),
      pageUrl: z.string().describe("A page on which a person can choose the file"),
    }),
  )
  .handler(async ({ input, context }) => {
    const { id } = await db().upload.create({
      data: { projectId: context.project.id, userId: context.caller.userId, name: input.name },
    });
    return { uploadId: id, ...(await uploadUrls(id)) };
  });
