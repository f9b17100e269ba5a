import { pool } from "@/lib/platform/database/pool";
import { sha256 } from "@/lib/platform/hash";
import type { CallContext, Caller } from "@/lib/platform/operation";
import { assertWithinLimit, countCallSql, type CallCount } from "@/lib/platform/rate-limit";
import { settings } from "@/lib/platform/settings";
import { isOnGuestList, type GoogleAccount } from "./guest-list";
import { mcpResource } from "./oauth/metadata";
import { isPersonalToken } from "./personal-tokens";
import { sessionIdOf } from "./sessions";

interface Holder extends GoogleAccount {
  id: string;
  userId: string;
  readOnly: boolean;
  client: string;
  usesGoogle: boolean;
}

const HOLDERS = `
  SELECT holder.*, email, google_domain AS "googleDomain", google_id IS NOT NULL AS "usesGoogle"
  FROM holder JOIN users ON users.id = holder."userId"`;

/** A query for the holder of one credential. */
interface Lookup {
  credential: Caller["credential"];
  sql: string;
  values: string[];
  /** The table whose `last_used_at` to keep up. */
  usedIn?: string;
}

function personalTokenLookup(token: string): Lookup {
  const sql = `
    SELECT id, user_id AS "userId", read_only AS "readOnly", coalesce(last_client || ' (' || name || ')', name) AS client
    FROM personal_tokens WHERE hash = $1`;
  return { credential: "token", sql, values: [sha256(token)], usedIn: "personal_tokens" };
}

function accessTokenLookup(token: string): Lookup {
  const sql = `
    SELECT c.id, c.user_id AS "userId", c.client_name AS client,
      NOT 'write' = ANY(string_to_array(r.payload->>'scope', ' ')) AS "readOnly"
    FROM oauth_records r JOIN oauth_connections c ON c.id = r.connection_id
    WHERE r.kind = 'AccessToken' AND r.hash = $1 AND r.expires_at > now() AND r.payload->>'aud' = $2`;
  return { credential: "oauth", sql, values: [sha256(token), mcpResource()], usedIn: "oauth_connections" };
}

function sessionLookup(sessionId: string): Lookup {
  const sql = `
    SELECT id, user_id AS "userId", false AS "readOnly", 'Dashboard' AS client
    FROM browser_sessions WHERE id = $1 AND expires_at > now()`;
  return { credential: "cookie", sql, values: [sessionId] };
}

/** A request that sends a token is judged by it alone, so a cookie cannot lend a read-only token more rights. */
async function lookupFor(headers: Headers): Promise<Lookup | undefined> {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (token) return isPersonalToken(token) ? personalTokenLookup(token) : accessTokenLookup(token);
  const sessionId = await sessionIdOf(headers.get("cookie") ?? "");
  return sessionId === undefined ? undefined : sessionLookup(sessionId);
}

function toCaller({ credential }: Lookup, holder: Holder): Caller | undefined {
  // Taking someone off the operator's list ends their sessions and tokens too.
  if (holder.usesGoogle && !isOnGuestList(holder)) return undefined;
  const { id, userId, readOnly, client } = holder;
  return { userId, scopes: readOnly ? ["read"] : ["read", "write"], credential, credentialId: id, client };
}

/** For a page, whose rendering does not count as a call. */
export async function signedInCaller(headers: Headers): Promise<Caller | undefined> {
  const sessionId = await sessionIdOf(headers.get("cookie") ?? "");
  if (sessionId === undefined) return undefined;
  const lookup = sessionLookup(sessionId);
  const [holder] = (await pool().query<Holder>(`WITH holder AS (${lookup.sql}) ${HOLDERS}`, lookup.values)).rows;
  return holder && toCaller(lookup, holder);
}

/** Checks the credential, notes its use and counts the call against its user's limit, all in one round trip. */
async function admitCaller(lookup: Lookup): Promise<Caller | undefined> {
  const noteUse = `used AS (
    UPDATE ${lookup.usedIn} SET last_used_at = now()
    WHERE id = (SELECT id FROM holder) AND (last_used_at IS NULL OR last_used_at < now() - interval '5 seconds')),`;
  const { rows } = await pool().query<Holder & CallCount>(
    `WITH holder AS (${lookup.sql}), ${lookup.usedIn ? noteUse : ""}
       counted AS (${countCallSql(`SELECT "userId"::text AS key FROM holder`)})
     SELECT * FROM (${HOLDERS}) AS found, counted`,
    lookup.values,
  );
  const [found] = rows;
  if (found) assertWithinLimit(found, settings().LAUNCHLOOM_RATE_LIMIT, "calls");
  return found && toCaller(lookup, found);
}

export async function callContextOf(headers: Headers): Promise<CallContext> {
  const lookup = await lookupFor(headers);
  return { caller: lookup && (await admitCaller(lookup)), idempotencyKey: headers.get("idempotency-key") ?? undefined };
}
