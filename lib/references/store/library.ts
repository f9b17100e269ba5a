import { db, type Transaction } from "@/lib/platform/database";
import { foldReadings, type Reading } from "../reading/reading";
import { mergeSessions } from "../session/merge";
import type { Session } from "../session/session";

/** Makes the project's other writers wait for this transaction, and gives what its sessions say so far. */
export async function lockLibrary(tx: Transaction, projectId: string): Promise<Reading> {
  const [library] = await tx.$queryRaw<{ reading: string }[]>`
    INSERT INTO reference_libraries (project_id) VALUES (${projectId}::uuid)
    ON CONFLICT (project_id) DO UPDATE SET updated_at = clock_timestamp()
    RETURNING reading`;
  return JSON.parse(library?.reading ?? "{}");
}

export async function knownReading(projectId: string): Promise<Reading> {
  const library = await db().referenceLibrary.findUnique({ where: { projectId } });
  return JSON.parse(library?.reading ?? "{}");
}

export async function recordReadings(tx: Transaction, projectId: string, readings: Reading[]): Promise<void> {
  const reading = JSON.stringify(foldReadings(readings));
  await tx.referenceLibrary.update({ where: { projectId }, data: { reading }, select: { projectId: true } });
}

/** All of a project's sessions and screenshots as of one moment, and the merged file that they make. */
export function readLibrary(projectId: string) {
  const read = async (tx: Transaction) => {
    const where = { projectId };
    const library = await tx.referenceLibrary.findUnique({ where });
    const rows = await tx.referenceSession.findMany({
      where,
      select: { number: true, data: true },
      orderBy: { number: "asc" },
    });
    const screenshots = await tx.referenceScreenshot.findMany({ where, orderBy: { name: "asc" } });
    const sessions = rows.map(({ number, data }) => ({ number, session: JSON.parse(data) as Session }));
    const merged = mergeSessions(
      sessions.map(({ session }) => session),
      library?.updatedAt ?? new Date(),
    );
    return { merged, sessions, screenshots };
  };
  return db().$transaction(read, { isolationLevel: "RepeatableRead" });
}
