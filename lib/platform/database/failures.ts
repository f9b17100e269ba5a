import { messageOf, systemCodeOf } from "../errors";

const OUTAGE_CODE = /^(P100[128]|P1017|P2024|P2037|57P0[123]|08...|53300|ECONNREFUSED|ECONNRESET|EPIPE)$/;
const OUTAGE_WORDS =
  /not queryable|Connection terminated|terminating connection|timeout exceeded when trying to connect|database system is (starting up|shutting down|in recovery)|Unable to start a transaction/i;

/** An outage has no one shape: Prisma, the driver and the server each report it in their own way. */
export function isDatabaseOutage(error: unknown): boolean {
  return OUTAGE_CODE.test(systemCodeOf(error) ?? "") || OUTAGE_WORDS.test(messageOf(error));
}

/** PostgreSQL cannot store a NUL, nor half of a surrogate pair in JSON. */
export function isUnstorableText(error: unknown): boolean {
  return /invalid byte sequence for encoding|unsupported Unicode escape sequence|invalid input syntax for type json|lone leading surrogate|unexpected end of hex escape/i.test(
    messageOf(error),
  );
}
