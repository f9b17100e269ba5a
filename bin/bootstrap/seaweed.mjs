import path from "node:path";
import { installFromConda } from "./conda.mjs";
import { BootstrapError, succeeds, userCache } from "./shell.mjs";

const home = path.join(userCache, "seaweedfs");

const find = () =>
  [path.join(home, "bin", "weed"), "weed"].find((program) =>
    succeeds(program, ["version"], { stdio: "ignore", shell: false }),
  );

/** The S3 server of the hosting tests: the one that we fetched, one on the PATH, or else conda-forge's. */
export async function seaweedProgram() {
  if (!find()) await installFromConda(home, ["seaweedfs=4.18"], find);
  const program = find();
  if (!program) throw new BootstrapError("The hosting tests need SeaweedFS. Put weed or micromamba on the PATH.");
  return program;
}
