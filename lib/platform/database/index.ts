import { PrismaPg } from "@prisma/adapter-pg";
import { singleton } from "../singleton";
import { PrismaClient, type Prisma } from "./generated/client";
import { pool } from "./pool";

export type * from "./generated/client";
export { isDatabaseOutage } from "./failures";

/**
 * The client inside `db().$transaction`. Use nothing else in there: a second connection, taken while this one is
 * held, deadlocks a busy pool.
 */
export type Transaction = Prisma.TransactionClient;

export function db(): PrismaClient {
  return singleton(
    "prisma",
    () =>
      new PrismaClient({
        adapter: new PrismaPg(pool()),
        // Writers to one project queue on a lock, so a burst needs longer than Prisma's 2 and 5 seconds.
        transactionOptions: { maxWait: 30_000, timeout: 60_000 },
      }),
  );
}

/** Makes transactions that name the same thing take turns, in any process. */
export async function lockUntilCommit(tx: Transaction, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

/** PostgreSQL rejects a malformed UUID rather than finding nothing, so check an outside id before a query. */
export function isUuid(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(value);
}
