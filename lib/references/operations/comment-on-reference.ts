import * as z from "zod";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { Comment, EntryKind, ReferenceId } from "../schemas";
import { elementsOf } from "../session/session";
import { commentOf } from "../session/view";
import { lockLibrary } from "../store/library";
import { loadSession, viaReference } from "../store/sessions";

export const commentOnReference = projectOperation({ role: "editor", via: viaReference })
  .route({
    method: "PUT",
    path: "/references/{referenceId}/comment",
    summary: "Comment on a colour or an element",
    description: "Sets the comment of one entry in a session. An empty comment removes it.",
  })
  .input(
    z.object({
      referenceId: ReferenceId,
      kind: EntryKind,
      entryId: z.string().describe("The colour's or element's id"),
      comment: Comment,
      replaces: z.string().default("").describe("The comment as you last saw it"),
    }),
  )
  .output(z.object({ comment: Comment }))
  .handler(({ input: { referenceId: id, kind, entryId, comment, replaces }, context }) =>
    db().$transaction(async (tx) => {
      await lockLibrary(tx, context.project.id);
      const { session } = await loadSession(tx, id);
      const entry = (kind === "color" ? session.colors : elementsOf(session))?.findLast((item) => item.id === entryId);
      if (!entry) {
        throw new AppError("NOT_FOUND", `This reference has no ${kind} with the id "${entryId.slice(0, 80)}".`, {
          suggestions: ["Read the reference for its ids."],
        });
      }
      const current = commentOf(entry);
      if (current !== replaces && current !== comment) {
        throw new AppError(
          "CONFLICT",
          `The comment has changed since you read it. It is now: "${current.slice(0, 200)}"`,
          {
            details: { comment: current },
            suggestions: ["Reload the reference, then make your change again."],
          },
        );
      }
      entry.comment = comment || null;
      await tx.referenceSession.update({
        where: { id },
        data: { data: JSON.stringify(session) },
        select: { id: true },
      });
      return { comment };
    }),
  );
