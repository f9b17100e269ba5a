import { rmSync } from "node:fs";
import { withLock } from "./lock.mjs";
import { succeeds } from "./shell.mjs";

/** @param {string} home @param {string[]} packages @param {() => unknown} isThere */
export async function installFromConda(home, packages, isThere) {
  await withLock(`${home}.lock`, () => {
    if (isThere()) return;
    rmSync(home, { recursive: true, force: true });
    succeeds("micromamba", ["create", "-qy", "-p", home, "--override-channels", "-c", "conda-forge", ...packages]);
  });
}
