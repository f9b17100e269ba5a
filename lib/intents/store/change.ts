import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { survey } from "../checks/survey";
import { changeOf, compare } from "../library/changes";
import type { Draft } from "../library/draft";
import type { EngineName, Library } from "../library/library";
import { statusOf } from "../library/status";
import { intentAt } from "../reading/cache";
import { MOST_PROBLEMS, type FileStatus, type Outcome } from "../schemas";
import { commit, type Commit } from "./commit";
import { loadLibrary, type StoredLibrary, versionOf } from "./snapshot";

export interface Plan extends Pick<Commit, "note" | "writes"> {
  engine: EngineName;
  notes: string[];
}

export interface Work {
  draft: Draft;
  engine: EngineName;
}

interface Request {
  context: { project: { id: string }; caller: { userId: string } };
  input: { dryRun?: boolean; baseVersion?: number };
  note: string;
  /** The file that `baseVersion` is of. */
  path?: string;
}

const MOST_ATTEMPTS = 50;
const PLAN_LIFE_MS = 24 * 60 * 60 * 1000;

export function changedMeanwhile(paths: string[]): AppError {
  return new AppError("CONFLICT", `${paths.slice(0, 5).join(", ")} changed meanwhile, so nothing was saved.`, {
    suggestions: ["Read it again, and repeat the change."],
  });
}

function assertBaseVersion(library: StoredLibrary, { path, input: { baseVersion } }: Request): void {
  if (!path || baseVersion === undefined || !library.files.has(path)) return;
  const version = versionOf(library, path);
  if (version === baseVersion) return;
  throw new AppError("CONFLICT", `${path} is at version ${version}, and this change is based on ${baseVersion}.`, {
    details: { version },
    suggestions: ["Read it again, and repeat the change."],
  });
}

async function keepPlan(projectId: string, plan: Plan): Promise<string> {
  await db().intentPlan.deleteMany({ where: { projectId, createdAt: { lt: new Date(Date.now() - PLAN_LIFE_MS) } } });
  return (await db().intentPlan.create({ data: { projectId, plan: JSON.stringify(plan) }, select: { id: true } })).id;
}

export function outcomeOf(before: Library, after: Library, { writes, engine, notes }: Plan, saved: boolean): Outcome {
  const touched = new Set(writes.map(({ path }) => path));
  const problems = touched.size > 0 ? survey(after).problems.filter(({ path }) => touched.has(path)) : [];
  const errorsFirst = problems.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const changes = compare(before, writes).map((comparison) => changeOf(comparison, saved));
  return { engine, saved, changes, problems: errorsFirst.slice(0, MOST_PROBLEMS), notes };
}

export function fileStatusOf(library: Library, path: string): FileStatus {
  const intent = intentAt(library, path);
  return intent ? statusOf(intent, library) : "invalid";
}

/**
 * Works out a change and saves all of it, or for a dry run none. If someone else saved one of its files meanwhile,
 * it is worked out again, unless that would mean asking a model again.
 */
export async function change<Done extends Work>(request: Request, work: (library: Library) => Done | Promise<Done>) {
  const { context, input } = request;
  for (let attempt = 1; ; attempt++) {
    const library = await loadLibrary(context.project.id);
    assertBaseVersion(library, request);
    const done = await work(library);
    const { draft, engine } = done;
    const writes = draft
      .writes()
      .map((write) => ({ ...write, baseRevision: library.rows.get(write.path)?.revision ?? 0 }));
    const plan = { note: request.note, writes, engine, notes: draft.notes };
    const saves = !input.dryRun;
    const stale = saves && writes.length > 0 ? await commit(library, { ...plan, userId: context.caller.userId }) : [];
    if (stale.length > 0 && (engine === "model" || attempt === MOST_ATTEMPTS)) throw changedMeanwhile(stale);
    if (stale.length > 0) continue;

    const planId = !saves && writes.length > 0 ? await keepPlan(library.projectId, plan) : undefined;
    const outcome = { ...outcomeOf(library, draft.result(), plan, saves), planId };
    /** The outcome, with one intent as the change leaves it. */
    const withIntent = (path: string) => {
      const isWritten = saves && writes.some((write) => write.path === path && write.content !== undefined);
      const version = versionOf(library, path) + Number(isWritten);
      return { path, yaml: draft.textOf(path), version, status: fileStatusOf(draft, path), ...outcome };
    };
    return { done, outcome, withIntent };
  }
}
