import * as z from "zod";
import { projectOperation, readUpload } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { readSession } from "../reading/read-session";
import { BrandOutcome, SaveResult, Warnings } from "../schemas";
import { readImport } from "../session/archive";
import { baseName, screenshotSlots } from "../session/screenshots";
import { capped, saveSessions, type Draft } from "../store/save";
import { storeImage, storeScreenshots } from "../store/screenshots";

export const importReferences = projectOperation({ role: "editor" })
  .route({
    method: "POST",
    path: "/references/imports",
    summary: "Import references",
    description:
      "Adds the sessions in an uploaded file: a session file, a merged reference-data.json, or a ZIP of a " +
      "uiux-references folder. What a stored file lacks, such as idea_folder, is filled in.",
  })
  .input(z.object({ uploadId: z.string().describe("From POST /uploads"), project: ProjectRef }))
  .output(z.object({ sessions: z.array(SaveResult), brandChange: BrandOutcome, warnings: Warnings }))
  .handler(async ({ input, context: { project, caller } }) => {
    const { sessions, images: files, warnings } = readImport(await readUpload(caller.userId, input.uploadId));
    const named = new Set(
      sessions.flatMap(({ session }) => screenshotSlots(session)).map(({ value }) => baseName(value)),
    );
    const drafts: Draft[] = [];
    for (const { session, number } of sessions) {
      const stored = await storeScreenshots(session, files);
      warnings.push(...stored.warnings);
      drafts.push({ session, number, images: stored.images, reading: readSession(session) });
    }
    // Free-form fields may name a screenshot too, so those that no known field names are kept with the last session.
    for (const { name, bytes } of files.filter((file) => !named.has(file.name))) {
      const image = await storeImage(bytes, [], name);
      if (image) drafts.at(-1)?.images.push(image);
      else warnings.push(`Skipped ${name}: it does not decode as an image.`);
    }
    const result = await saveSessions(drafts, { projectId: project.id, userId: caller.userId, origin: "imported" });
    return {
      sessions: result.saved,
      brandChange: result.brandChange,
      warnings: capped([...warnings, ...result.warnings]),
    };
  });
