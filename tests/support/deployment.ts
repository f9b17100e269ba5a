import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import path from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { clusterUrl } from "../../lib/platform/cluster/cluster";
import { freePort, LAUNCHER, spawnNode, startServer, type RunningServer, type RunOptions } from "./server";

const ROOT = path.resolve(import.meta.dirname, "../..");
// As on a serverless host: Next.js's own server, in a process that may write no file.
const READ_ONLY_APP = [
  "--permission",
  "--allow-fs-read=*",
  "--allow-addons",
  "--allow-worker",
  "--no-warnings",
  path.join(ROOT, "node_modules/next/dist/bin/next"),
  "start",
  "--hostname=127.0.0.1",
];

/** Sends each request to the next port in turn, with no affinity. */
async function startRoundRobin(port: number, targets: number[]) {
  let turn = 0;
  const proxy = createServer((request, response) => {
    const { method, headers, url } = request;
    const target = { host: "127.0.0.1", port: targets[turn++ % targets.length], agent: false };
    const upstream = httpRequest({ ...target, method, headers, path: url }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    });
    response.on("close", () => upstream.destroy());
    request.pipe(upstream.on("error", () => response.headersSent || response.writeHead(502).end()));
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");
  return () => proxy.close().closeAllConnections();
}

/** Two apps and two workers on one PostgreSQL, behind a round-robin proxy. */
async function startPair(dataDir: string, options: RunOptions & { port?: number }): Promise<RunningServer> {
  const port = options.port ?? (await freePort());
  const url = `http://localhost:${port}`;
  const first = await startServer(dataDir, { env: { ...options.env, LAUNCHLOOM_URL: url } });
  const shared = { cwd: ROOT, env: { ...options.env, LAUNCHLOOM_URL: url, DATABASE_URL: clusterUrl(dataDir) } };
  const secondPort = await freePort();
  const app = spawnNode([...READ_ONLY_APP, `--port=${secondPort}`], shared);
  const worker = spawnNode([LAUNCHER, "worker"], shared);
  const closeProxy = await startRoundRobin(port, [first.port, secondPort]);
  async function stop() {
    closeProxy();
    for (const { child } of [app, worker]) child.kill();
    await Promise.all([app.exited, worker.exited]);
    return first.stop();
  }
  while (!(await fetch(`http://127.0.0.1:${secondPort}/api/health`).catch(() => undefined))?.ok) {
    if (app.child.exitCode === null && worker.child.exitCode === null) await sleep(100);
    else await stop().then(() => Promise.reject(new Error(app.output.stderr + worker.output.stderr)));
  }
  return { ...first, port, url, stop };
}

/** The server of a browser test: `launchloom start`, or under `npm run test:hosting` a team's deployment. */
export function startDeployment(dataDir: string, options: RunOptions & { port?: number } = {}): Promise<RunningServer> {
  return process.env.E2E_DEPLOYMENT === "pair" ? startPair(dataDir, options) : startServer(dataDir, options);
}
