import { isUuid } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { honourIdempotencyKey, signedInOperation, type OperationMeta, type Role } from "@/lib/platform/operation";
import { findProject, projectsOf } from "./membership";
import type { Project } from "./schemas";

const RANK: Record<Role, number> = { viewer: 0, editor: 1, owner: 2 };

/** Finds the project through an input field other than `project`. It sees the field before validation. */
export interface ProjectLocator {
  field: string;
  locate(value: unknown, userId: string): Promise<Project>;
}

interface ObjectKind {
  field: string;
  /** As in "There is no run with the id…". */
  noun: string;
  /** Where to find a right id. */
  suggestion: string;
  projectIdOf(id: string): Promise<string | undefined>;
}

/** A locator for objects with UUIDs. Somebody else's object gets the same answer as one that does not exist. */
export function byObjectId({ field, noun, suggestion, projectIdOf }: ObjectKind): ProjectLocator {
  return {
    field,
    async locate(value, userId) {
      const id = isUuid(value) ? await projectIdOf(value) : undefined;
      const [project] = id ? await projectsOf(userId, { id }) : [];
      if (project) return project;
      throw new AppError("NOT_FOUND", `There is no ${noun} with the id ${JSON.stringify(value).slice(0, 80)}.`, {
        suggestions: [suggestion],
      });
    },
  };
}

function locateProject(input: unknown, userId: string, via: ProjectLocator | undefined): Promise<Project> {
  const fields: Record<string, unknown> = { ...(typeof input === "object" ? input : undefined) };
  if (via && fields[via.field] != null) return via.locate(fields[via.field], userId);
  // Dropped like other unknown fields, this one would send the call to the default project.
  const misspelt = Object.keys(fields).find((field) => /^project_?(id|name)$/i.test(field));
  if (misspelt && fields.project === undefined) {
    throw new AppError("VALIDATION_ERROR", `There is no field "${misspelt}".`, {
      suggestions: ['Give the name or id of the project as "project".'],
    });
  }
  return findProject(userId, typeof fields.project === "string" ? fields.project : undefined);
}

interface ProjectOperationMeta extends Pick<OperationMeta, "browserOnly" | "tool"> {
  /** The least role needed. Viewers only read, so any higher role also needs a token that may write. */
  role: Role;
  /** Used when its field is given; otherwise `project`, or the caller's default, names the project. */
  via?: ProjectLocator;
}

/** An operation inside one project, which its handler finds in `context.project`. */
export function projectOperation({ via, ...meta }: ProjectOperationMeta) {
  return signedInOperation({ ...meta, scope: meta.role === "viewer" ? "read" : "write", objectField: via?.field })
    .use(async ({ context, next }, input) => {
      const project = await locateProject(input, context.caller.userId, via);
      context.onProject?.(project.id);
      if (RANK[project.role] < RANK[meta.role]) {
        const message = `This needs the ${meta.role} role in "${project.name}", and yours is ${project.role}.`;
        throw new AppError("FORBIDDEN", message, { suggestions: ["Ask the project's owner."] });
      }
      return next({ context: { project } });
    })
    .use(honourIdempotencyKey);
}
