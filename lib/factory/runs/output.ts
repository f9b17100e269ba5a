import { unzipSync } from "fflate";
import type { FactoryRun } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { readFile } from "@/lib/platform/files";
import { isFinished, type Outline } from "../schemas";
import { loadRun } from "./run";

export interface RunOutput {
  files: { path: string; size: number }[];
  read(path: string): Uint8Array | undefined;
  readAll(isWanted: (path: string) => boolean): Map<string, Uint8Array>;
}

/** A path as the output folder spells it, however the caller began or ended it. */
export const innerPath = (path: string): string => path.replace(/^\.?\/+|\/+$|^\.$/g, "");

/** A finished run's output folder. Only the files that are read get unpacked. */
export async function openOutput(runId: string): Promise<RunOutput> {
  const { status, outputSha256 } = await loadRun(runId);
  if (!outputSha256) {
    throw new AppError("CONFLICT", `This run has no files: its status is ${status}.`, {
      suggestions: [isFinished(status) ? "get_factory_run gives the cause." : "Wait for it with get_factory_run."],
    });
  }
  const zip = await readFile(outputSha256);
  const files: RunOutput["files"] = [];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      files.push({ path: name, size: originalSize });
      return false;
    },
  });
  const readAll: RunOutput["readAll"] = (isWanted) =>
    new Map(Object.entries(unzipSync(zip, { filter: ({ name }) => isWanted(name) })));
  return { files, readAll, read: (path) => readAll((name) => name === path).get(path) };
}

export async function openOutline({ outlineSha256 }: Pick<FactoryRun, "outlineSha256">): Promise<Outline> {
  if (outlineSha256) return JSON.parse(new TextDecoder().decode(await readFile(outlineSha256)));
  throw new AppError("CONFLICT", "This run ended without a plan of its pages.", {
    suggestions: ["get_factory_run gives the cause."],
  });
}
