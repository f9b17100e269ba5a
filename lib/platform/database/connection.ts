import pg from "pg";
import { AppError, messageOf } from "../errors";
import { CONNECT_TIMEOUT_MS } from "./pool";

/** A connection of its own for a command. Ending it undoes an open transaction, and frees its locks. */
export async function withConnection<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // The query under way fails with the same error; unheard, the event would end the process.
  client.on("error", () => {});
  await client.connect().catch((cause: unknown) => {
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    throw new AppError("DATABASE_UNAVAILABLE", `Cannot connect to PostgreSQL: ${reason}.`, {
      suggestions: ["Check that it is running, and that DATABASE_URL has the right host, database and password."],
      cause,
    });
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
