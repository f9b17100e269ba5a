import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { probePort } from "../../lib/platform/cluster/processes";

export const LAUNCHER = path.resolve(import.meta.dirname, "../../bin/launchloom.mjs");

export const freePort = () => probePort(0, "127.0.0.1");

export interface RunOptions {
  env?: Record<string, string>;
  /** Another installation's `launchloom`. */
  launcher?: string;
  cwd?: string;
  /** Another user, with a Node.js that they can reach. */
  as?: { uid: number; gid: number; node: string };
}

export function spawnNode(args: string[], { env, cwd, as }: RunOptions) {
  const child = spawn(as?.node ?? process.execPath, args, {
    cwd,
    uid: as?.uid,
    gid: as?.gid,
    env: { ...process.env, ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  return { child, output, exited: once(child, "exit").then(([code]) => code as number | null) };
}

const spawnCli = (args: string[], options: RunOptions) => spawnNode([options.launcher ?? LAUNCHER, ...args], options);

/** Runs the real command line to its end. */
export async function launchloom(args: string[], options: RunOptions = {}) {
  const { child, output } = spawnCli(args, options);
  const [code] = await once(child, "close");
  return { code: code as number, ...output };
}

/** Runs `launchloom start` until it has printed where to sign in. */
export async function startServer(dataDir: string, options: RunOptions & { port?: number } = {}) {
  const port = options.port ?? (await freePort());
  const { child, output, exited } = spawnCli(["start", "--port", String(port), "--data-dir", dataDir], options);
  const signInUrl = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const link = /Sign in +(\S+)\n/.exec(output.stdout)?.[1];
      if (link) resolve(link);
    });
    void exited.then(() => reject(new Error(`The server did not start:\n${output.stderr}`)));
  });
  return {
    port,
    url: `http://localhost:${port}`,
    signInUrl,
    pid: child.pid as number,
    output,
    /** Gives the exit code. */
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;
