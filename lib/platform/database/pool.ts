import pg from "pg";
import { AppError } from "../errors";
import { log } from "../log";
import { settings } from "../settings";
import { singleton, takeSingleton } from "../singleton";

export const CONNECT_TIMEOUT_MS = 10_000;

/** The launcher names the private cluster in `DATABASE_URL` once it is up, which is after settings are first read. */
export function databaseUrl(): string {
  const url = process.env.DATABASE_URL?.trim();
  if (url) return url;
  throw new AppError("SETUP_ERROR", "DATABASE_URL is not set.", {
    suggestions: ["Set it, or run `launchloom start`, which brings its own database."],
  });
}

function createPool(): pg.Pool {
  const created = new pg.Pool({
    connectionString: databaseUrl(),
    max: settings().DATABASE_POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: "launchloom",
  });
  // Unheard, a connection that the server drops would end the process.
  created.on("error", (err) => log().warn({ err }, "An idle database connection was lost"));
  created.on("connect", (client) => client.on("error", () => {}));
  return created;
}

export function pool(): pg.Pool {
  return singleton("pool", createPool);
}

export async function closePool(): Promise<void> {
  takeSingleton("prisma");
  await takeSingleton<pg.Pool>("pool")?.end();
}
