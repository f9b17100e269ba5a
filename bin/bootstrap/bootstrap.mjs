// Plain JavaScript with no dependencies, since it runs before anything is installed, perhaps on an old Node.js.
import { existsSync } from "node:fs";
import module from "node:module";
import path from "node:path";
import { BootstrapError, root, say } from "./shell.mjs";
import { ensureBuilt } from "./steps.mjs";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const isSupportedNode = major > 22 || (major === 22 && minor >= 12);

/**
 * Makes sure of Node.js, the dependencies and the given build steps, and then runs the command.
 * @param {import("./steps.mjs").StepName[]} needs
 * @param {() => unknown} command
 */
export async function bootstrap(needs, command) {
  Object.assign(process.env, { LAUNCHLOOM_ROOT: root, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" });
  try {
    if (!isSupportedNode) return await (await import("./node.mjs")).rerunUnderNewerNode();
    module.enableCompileCache();
    // An installed package has no source, and comes built.
    if (existsSync(path.join(root, "lib"))) {
      await ensureBuilt("dependencies");
      for (const step of needs) await ensureBuilt(step);
    }
    await command();
  } catch (error) {
    if (!(error instanceof BootstrapError)) throw error;
    say(`launchloom: ${error.message}`);
    process.exitCode = 1;
  }
}
