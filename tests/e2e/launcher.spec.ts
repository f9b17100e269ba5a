import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { startTimeOf } from "../../lib/platform/cluster/processes";
import { temporaryFolder } from "../support/folders";
import { serveOnLoopback } from "../support/loopback";
import { childrenOf } from "../support/processes";
import { freePort, launchloom, startServer, type RunningServer } from "../support/server";

const test = base.extend<{ dataDir: string; start: (port?: number) => Promise<RunningServer> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  dataDir: async ({}, provide) => {
    const folder = temporaryFolder();
    await provide(folder);
    rmSync(folder, { recursive: true });
  },
  start: async ({ dataDir }, provide) => {
    const started: RunningServer[] = [];
    await provide(async (port) => started[started.push(await startServer(dataDir, { port })) - 1]);
    for (const server of started) await server.stop();
  },
});

const postgresPid = (dataDir: string) =>
  Number.parseInt(readFileSync(path.join(dataDir, "postgres/postmaster.pid"), "utf8"));
const living = (pids: number[]) => pids.filter((pid) => startTimeOf(pid));
const healthOf = (server: RunningServer) =>
  fetch(`${server.url}/api/health`).then(
    ({ status }) => status,
    () => 0,
  );

async function newToken(dataDir: string, ...flags: string[]): Promise<string> {
  const { code, stdout, stderr } = await launchloom([
    "token",
    "create",
    "--email",
    "a@example.test",
    "--data-dir",
    dataDir,
    ...flags,
  ]);
  expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: expect.stringMatching(/^lloom_\S+\n$/) });
  return stdout.trim();
}

const caller =
  (server: RunningServer, token: string) =>
  (...args: string[]) =>
    launchloom(["call", ...args], { env: { LAUNCHLOOM_URL: server.url, LAUNCHLOOM_TOKEN: token } });

test("it serves, refuses a second start, logs no secret, and stops everything on SIGTERM", async ({
  dataDir,
  start,
}) => {
  const token = await newToken(dataDir);
  const server = await start();
  expect(await healthOf(server)).toBe(200);

  const call = caller(server, token);
  expect(JSON.parse((await call("create_project", '{"name": "From the shell"}')).stdout).name).toBe("From the shell");
  const refused = await caller(server, await newToken(dataDir, "--read-only"))("create_project", '{"name": "No"}');
  expect([refused.code, JSON.parse(refused.stdout).error.code]).toEqual([1, "INSUFFICIENT_SCOPE"]);
  expect(await call("create_project", "{")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not valid JSON"),
  });
  expect(await call("no_such_tool")).toMatchObject({ code: 2, stderr: expect.stringContaining("create_project") });
  expect(await caller(server, "wrong")("list_projects")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("credentials"),
  });

  const second = await launchloom(["start", "--port", String(await freePort()), "--data-dir", dataDir]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`already running on the data folder`) });
  expect(second.stderr).toContain(server.url);
  expect((await launchloom(["login-link", "--data-dir", dataDir])).stdout).toContain(
    `${server.url}/sign-in/link?token=`,
  );
  expect((await fetch(server.signInUrl)).status).toBe(200);

  const pids = [postgresPid(dataDir), ...childrenOf(server.pid).map(({ pid }) => pid)];
  expect(living(pids)).toHaveLength(3);
  expect(await server.stop()).toBe(0);
  expect(living(pids)).toEqual([]);
  expect(await call("list_projects")).toMatchObject({ code: 1, stderr: expect.stringContaining("Cannot connect") });

  const lines = server.output.stderr
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ tool: "create_project", requestId: expect.any(String) }));
  const password = readFileSync(path.join(dataDir, "database-password"), "utf8");
  for (const secret of [token, password, server.signInUrl.split("=")[1]])
    expect(server.output.stderr).not.toContain(secret);
});

test("nothing is lost to kill -9 of the app, the launcher or PostgreSQL", async ({ dataDir, start }) => {
  const first = await start();
  const token = await newToken(dataDir);
  await caller(first, token)("create_project", '{"name": "Survivor"}');

  const app = childrenOf(first.pid).find(({ command }) => command.includes("app"));
  process.kill(app.pid, "SIGKILL");
  await expect.poll(() => living([app.pid])).toEqual([]);
  await expect.poll(() => healthOf(first)).toBe(200);

  const orphans = [postgresPid(dataDir), ...childrenOf(first.pid).map(({ pid }) => pid)];
  await first.stop("SIGKILL");
  const second = await start(first.port);
  await expect.poll(() => living(orphans)).toEqual([]);
  expect((await caller(second, token)("list_projects")).stdout).toContain("Survivor");

  const killed = postgresPid(dataDir);
  process.kill(killed, "SIGKILL");
  await expect.poll(() => postgresPid(dataDir), { timeout: 60_000 }).not.toBe(killed);
  await expect.poll(() => healthOf(second)).toBe(200);
  expect((await caller(second, token)("list_projects")).stdout).toContain("Survivor");
});

test("a taken port is named before anything is started", async ({ dataDir }) => {
  const squatter = await serveOnLoopback((_request, response) => response.end());
  const { port } = new URL(squatter.url);
  const { code, stderr } = await launchloom(["start", "--port", port, "--data-dir", dataDir]);
  await squatter.close();
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`Port ${port} is already in use[^]*--port`));
  expect(existsSync(path.join(dataDir, "postgres"))).toBe(false);
});

test("a wrong setting or an absent database is named, with no stack trace", async ({ dataDir }) => {
  const args = ["start", "--port", String(await freePort()), "--data-dir", dataDir];
  const absent = `postgresql://app:hunter2@127.0.0.1:${await freePort()}/app`;
  for (const [name, value] of [
    ["DATABASE_POOL_SIZE", "many"],
    ["DATABASE_URL", absent],
    ["LAUNCHLOOM_POSTGRES_BIN", dataDir],
  ]) {
    const { code, stderr } = await launchloom(args, { env: { [name]: value } });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(name) });
    expect(stderr).not.toMatch(/^\s+at |hunter2/m);
  }
  expect((await launchloom(["start", "--port", "http"])).code).toBe(2);
});

test("as root, a folder that PostgreSQL's user cannot enter is named", async ({ dataDir }) => {
  test.skip(process.getuid?.() !== 0, "Only root runs PostgreSQL as another user");
  chmodSync(dataDir, 0o700);
  const { code, stderr } = await launchloom(["login-link", "--data-dir", path.join(dataDir, "inner")]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(`chmod o+x ${dataDir}\n`) });
});
