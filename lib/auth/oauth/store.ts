import { errors, type Adapter, type AdapterPayload } from "oidc-provider";
import { db, isUuid, type Prisma } from "@/lib/platform/database";
import { systemCodeOf } from "@/lib/platform/errors";
import { sha256 } from "@/lib/platform/hash";

const DAY_SECONDS = 24 * 60 * 60;
export const IDLE_CONNECTION_SECONDS = 90 * DAY_SECONDS;
const UNUSED_CLIENT_SECONDS = DAY_SECONDS;

/** A client's windows often refresh at once with one token. A replay after this long is taken for theft. */
const REFRESH_GRACE_MS = 30_000;

const FOREIGN_KEY_VIOLATION = "P2003";

const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000);

async function endConnection(id: string): Promise<void> {
  if (isUuid(id)) await db().oauthConnection.deleteMany({ where: { id } });
}

const nothing = async () => undefined;

/** oidc-provider's storage for one kind of record. Ids are stored hashed, since most of them are secrets. */
export function recordStore(kind: string): Adapter {
  const keyOf = (id: string) => ({ kind, hash: sha256(id) });
  const store: Adapter = {
    async upsert(id, { jti: _id, ...payload }, expiresIn) {
      const data = {
        payload: payload as Prisma.InputJsonObject,
        connectionId: kind === "Grant" ? id : kind === "Interaction" ? undefined : payload.grantId,
        expiresAt: inSeconds(expiresIn ?? UNUSED_CLIENT_SECONDS),
      };
      await db()
        .oauthRecord.upsert({ where: { kind_hash: keyOf(id) }, create: { ...keyOf(id), ...data }, update: data })
        .catch((error: unknown) => {
          throw systemCodeOf(error) === FOREIGN_KEY_VIOLATION ? new errors.InvalidGrant("access was revoked") : error;
        });
      if (kind !== "AccessToken" || !payload.clientId) return;
      // A client lives as long as the tokens that it is given.
      await db().oauthRecord.updateMany({
        where: { kind: "Client", hash: sha256(payload.clientId) },
        data: { expiresAt: inSeconds(IDLE_CONNECTION_SECONDS) },
      });
    },
    async find(id) {
      const record = await db().oauthRecord.findUnique({ where: { kind_hash: keyOf(id) } });
      if (!record || record.expiresAt < new Date()) return undefined;
      const graceMs = kind === "RefreshToken" ? REFRESH_GRACE_MS : 0;
      const consumed = record.consumedAt !== null && record.consumedAt.getTime() + graceMs <= Date.now();
      return {
        ...(record.payload as AdapterPayload),
        ...(kind !== "Client" && { jti: id }),
        ...(consumed && { consumed }),
      };
    },
    async consume(id) {
      const { count } = await db().oauthRecord.updateMany({
        where: { ...keyOf(id), consumedAt: null },
        data: { consumedAt: new Date() },
      });
      if (count === 0 && kind !== "RefreshToken") throw new errors.InvalidGrant("the code was already used");
    },
    async destroy(id) {
      await db().oauthRecord.deleteMany({ where: keyOf(id) });
    },
    revokeByGrantId: endConnection,
    findByUid: nothing,
    findByUserCode: nothing,
  };
  // Who is signed in is for the dashboard's cookie to say, so the provider's own sessions are not kept.
  return kind === "Session" ? { ...store, upsert: nothing, find: nothing, destroy: nothing } : store;
}
