import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createServer } from "./server.js";
import { readSettings } from "./settings.js";

const settings = readSettings();
const folder = fileURLToPath(new URL("../dist", import.meta.url));
const host = process.env.HOST || "127.0.0.1";
const port = Number(process.env.PORT || 4173);

if (!existsSync(folder)) {
  console.error('There is no build to serve. Run "npm run build" first.');
  process.exit(1);
}

const server = createServer(folder, settings);

server.on("error", (error) => {
  console.error(`Cannot listen on ${host}:${port} (${error.message}). Set PORT or HOST to another value.`);
  process.exit(1);
});

server.listen(port, host, () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Serving http://${host}:${address.port}${settings.basePath}/`);
  console.log(settings.apiBaseUrl ? `The API is ${settings.apiBaseUrl}` : "Set API_BASE_URL to reach the API.");
});

process.once("SIGTERM", () => server.close());
