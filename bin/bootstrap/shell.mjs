import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.resolve(fileURLToPath(import.meta.url), "../../..");

/** Where fetched programs are kept, for every checkout of this user. */
export const userCache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "launchloom");

/** A failure that has a message for the user, and needs no stack. */
export class BootstrapError extends Error {}

/** Progress goes to standard error, since standard output belongs to the command's result. @param {string} text */
export function say(text) {
  process.stderr.write(`${text}\n`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function succeeds(command, args, options) {
  const shell = process.platform === "win32";
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], shell, ...options }).status === 0;
}

/**
 * Runs a program from node_modules. Quiet, its output is shown only if it fails.
 * @param {string} tool
 * @param {string[]} args
 * @param {"inherit" | "quiet"} output
 * @param {Record<string, string>} [env]
 */
export function runTool(tool, args, output, env) {
  const { status, stdout, stderr } = spawnSync(path.join(root, "node_modules", ".bin", tool), args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: output === "quiet" ? "pipe" : "inherit",
    encoding: "utf8",
    maxBuffer: Infinity,
    shell: process.platform === "win32",
  });
  if (status !== 0)
    throw new BootstrapError(`${[tool, ...args].join(" ")} failed.\n${stdout ?? ""}${stderr ?? ""}`.trim());
}
