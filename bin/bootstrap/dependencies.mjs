import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { BootstrapError, root, say, succeeds } from "./shell.mjs";

/** @typedef {{version?: string, optional?: boolean, os?: string[], cpu?: string[]}} LockedPackage */

/** @param {string} file @returns {Record<string, LockedPackage>} */
function packagesIn(file) {
  const full = path.join(root, file);
  return existsSync(full) ? JSON.parse(readFileSync(full, "utf8")).packages : {};
}

/** An install under an old Node.js silently leaves out native packages, so those for this platform count too. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([name, { version, optional, os, cpu }]) => {
    const isForUs = os?.includes(process.platform) && cpu?.includes(process.arch) && !name.includes("musl");
    return name === "" || (optional && !isForUs) || installed[name]?.version === version;
  });
}

export function installDependencies() {
  if (isInstalled()) return;
  say("Installing dependencies.");
  const command = existsSync(path.join(root, "node_modules")) ? ["install", "--no-save"] : ["ci"];
  // No package needs its install script, and Prisma's would try a download that is not used.
  // The rest undoes what an enclosing `npm pack` or `npm install --global` passes down.
  const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false", "--loglevel=error"];
  if (!succeeds("npm", [...command, ...flags, "--prefix", root])) {
    throw new BootstrapError("The dependencies could not be installed. npm's message is above.");
  }
}
