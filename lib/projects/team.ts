import { db, lockUntilCommit, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { ensureDefaultProject } from "./membership";
import { KEPT_DAYS } from "./schemas";

export const oldestKept = (): Date => new Date(Date.now() - KEPT_DAYS * 86_400_000);

/** Changes to one project's members take turns, so that it always has exactly one owner. */
export function changeTeam<T>(projectId: string, change: (tx: Transaction) => Promise<T>): Promise<T> {
  return db().$transaction(async (tx) => {
    await lockUntilCommit(tx, `team:${projectId}`);
    return change(tx);
  });
}

/** The role was checked before the turn came, and ownership may have been handed over since. */
export function changeTeamAsOwner<T>(
  { project, caller }: { project: { id: string }; caller: { userId: string } },
  change: (tx: Transaction) => Promise<T>,
): Promise<T> {
  return changeTeam(project.id, async (tx) => {
    const where = { projectId: project.id, userId: caller.userId, role: "owner" as const };
    if (await tx.membership.count({ where })) return change(tx);
    throw new AppError("FORBIDDEN", "You no longer own this project.", { suggestions: ["Reload the page."] });
  });
}

/** A member who may be changed or removed, which the owner may not. */
export async function assertOrdinaryMember(tx: Transaction, projectId: string, userId: string): Promise<void> {
  const membership = await tx.membership.findFirst({ where: { projectId, userId } });
  if (!membership) {
    throw new AppError("NOT_FOUND", "The project has no such member.", {
      suggestions: ["Reload: they may have left."],
    });
  }
  if (membership.role === "owner") {
    throw new AppError("CONFLICT", "A project cannot be without its owner.", {
      suggestions: ["Hand it over to another member first, or delete it."],
    });
  }
}

export async function dropMember(tx: Transaction, projectId: string, userId: string): Promise<void> {
  await assertOrdinaryMember(tx, projectId, userId);
  await tx.membership.deleteMany({ where: { projectId, userId } });
  await ensureDefaultProject(tx, userId);
}

/** Call it in the transaction that deletes the user. A project that others work in is never taken from them. */
export async function eraseProjectsOf(tx: Transaction, userId: string): Promise<void> {
  const joined = await tx.membership.findMany({ where: { userId }, orderBy: { projectId: "asc" } });
  for (const { projectId } of joined) await lockUntilCommit(tx, `team:${projectId}`);
  const owned = { memberships: { some: { userId, role: "owner" as const } } };
  const shared = await tx.project.findMany({
    where: { AND: [owned, { memberships: { some: { userId: { not: userId } } } }] },
  });
  if (shared.length > 0) {
    const names = shared.map(({ name }) => `"${name}"`).join(", ");
    throw new AppError("CONFLICT", `Other people work in projects that you own: ${names}.`, {
      suggestions: ["Hand each over to another member, or delete it, and then try again."],
    });
  }
  await tx.project.deleteMany({ where: { OR: [owned, { deletion: { ownerId: userId } }] } });
}

export async function removeLapsedProjectsAndInvitations(): Promise<void> {
  const lapsed = { createdAt: { lt: oldestKept() } };
  await db().invitation.deleteMany({ where: lapsed });
  await db().project.deleteMany({ where: { deletion: lapsed } });
}
