import { randomUUID } from "node:crypto";
import * as z from "zod";
import { currentBrand } from "@/lib/brand";
import { Brand } from "@/lib/brand/schemas";
import { db } from "@/lib/platform/database";
import { enqueue, waitForJob } from "@/lib/platform/queue";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { candidateUrls } from "../capture/address";
import { captureQueue } from "../capture/queue";
import { brandOf } from "../reading/reading";
import { SaveOutcome } from "../schemas";
import { loadSession } from "../store/sessions";

export const captureReference = projectOperation({
  role: "editor",
  tool: { name: "capture_reference", toolset: "references", card: "brand", openWorld: true, outsideText: true },
})
  .route({
    method: "POST",
    path: "/references/captures",
    summary: "Capture a site",
    description:
      "Renders a public page, reads its colours, fonts and logo, and saves them as a reference. Use it to give a " +
      "project its brand from a site. The first reference sets the brand; later ones only propose a change unless " +
      "applyToBrand. Next, correct anything with update_brand.",
  })
  .input(
    z.object({
      url: z.string().max(2048).describe("The page, with or without its scheme"),
      project: ProjectRef,
      applyToBrand: z.boolean().optional().describe("Change the brand at once. Hand edits are still kept"),
    }),
  )
  .output(
    SaveOutcome.extend({
      brand: Brand.describe("The project's brand now"),
      proposed: z.looseObject({}).optional().describe("What the page says, where it was only proposed"),
    }),
  )
  .handler(async ({ input: { url, applyToBrand }, context, signal }) => {
    candidateUrls(url);
    const job = {
      referenceId: randomUUID(),
      projectId: context.project.id,
      userId: context.caller.userId,
      url,
      applyToBrand,
    };
    const jobId = await db().$transaction((tx) => enqueue(tx, captureQueue, job));
    context.onProgress?.({ done: 0, total: 1, message: "Rendering the page" });
    const saved = await waitForJob(captureQueue, jobId, signal);
    const { brand } = await currentBrand(job.projectId);
    if (saved.brandChange !== "proposed") return { ...saved, brand };
    const { row } = await loadSession(db(), job.referenceId);
    return { ...saved, brand, proposed: brandOf(JSON.parse(row.reading)) };
  });
