import { unzipSync } from "fflate";
import { AppError } from "@/lib/platform/errors";
import { readFile } from "@/lib/platform/files";
import { isFinished } from "../schemas";
import { loadRun } from "./run";

export interface RunOutput {
  files: { path: string; size: number }[];
  read(path: string): Uint8Array | undefined;
}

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
  return {
    files,
    read: (path) => Object.values(unzipSync(zip, { filter: ({ name }) => name === path }))[0],
  };
}
