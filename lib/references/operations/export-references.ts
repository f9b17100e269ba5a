import * as z from "zod";
import { fileUrl, putDownload, readFile } from "@/lib/platform/files";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { writeArchive, type NamedFile } from "../session/archive";
import { readLibrary } from "../store/library";

export const exportReferences = projectOperation({ role: "viewer" })
  .route({
    method: "GET",
    path: "/references/export",
    summary: "Export references",
    description: "A ZIP of the uiux-references folder: reference-data.json, sessions/ and screenshots/.",
  })
  .input(z.object({ project: ProjectRef }))
  .output(z.object({ downloadUrl: z.string().describe("The ZIP; it opens without credentials for a day") }))
  .handler(async ({ context }) => {
    const { merged, sessions, screenshots } = await readLibrary(context.project.id);
    const files: NamedFile[] = [];
    for (const { name, sha256 } of screenshots) files.push({ name, bytes: await readFile(sha256) });
    const sha256 = await putDownload(writeArchive(merged, sessions, files));
    return { downloadUrl: await fileUrl({ sha256, mediaType: "application/zip", name: "uiux-references.zip" }) };
  });
