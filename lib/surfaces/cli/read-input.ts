import { readFileSync } from "node:fs";
import { AppError, messageOf, systemCodeOf } from "@/lib/platform/errors";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

export function readInputFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    const reason = REASONS[systemCodeOf(cause) ?? ""] ?? messageOf(cause);
    throw new AppError("INVALID_FILE", `Cannot read ${file}: ${reason}.`, { suggestions: ["Check the path."], cause });
  }
}
