import { execFile, spawnSync } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { AppError } from "../errors";

/** Who runs PostgreSQL when we are root, since it refuses to run as root itself. */
export interface Account {
  name: string;
  uid: number;
  gid: number;
}

export const isRoot = (): boolean => process.getuid?.() === 0;

function lookUp(name: string): Account | undefined {
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(spawnSync("id", [flag, name], { encoding: "utf8" }).stdout));
  return uid && gid ? { name, uid, gid } : undefined;
}

export function databaseAccount(): Account | undefined {
  if (!isRoot()) return undefined;
  const account = lookUp("postgres") ?? lookUp("nobody");
  if (account) return account;
  throw new AppError("SETUP_ERROR", 'PostgreSQL cannot run as root, and there is no "postgres" or "nobody" user.', {
    suggestions: ["Run Launchloom as an ordinary user, or set DATABASE_URL."],
  });
}

/** The outermost folder on the way to `folder` that the account may not enter. */
export function closedAncestor(folder: string, account: Account | undefined): string | undefined {
  if (!account) return undefined;
  const { uid, gid } = account;
  if (spawnSync("test", ["-x", folder], { uid, gid, cwd: "/" }).status === 0) return undefined;
  const parent = path.dirname(folder);
  return (parent === folder ? undefined : closedAncestor(parent, account)) ?? folder;
}

export async function runAs(account: Account | undefined, program: string, args: string[]): Promise<void> {
  // A bare environment: the user's PG* variables and our keys have no business in the server.
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    LC_ALL: "C",
    NODE_ENV: "production" as const,
  };
  await promisify(execFile)(program, args, { uid: account?.uid, gid: account?.gid, cwd: "/", env });
}
