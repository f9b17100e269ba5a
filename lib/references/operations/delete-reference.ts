import * as z from "zod";
import { db } from "@/lib/platform/database";
import { projectOperation } from "@/lib/projects";
import { ReferenceId } from "../schemas";
import { lockLibrary, recordReadings } from "../store/library";
import { viaReference } from "../store/sessions";

export const deleteReference = projectOperation({ role: "editor", via: viaReference })
  .route({
    method: "DELETE",
    path: "/references/{referenceId}",
    summary: "Delete a reference",
    description:
      "Removes a session and its screenshots. The other sessions keep their numbers, and the brand stays as it is.",
  })
  .input(z.object({ referenceId: ReferenceId }))
  .output(z.object({ deleted: ReferenceId }))
  .handler(({ input, context: { project } }) =>
    db().$transaction(async (tx) => {
      await lockLibrary(tx, project.id);
      await tx.referenceSession.deleteMany({ where: { id: input.referenceId } });
      const left = await tx.referenceSession.findMany({
        where: { projectId: project.id },
        orderBy: { number: "asc" },
        select: { reading: true },
      });
      await recordReadings(
        tx,
        project.id,
        left.map(({ reading }) => JSON.parse(reading)),
      );
      return { deleted: input.referenceId };
    }),
  );
