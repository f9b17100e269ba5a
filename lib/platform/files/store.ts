import type pg from "pg";
import { setTimeout as sleep } from "node:timers/promises";
import { pool } from "../database/pool";
import { isInJob } from "../log";
import { settings } from "../settings";
import { s3Bucket } from "./s3";

/** Where bytes live, under their SHA-256. Putting the same bytes twice stores them once. */
export interface FileStore {
  put(sha256: string, bytes: Uint8Array): Promise<void>;
  get(sha256: string): Promise<Uint8Array | undefined>;
  /** For a store that the transaction which forgets a file cannot reach. */
  removeOutside?(sha256: string): Promise<void>;
}

// The driver sends bytes as they are, where Prisma would copy them through base64.
function postgresStore(connection: Pick<pg.Pool, "query">): FileStore {
  return {
    async put(sha256, bytes) {
      const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      await connection.query("INSERT INTO file_blobs VALUES ($1, $2) ON CONFLICT DO NOTHING", [sha256, buffer]);
    },
    async get(sha256) {
      const found = await connection.query<{ bytes: Buffer }>("SELECT bytes FROM file_blobs WHERE sha256 = $1", [
        sha256,
      ]);
      return found.rows[0]?.bytes;
    },
  };
}

const JOB_PATIENCE_MS = 45_000;

/** A request is told at once that the bucket is away. A job waits a while, rather than waste the work that it has done. */
async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + (isInJob() ? JOB_PATIENCE_MS : 0); ; await sleep(2000)) {
    try {
      return await request();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
    }
  }
}

/** `connection` is for a caller with a transaction of its own. */
export function fileStore(connection: Pick<pg.Pool, "query"> = pool()): FileStore {
  const postgres = postgresStore(connection);
  const { S3_BUCKET_URL } = settings();
  if (!S3_BUCKET_URL) return postgres;
  const bucket = s3Bucket(S3_BUCKET_URL, settings());
  return {
    put: (sha256, bytes) => patiently(() => bucket.put(sha256, bytes)),
    // Files from before the bucket was set up stay where they are.
    get: async (sha256) => (await patiently(() => bucket.get(sha256))) ?? postgres.get(sha256),
    removeOutside: bucket.remove,
  };
}
