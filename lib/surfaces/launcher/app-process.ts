import { once } from "node:events";
import { createServer } from "node:http";
import next from "next";
import { closeMetrics } from "@/lib/platform/metrics";
import { packagePath } from "@/lib/platform/package-root";
import { announceReady, stopRequested } from "./stop-signal";

const FINISH_REQUESTS_MS = 5000;
// Longer than proxies commonly keep an idle connection, or a request sent just as we close it would be a 502.
const KEEP_ALIVE_MS = 125_000;

process.title = "launchloom app";
const stop = stopRequested();
const [hostname, port, mode] = process.argv.slice(2);
process.chdir(packagePath());

const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
const app = next({ dev: mode === "dev", dir: packagePath(), hostname, port: Number(port), httpServer: server });
await app.prepare();
server.on("request", app.getRequestHandler());
await once(server.listen(Number(port), hostname), "listening");
announceReady();

await stop;
setTimeout(() => server.closeAllConnections(), FINISH_REQUESTS_MS);
await once(server.close(), "close");
await closeMetrics();
process.exit(0);
