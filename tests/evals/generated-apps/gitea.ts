import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { databaseAccount } from "../../../lib/platform/cluster/account";
import { temporaryFolder } from "../../support/folders";
import { type Service, startService } from "../../support/generated-app";
import { freePort } from "../../support/server";

export const GITEA_USER = { name: "ada", password: "correct-horse-1" };

const VERSION = "1.25.5";

/** `GITEA_BINARY`, or else conda-forge's build, installed where an unprivileged user can reach it. */
function findGitea(): string {
  if (process.env.GITEA_BINARY) return process.env.GITEA_BINARY;
  const prefix = path.join(tmpdir(), `launchloom-gitea-${VERSION}`);
  const binary = path.join(prefix, "bin", "gitea");
  try {
    if (!existsSync(binary))
      execFileSync("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", `gitea=${VERSION}`]);
  } catch (cause) {
    throw new Error("Gitea could not be installed. Set GITEA_BINARY, or put micromamba on PATH.", { cause });
  }
  return binary;
}

const configFor = (port: number) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
`;

/** A real Gitea on loopback and SQLite, with one user. */
export async function startGitea(): Promise<Service> {
  const [binary, folder, port] = [findGitea(), temporaryFolder(), await freePort()];
  const config = path.join(folder, "app.ini");
  mkdirSync(path.join(folder, "data"));
  writeFileSync(config, configFor(port));
  // Gitea refuses to run as root, as PostgreSQL does.
  const account = databaseAccount();
  if (account)
    for (const file of [folder, config, path.join(folder, "data")]) chownSync(file, account.uid, account.gid);
  const user = account?.name ?? process.env.USER;
  const options = {
    ...account,
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, USER: user, NODE_ENV: "test" as const },
  };
  const common = ["--config", config, "--work-path", folder];
  const { name, password } = GITEA_USER;
  execFileSync(binary, [...common, "migrate"], options);
  execFileSync(
    binary,
    [
      ...common,
      "admin",
      "user",
      "create",
      "--username",
      name,
      "--password",
      password,
      "--email",
      "ada@example.com",
      "--must-change-password=false",
    ],
    options,
  );
  const { url, stop } = await startService([binary, ...common, "web"], /Listen: (http:\/\/[\d.:]+)\s/, options);
  // It prints its address a moment before it listens.
  for (let tries = 0; tries < 100 && !(await fetch(`${url}/api/healthz`).catch(() => false)); tries++)
    await setTimeout(100);
  return { url, stop: () => stop().then(() => rmSync(folder, { recursive: true })) };
}
