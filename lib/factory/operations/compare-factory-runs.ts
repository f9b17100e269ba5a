import * as z from "zod";
import { db, isUuid } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { compareFile, compareManifests } from "../compare/files";
import { compareModels } from "../compare/models";
import { settingsIn } from "../protocol/amendments";
import { MANIFEST_FILE, MODEL_FILE } from "../protocol/manifest";
import { nameOf } from "../reading/api";
import { innerPath, openOutline, openOutput, type RunOutput } from "../runs/output";
import { byRunId, overridesOf } from "../runs/run";
import { loadFinishedRun, type Forerunner } from "../runs/start";
import { Comparison, Origin, RunId } from "../schemas";

async function requireInProject(id: string, projectId: string): Promise<void> {
  if (isUuid(id) && (await db().factoryRun.count({ where: { id, projectId } })) > 0) return;
  throw new AppError("NOT_FOUND", "baseRunId names no run in this project.", {
    suggestions: ["Leave it out to compare with the run before."],
  });
}

async function runBefore({ projectId, origin, createdAt }: Forerunner): Promise<string> {
  const withFiles = { projectId, outputSha256: { not: null } };
  const latest = (where: object) =>
    db().factoryRun.findFirst({
      where: { ...withFiles, ...where },
      orderBy: { createdAt: "desc" },
      select: { id: true },
    });
  const id = Origin.nullable().parse(origin)?.runId;
  const found = (id && (await latest({ id }))) || (await latest({ createdAt: { lt: createdAt } }));
  if (found) return found.id;
  throw new AppError("CONFLICT", "There is no earlier run to compare this one with.", {
    suggestions: ["Give another run's id as baseRunId."],
  });
}

const jsonIn = (output: RunOutput, path: string) => JSON.parse(new TextDecoder().decode(output.read(path)));

function compareOverrides(base: Forerunner, run: Forerunner): Comparison["overrides"] {
  const [before, after] = [settingsIn(overridesOf(base)), settingsIn(overridesOf(run))];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((path) => ({ path, before: before.get(path), after: after.get(path) }))
    .filter((setting) => setting.before !== setting.after);
}

async function inBothDocuments(base: Forerunner, run: Forerunner): Promise<Set<string>> {
  const namesIn = async (row: Forerunner) => (await openOutline(row)).operations.map(nameOf);
  const before = new Set(await namesIn(base));
  return new Set((await namesIn(run)).filter((name) => before.has(name)));
}

export const compareFactoryRuns = projectOperation({ role: "viewer", via: byRunId })
  .route({ method: "GET", path: "/factory/runs/{runId}/comparison", summary: "Compare two factory runs" })
  .input(
    z.object({
      runId: RunId,
      baseRunId: z.string().optional().describe("Default: the run that this one follows, or else the one before it"),
      path: z.string().optional().describe("A file whose changed lines are wanted too"),
    }),
  )
  .output(Comparison)
  .handler(async ({ input, context }) => {
    if (input.baseRunId) await requireInProject(input.baseRunId, context.project.id);
    const run = await loadFinishedRun(input.runId);
    const base = await loadFinishedRun(input.baseRunId || (await runBefore(run)));
    const [before, after] = await Promise.all([openOutput(base.id), openOutput(run.id)]);
    const files = compareManifests(jsonIn(before, MANIFEST_FILE), jsonIn(after, MANIFEST_FILE));
    const haveOtherModels = base.outlineSha256 && run.outlineSha256 && files.some(({ path }) => path === MODEL_FILE);
    const models = haveOtherModels
      ? compareModels(jsonIn(before, MODEL_FILE), jsonIn(after, MODEL_FILE), await inBothDocuments(base, run))
      : { api: [], pages: [] };

    const path = input.path && innerPath(input.path);
    const versions = path ? [before.read(path), after.read(path)] : [];
    if (path && !versions.some(Boolean)) {
      throw new AppError("NOT_FOUND", `Neither run has a file "${path}".`, {
        suggestions: ["Leave path out to list the changed files."],
      });
    }
    const diff = path ? compareFile(path, ...versions) : undefined;
    return { baseRunId: base.id, ...models, overrides: compareOverrides(base, run), files, diff };
  });
