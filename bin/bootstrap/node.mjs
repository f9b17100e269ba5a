import { fork } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withLock } from "./lock.mjs";
import { BootstrapError, say, succeeds, userCache } from "./shell.mjs";

const FETCHED_MAJOR = 24;
const home = path.join(userCache, `node-${FETCHED_MAJOR}`);
const marker = path.join(home, "complete");

function fetchNode() {
  say(`Launchloom needs Node.js 22.12 or later, and this is ${process.versions.node}.`);
  say(`Fetching Node.js ${FETCHED_MAJOR} once, into ${home}.`);
  const fromConda = [
    "create",
    "-qy",
    "-p",
    home,
    "--override-channels",
    "-c",
    "conda-forge",
    `nodejs=${FETCHED_MAJOR}`,
  ];
  rmSync(home, { recursive: true, force: true });
  if (!succeeds("micromamba", fromConda)) {
    rmSync(home, { recursive: true, force: true });
    mkdirSync(home, { recursive: true });
    writeFileSync(path.join(home, "package.json"), "{}");
    // The package's install script is what picks the program for this platform.
    const fromNpm = ["install", "--prefix", home, "--global=false", "--ignore-scripts=false", `node@${FETCHED_MAJOR}`];
    if (!succeeds("npm", fromNpm, { cwd: home })) {
      throw new BootstrapError("Node.js could not be fetched. Install version 22.12 or later, and try again.");
    }
  }
  writeFileSync(marker, "");
}

/** Runs this same command again under a newer Node.js, and ends as that does. */
export async function rerunUnderNewerNode() {
  if (!existsSync(marker)) await withLock(`${home}.lock`, () => existsSync(marker) || fetchNode());
  const program = process.platform === "win32" ? "node.exe" : "node";
  const folder = ["bin", "node_modules/node/bin", "."]
    .map((candidate) => path.join(home, candidate))
    .find((candidate) => existsSync(path.join(candidate, program)));
  if (!folder) throw new BootstrapError(`There is no Node.js in ${home}. Delete that folder, and try again.`);
  // The channel that `fork` opens closes if we are killed, which tells a running server to stop.
  const child = fork(process.argv[1] ?? "", process.argv.slice(2), {
    execPath: path.join(folder, program),
    env: { ...process.env, PATH: folder + path.delimiter + process.env.PATH },
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}
