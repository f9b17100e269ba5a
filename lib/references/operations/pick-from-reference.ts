import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { COLOR_ROLES } from "../reading/reading";
import { BrandOutcome, Comment, EntryKind, ReferenceId, Warnings } from "../schemas";
import { pickColor, pickElement } from "../store/picks";
import { viaReference } from "../store/sessions";

export const pickFromReference = projectOperation({ role: "editor", via: viaReference })
  .route({
    method: "POST",
    path: "/references/{referenceId}/picks",
    summary: "Pick from a screenshot",
    description:
      "Adds the colour or the element at a point of a reference's screenshot to its session, with a comment.",
  })
  .input(
    z.object({
      referenceId: ReferenceId,
      kind: EntryKind,
      x: z.int().min(0).describe("In the screenshot's pixels, from the left"),
      y: z.int().min(0).describe("From the top"),
      comment: Comment.default(""),
      role: z.enum(COLOR_ROLES).optional().describe("For a colour: also give it this role in the brand"),
    }),
  )
  .output(
    z.object({
      entryId: z.string().describe("The new entry's id"),
      hex: z.string().optional().describe("The colour that was picked"),
      brandChange: BrandOutcome,
      warnings: Warnings,
    }),
  )
  .handler(({ input, context }) => {
    const pick = { ...input, projectId: context.project.id, userId: context.caller.userId };
    return input.kind === "color" ? pickColor(pick) : pickElement(pick);
  });
