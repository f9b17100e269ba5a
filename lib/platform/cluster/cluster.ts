import { chownSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { AppError, messageOf } from "../errors";
import { randomSecret } from "../hash";
import { log } from "../log";
import { closedAncestor, databaseAccount, runAs, type Account } from "./account";
import { probePort, startTimeOf } from "./processes";
import { findPrograms } from "./programs";

const USER = "launchloom";
const PASSWORD_FILE = "database-password";
const WATCH_MS = 2000;

export interface Cluster {
  url: string;
  stop(): Promise<void>;
}

const clusterPath = (dataDir: string, ...rest: string[]) => path.join(dataDir, "postgres", ...rest);
const readIfPresent = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

export const hasCluster = (dataDir: string): boolean => existsSync(clusterPath(dataDir, "PG_VERSION"));

function postmaster(dataDir: string): { pid: number; port: string; status: string } | undefined {
  const [pid, , , port = "", , , , status = ""] =
    readIfPresent(clusterPath(dataDir, "postmaster.pid"))?.split("\n") ?? [];
  return pid ? { pid: Number(pid), port, status: status.trim() } : undefined;
}

/** The address of the folder's cluster, if its last word was that it is ready. */
export function clusterUrl(dataDir: string): string | undefined {
  const server = postmaster(dataDir);
  if (server?.status !== "ready") return undefined;
  const password = readFileSync(path.join(dataDir, PASSWORD_FILE), "utf8");
  return `postgresql://${USER}:${password}@127.0.0.1:${server.port}/postgres`;
}

async function initialise(dataDir: string, programs: string, account: Account | undefined): Promise<void> {
  // Made aside and then renamed, so that an interrupted first start leaves no half of a cluster.
  const draft = `${clusterPath(dataDir)}.partial`;
  const passwordFile = path.join(dataDir, PASSWORD_FILE);
  writeFileSync(passwordFile, randomSecret(), { mode: 0o600, flush: true });
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  if (account) for (const made of [draft, passwordFile]) chownSync(made, account.uid, account.gid);
  const options = ["-D", draft, "-U", USER, `--pwfile=${passwordFile}`, "--auth=scram-sha-256", "--encoding=UTF8"];
  const initdb = (locale: string) => runAs(account, path.join(programs, "initdb"), [...options, `--locale=${locale}`]);
  // C.UTF-8 folds case beyond ASCII, but not every system has it.
  await initdb("C.UTF-8").catch(() => initdb("C"));
  renameSync(draft, clusterPath(dataDir));
}

function reachableAccount(dataDir: string): Account | undefined {
  const account = databaseAccount();
  const closed = closedAncestor(dataDir, account);
  if (!closed) return account;
  throw new AppError("SETUP_ERROR", `PostgreSQL runs as the user "${account?.name}", who may not enter ${closed}.`, {
    suggestions: [`Choose a --data-dir outside that folder, or open it with: chmod o+x ${closed}`],
  });
}

/** A server that was killed leaves its pid file. One that was stopped on purpose does not, and is left alone. */
function reviveWhenKilled(dataDir: string, start: () => Promise<void>): () => Promise<void> {
  let reviving: Promise<void> | undefined;
  const timer = setInterval(() => {
    const server = postmaster(dataDir);
    if (reviving || !server || startTimeOf(server.pid)) return;
    log().error("PostgreSQL died, and is being started again");
    reviving = start()
      .catch((err: unknown) => log().error({ err }, "PostgreSQL did not start"))
      .finally(() => (reviving = undefined));
  }, WATCH_MS).unref();
  return async () => {
    clearInterval(timer);
    await reviving;
  };
}

/** Starts the folder's cluster on a free loopback port, making it first if need be. Hold the folder's lock. */
export async function startCluster(dataDir: string, chosenPrograms?: string): Promise<Cluster> {
  const account = reachableAccount(dataDir);
  const major = Number(readIfPresent(clusterPath(dataDir, "PG_VERSION"))) || undefined;
  const programs = findPrograms({ dataDir, account, major, chosen: chosenPrograms });
  const control = (...args: string[]) =>
    runAs(account, path.join(programs, "pg_ctl"), [...args, "-D", clusterPath(dataDir)]);
  const stop = async () => {
    const server = postmaster(dataDir);
    if (server && startTimeOf(server.pid)) await control("stop", "--mode=fast");
  };
  const logFile = clusterPath(dataDir, "server.log");
  try {
    if (!major) await initialise(dataDir, programs, account);
    // A launcher that was killed leaves its server running, and a server that was killed leaves its pid file.
    const orphan = postmaster(dataDir);
    if (orphan && startTimeOf(orphan.pid)) await control("status").then(stop, () => {});
    else rmSync(clusterPath(dataDir, "postmaster.pid"), { force: true });
    rmSync(logFile, { force: true });
    const options = `-h 127.0.0.1 -p ${await probePort(0, "127.0.0.1")} -c unix_socket_directories=`;
    const start = () => control("start", "--timeout=600", "-l", logFile, "-o", options);
    await start();
    const url = clusterUrl(dataDir);
    if (url) {
      const stopWatching = reviveWhenKilled(dataDir, start);
      return { url, stop: () => stopWatching().then(stop) };
    }
    throw new Error("it stopped again at once");
  } catch (cause) {
    const reason = readIfPresent(logFile)?.trim().split("\n").slice(-3).join("\n") || messageOf(cause);
    throw new AppError("SETUP_ERROR", `PostgreSQL did not start in ${clusterPath(dataDir)}:\n${reason}`, {
      suggestions: ["Check the folder's owner and free space, or set DATABASE_URL to use another server."],
      cause,
    });
  }
}
