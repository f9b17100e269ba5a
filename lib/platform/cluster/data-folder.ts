import { accessSync, chmodSync, constants, mkdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { AppError, messageOf } from "../errors";
import { isRoot } from "./account";

export function defaultDataDir(): string {
  // Root's home is closed to the user that PostgreSQL runs as.
  if (isRoot()) return "/var/lib/launchloom";
  return path.join(process.env.XDG_DATA_HOME || path.join(homedir(), ".local", "share"), "launchloom");
}

/** Makes the folder if need be, and gives its real path. */
export function openDataDir(chosen = defaultDataDir()): string {
  try {
    mkdirSync(chosen, { recursive: true, mode: isRoot() ? 0o711 : 0o700 });
    accessSync(chosen, constants.W_OK);
    // PostgreSQL's user has to pass through it, though not to list it.
    if (isRoot()) chmodSync(chosen, statSync(chosen).mode | 0o011);
    return realpathSync(chosen);
  } catch (cause) {
    throw new AppError("SETUP_ERROR", `Cannot use ${chosen} as the data folder: ${messageOf(cause)}.`, {
      suggestions: ["Choose a folder that you may write to, with --data-dir or LAUNCHLOOM_DATA_DIR."],
      cause,
    });
  }
}
