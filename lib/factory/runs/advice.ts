import { db, type FactoryRun } from "@/lib/platform/database";
import { sha256 } from "@/lib/platform/hash";
import { chooseModel } from "@/lib/platform/models";
import type { Adviser } from "../advice/advice";
import { modelAdviser } from "../advice/ask";
import { updateUnfinished, type RunOptions } from "./run";

/**
 * The configured model, asked once for each question in a project: a model never answers the same twice, and the
 * same inputs must give the same app.
 */
export function adviserFor(row: FactoryRun, options: RunOptions, signal: AbortSignal): Adviser | undefined {
  const ask = options.advise === false || row.advice ? undefined : modelAdviser(signal);
  if (!ask) return undefined;
  return async (question) => {
    const adviceKey = sha256(JSON.stringify([chooseModel()?.modelId, question]));
    const earlier = await db().factoryRun.findFirst({
      where: { projectId: row.projectId, adviceKey },
      orderBy: { createdAt: "asc" },
      select: { advice: true },
    });
    const counsel = earlier?.advice ? { advice: JSON.parse(earlier.advice), warnings: [] } : await ask(question);
    if (counsel.advice) {
      const isWhole = counsel.warnings.length === 0;
      await updateUnfinished(row.id, { advice: JSON.stringify(counsel.advice), adviceKey: isWhole ? adviceKey : null });
    }
    return counsel;
  };
}
