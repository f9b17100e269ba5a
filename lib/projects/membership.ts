import { db, isUuid, lockUntilCommit, type Prisma, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { Project } from "./schemas";

const DEFAULT_PROJECT_NAME = "My project";

/** The user's projects that match, in one query. */
export function projectsOf(
  userId: string,
  where: { id?: string; name?: string; isDefault?: true },
): Promise<Project[]> {
  return db().$queryRaw<Project[]>`
    SELECT p.id, p.name, m.role::text, m.is_default AS "isDefault"
    FROM memberships m JOIN projects p ON p.id = m.project_id
    WHERE m.user_id = ${userId}::uuid
      AND (p.id = ${where.id ?? null}::uuid OR p.name = ${where.name ?? null} OR m.is_default = ${where.isDefault ?? null})`;
}

/** With these in hand, rather than joined, PostgreSQL can tell which index suits a list that spans them. */
export function allProjectsOf(userId: string): Promise<Pick<Project, "id" | "name">[]> {
  return db().project.findMany({ where: { memberships: { some: { userId } } }, select: { id: true, name: true } });
}

/** The project that a name or an id means to this user, if any. With no reference, their default project. */
export async function lookUpProject(userId: string, reference: string | undefined): Promise<Project | undefined> {
  const name = reference?.trim().normalize("NFC");
  if (!name) return (await projectsOf(userId, { isDefault: true }))[0];
  const id = isUuid(name) ? name.toLowerCase() : undefined;
  const matches = await projectsOf(userId, { id, name });
  if (matches.length <= 1) return matches[0];
  const byId = matches.find((project) => project.id === id);
  if (byId) return byId;
  const ids = matches.map((project) => project.id);
  throw new AppError("AMBIGUOUS_PROJECT", `You have ${ids.length} projects named "${name}": ${ids.join(", ")}.`, {
    details: { ids },
    suggestions: ["Give one of these ids instead of the name."],
  });
}

/** Somebody else's project gets the same answer as one that does not exist. */
export async function findProject(userId: string, reference: string | undefined): Promise<Project> {
  const project = await lookUpProject(userId, reference);
  if (project) return project;
  throw new AppError("NOT_FOUND", `You have no project "${reference}".`, {
    suggestions: ["See your projects with list_projects, or make one with create_project."],
  });
}

export async function addProject(tx: Transaction, userId: string, name: string, isDefault = false): Promise<Project> {
  const memberships: Prisma.MembershipCreateNestedManyWithoutProjectInput = {
    create: { role: "owner", isDefault, user: { connect: { id: userId } } },
  };
  const { id } = await tx.project.create({ data: { name, memberships }, select: { id: true } });
  return { id, name, role: "owner", isDefault };
}

/** For a user who is new or has lost a project. The default is never somebody else's project by surprise. */
export async function ensureDefaultProject(tx: Transaction, userId: string): Promise<void> {
  await lockUntilCommit(tx, `default-project:${userId}`);
  if (await tx.membership.count({ where: { userId, isDefault: true } })) return;
  const owned = await tx.membership.findFirst({ where: { userId, role: "owner" }, orderBy: { createdAt: "asc" } });
  if (owned)
    await tx.membership.updateMany({ where: { userId, projectId: owned.projectId }, data: { isDefault: true } });
  else await addProject(tx, userId, DEFAULT_PROJECT_NAME, true);
}
