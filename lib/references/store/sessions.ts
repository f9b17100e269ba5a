import { db, type ReferenceScreenshot, type ReferenceSession, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { fileUrl } from "@/lib/platform/files";
import { byObjectId } from "@/lib/projects";
import type { OutlineItem, Reference } from "../schemas";
import type { Session } from "../session/session";
import { viewOf } from "../session/view";

const WHERE_TO_LOOK = "List the project's references for their ids.";

export const viaReference = byObjectId({
  field: "referenceId",
  noun: "reference",
  suggestion: WHERE_TO_LOOK,
  projectIdOf: async (id) =>
    (await db().referenceSession.findUnique({ where: { id }, select: { projectId: true } }))?.projectId,
});

export async function loadSession(client: Transaction, id: string) {
  const row = await client.referenceSession.findUnique({ where: { id }, include: { screenshots: true } });
  if (!row) throw new AppError("NOT_FOUND", "That reference has been deleted.", { suggestions: [WHERE_TO_LOOK] });
  const session: Session = JSON.parse(row.data);
  const outline: OutlineItem[] = JSON.parse(row.outline ?? "[]");
  return { row, session, outline };
}

export async function describeSession(
  row: Omit<ReferenceSession, "outline"> & { screenshots: ReferenceScreenshot[] },
): Promise<Reference> {
  const pictures = await Promise.all(
    row.screenshots.map(
      async (file) => [file.name, { url: await fileUrl(file), width: file.width, height: file.height }] as const,
    ),
  );
  const { id, number, origin, createdAt } = row;
  const view = viewOf(JSON.parse(row.data), JSON.parse(row.reading), new Map(pictures));
  return { id, number, origin, createdAt: createdAt.toISOString(), ...view };
}
